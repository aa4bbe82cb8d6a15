package world

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"adit/world/text"
)

// listObjects gives every object and every exit its ID and its traits.
func (b *builder) listObjects() {
	count := len(b.table.Objects) + 1
	b.ids, b.nouns, b.proper = make(map[string]int, count), map[string]bool{}, map[string][]ID{}
	b.objects = append(make([]*Object, 0, count), &Object{})
	b.rows = append(make([]row, 0, count), row{Traits: Traits{ID: "nowhere"}})
	inherit := b.declareClasses()
	for i := range b.table.Objects {
		o := &b.table.Objects[i]
		if _, taken := b.ids[o.ID]; taken || o.ID == "" {
			b.failKey(at("objects", o.ID), "each object needs an id of its own, and %q is empty or taken", o.ID)
			continue
		}
		b.add(inherit(o, ID(len(b.rows))), Traits{})
	}
	for id := range ID(len(b.objects)) {
		b.spellOutExits(id)
	}
	if b.Player = b.Find("player"); b.Player == Nowhere {
		b.fail(at("objects"), "there is no player; add a row such as player: {description: yourself, location: ...}")
	}
	b.assignKinds()
}

func (b *builder) add(o *Object, traits Traits) {
	traits.ID, traits.Pronoun = o.ID, o.Pronoun
	traits.Openable = o.Open != nil || o.Locked || o.Key != "" || slices.Contains(o.Cleared, "locked")
	traits.Switchable, traits.Mortal = o.On != nil, o.Health != nil
	names := Names{Description: nameWords(description(o))}
	for _, tag := range o.Tags {
		words := nameWords(tag)
		if d := ParseDirection(strings.Join(words, "")); d != 0 {
			traits.Directions |= 1 << d
		}
		names.Tags = append(names.Tags, words)
	}
	if b.Parser == TwoWord {
		names.Tags = nil
		for _, tag := range o.Tags {
			names.Tags = append(names.Tags, []string{text.Fold(tag)})
		}
	}
	b.ids[o.ID] = len(b.rows)
	b.objects, b.rows = append(b.objects, o), append(b.rows, row{Traits: traits, names: newNames(names.Description, names.Tags)})
}

func description(o *Object) string {
	if o.Description == "" {
		return oneLine(strings.ReplaceAll(o.ID, "_", " "))
	}
	return oneLine(o.Description)
}

func (b *builder) spellOutExits(from ID) {
	place := b.objects[from]
	if len(place.Exits) == 0 {
		return
	}
	direction := func(key string) Direction { return ParseDirection(strings.Join(text.Words(key), "")) }
	keys := slices.SortedFunc(maps.Keys(place.Exits), func(x, y string) int {
		return cmp.Or(cmp.Compare(direction(x), direction(y)), cmp.Compare(x, y))
	})
	for _, key := range keys {
		d, exit, path := direction(key), place.Exits[key], at("objects", place.ID, "exits", key)
		id := place.ID + "/" + d.String()
		switch _, taken := b.ids[id]; {
		case d == 0:
			b.failKey(path, "%q is not a direction; %s", key, b.mend(key, AllDirections.Names(), "give this passage a row with a destination"))
		case taken:
			b.failKey(path, "there is already an exit %v from here; delete one", d)
		case exit.To == "":
			b.fail(path, "this exit leads nowhere; write to: and the id of a location")
		default:
			b.add(&Object{
				ID: id, Description: "a way " + d.String(), Tags: []string{d.String()}, Location: place.ID,
				Destination: exit.To, Door: exit.Door, Condition: exit.Condition, Going: exit.Going,
			}, Traits{Exit: true, exitOf: from, exitKey: key})
		}
	}
}

func (b *builder) assignKinds() {
	isDoor := make([]bool, len(b.rows))
	for _, o := range b.objects {
		if o.Door != "" {
			isDoor[b.Find(o.Door)] = true
		}
	}
	for id := range b.All() {
		o, r := b.objects[id], &b.rows[id]
		switch {
		case id == b.Player:
			r.Kind = Person
		case o.Kind != "" && b.oneOf(string(o.Kind), b.objectPath(id, "kind"), "location", "item", "person", "passage", "door"):
			r.Kind = o.Kind
		case o.Destination != "":
			r.Kind = Passage
		case isDoor[id] && len(o.Exits) == 0 && (r.Openable || o.Location != ""):
			r.Kind = Door
		case o.Location == "":
			r.Kind = Location
		default:
			r.Kind = Item
		}
		r.Openable = r.Openable || r.Kind == Door
		r.Container = r.Kind == Item && o.Capacity != nil
		b.indexNouns(r.names.Description, r.Kind)
		b.indexProperName(id)
		for _, tag := range r.names.Tags {
			b.indexNouns(tag, r.Kind)
		}
	}
}

func (b *builder) indexNouns(words []string, kind Kind) {
	for _, word := range words {
		b.nouns[word] = b.nouns[word] || kind == Location
	}
}
