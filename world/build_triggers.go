package world

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"adit/world/verb"
)

// maxTriggers bounds the pairs of an action and a place that one rule may name.
const maxTriggers = 10_000

// joiners may stand between the objects of an action, to make a rule read well.
var joiners = []string{"to", "in", "into", "on", "with", "from", "at", "about", "for", "under"}

// triggers reads the before, on, after and in of a rule, and files the result.
func (b *builder) triggers(r *Rule, reaction *Reaction, path []string) {
	places := b.places(r.In, append(path, "in"))
	keys := 0
	for event, headers := range [...][]string{Before: r.Before, Instead: r.On, After: r.After} {
		if len(headers) == 0 {
			continue
		}
		key := [...]string{"before", "on", "after"}[event]
		keys, reaction.Summary = keys+1, oneLine(key+": "+strings.Join(headers, ", "))
		if len(headers)*len(places) > maxTriggers {
			b.fail(path, "this rule names more than %d pairs of action and place; use a class", maxTriggers)
			return
		}
		for i, header := range headers {
			t := Trigger{Reaction: reaction, Event: Event(event)}
			if !b.readHeader(&t, strings.Fields(header), append(path, key, strconv.Itoa(i))) {
				continue
			}
			for _, t.Place = range places {
				placed := t
				reaction.Triggers = append(reaction.Triggers, &placed)
				b.shelve(&placed)
			}
		}
	}
	if keys != 1 {
		b.fail(path, "a rule has exactly one of before, on and after")
	}
}

func (b *builder) places(names, path []string) []Selector {
	if len(names) == 0 {
		return []Selector{{}}
	}
	places := make([]Selector, len(names))
	for i, name := range names {
		path := append(slices.Clip(path), strconv.Itoa(i))
		if places[i] = b.selector(name, path); !b.picksLocations(places[i]) {
			b.fail(path, "%s is not a location, nor a class of them", name)
		}
	}
	return places
}

func (b *builder) picksLocations(s Selector) bool {
	if s.Class != nil {
		return !slices.ContainsFunc(s.Class.Members, func(id ID) bool { return b.Kind(id) != Location })
	}
	return s.ID == Nowhere || b.Kind(s.ID) == Location
}

func (b *builder) selector(name string, path []string) Selector {
	s := Selector{ID: b.Find(name), Class: b.classes[name]}
	if s == (Selector{}) && name != "any" {
		known := slices.AppendSeq(slices.Collect(maps.Keys(b.classes)), maps.Keys(b.ids))
		b.fail(path, "no object or class is called %q; %s", name, b.mend(name, slices.Values(known), "write an id, a class or any"))
	}
	return s
}

func (b *builder) readHeader(t *Trigger, words, path []string) bool {
	before := len(b.problems)
	if len(words) == 0 {
		b.fail(path, "name an action here, such as get lamp")
	} else if t.Event != Instead || !b.readEvent(t, words, path) {
		b.readAction(t, words, path)
	}
	return len(b.problems) == before
}

// readEvent reports whether the words name an event and not an action.
func (b *builder) readEvent(t *Trigger, words, path []string) bool {
	_, isVerb := b.verbs[words[0]]
	rest := strings.Join(words[1:], " ")
	_, isTimer := b.table.Timers[rest]
	place := Selector{ID: b.Find(rest), Class: b.classes[rest]}
	switch bare := map[string]Event{"start": Start, "turn": Turn, "reply": Reply}[words[0]]; {
	case bare != 0 && rest == "":
		t.Event = bare
	case words[0] == "timer" && (isTimer || !isVerb):
		if t.Event, t.Word = Timer, rest; !isTimer {
			b.fail(path, "unknown timer %q; %s", rest, b.mend(rest, maps.Keys(b.table.Timers), "declare it under timers"))
		}
	case words[0] == "enter" && (!isVerb || place != Selector{} && b.picksLocations(place) && b.Word(rest) == ""):
		if t.Event = Enter; rest != "" {
			t.Thing = b.places([]string{rest}, path)[0]
		}
	default:
		return false
	}
	return true
}

func (b *builder) readAction(t *Trigger, words, path []string) {
	v, known := b.verbs[words[0]]
	if known && verb.Verb(v) == verb.Ask && len(words) > 3 && words[2] == "about" {
		v = int(verb.Talk)
	}
	if t.Verb = verb.Verb(v); !known || t.Verb.IsReserved() {
		b.unknownVerb(words[0], known, path)
		return
	}
	info, words := &b.Verbs[v], words[1:]
	if t.Verb == verb.Go && len(words) == 1 && b.Find(words[0]) == Nowhere && b.Parser != TwoWord && ParseDirection(words[0]) != 0 {
		t.Word = ParseDirection(words[0]).String()
		return
	}
	if b.Parser != TwoWord {
		words = b.thingFirst(t.Verb, words)
		words = b.readObject(&t.Thing, info.Thing, words, path)
		words = b.readObject(&t.Second, info.Second, words, path)
	}
	switch rest := strings.Join(words, " "); {
	case rest == "" || rest == "any":
	case b.Parser == TwoWord:
		if t.Word = b.Word(rest); t.Word == "" {
			b.fail(path, "unknown word %q; %s", rest, b.mend(rest, maps.Values(b.words), "declare it under words"))
		}
	case info.Words:
		t.Word = b.learn(rest)
	default:
		b.fail(path, "%s has no place for %q; to name several actions, write a list such as [get lamp, drop lamp]", info.Name, rest)
	}
}

// thingFirst turns "ask cook for egg" and "give cook egg" round, since the egg is the action's thing.
func (b *builder) thingFirst(v verb.Verb, words []string) []string {
	switch {
	case v == verb.Ask && len(words) == 3 && words[1] == "for":
		return []string{words[2], words[0]}
	case (v == verb.Ask || v == verb.Give || v == verb.Show) && len(words) == 2 &&
		b.Kind(b.Find(words[0])) == Person && b.Kind(b.Find(words[1])) == Item:
		return []string{words[1], words[0]}
	}
	return words
}

// readObject takes the next object, and the word that joins it to what follows.
func (b *builder) readObject(s *Selector, need verb.Need, words, path []string) []string {
	skipJoiner := func() {
		if len(words) > 1 && slices.Contains(joiners, words[0]) && b.Find(words[0]) == Nowhere {
			words = words[1:]
		}
	}
	if skipJoiner(); need == verb.Unused || len(words) == 0 {
		return words
	}
	*s, words = b.selector(words[0], path), words[1:]
	skipJoiner()
	return words
}

// stockNames are the names of the stock verbs that players know by other words.
var stockNames = map[string]string{
	"take": "get", "x": "examine", "hit": "attack", "kill": "attack", "light": "switch_on", "remove": "take_off",
	"press": "push", "move": "push", "tell": "talk", "insert": "put", "shut": "close", "enter": "go",
}

func (b *builder) unknownVerb(name string, reserved bool, path []string) {
	switch {
	case reserved:
		b.fail(path, "rules cannot act on %s", name)
	case stockNames[name] != "":
		b.fail(path, "unknown verb %q; rules call it %q", name, stockNames[name])
	default:
		known := append(slices.Collect(maps.Keys(b.verbs)), "start", "enter", "timer", "reply")
		b.fail(path, "unknown verb %q; %s", name, b.mend(name, slices.Values(known), "declare it under verbs"))
	}
}
