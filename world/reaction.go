package world

import (
	"cmp"
	"slices"

	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
	"adit/world/verb"
)

// An Action is one thing that the player does.
type Action struct {
	Verb          verb.Verb
	Thing, Second ID
	Word          string // the direction, or the entry of [Table.Words] that was meant
	Typed         string // the free words as they were typed
}

// Event is a moment at which rules run.
type Event uint8

// The events. The first three belong to an action.
const (
	Before Event = iota
	Instead
	After
	Start
	Turn
	Enter // the location is the action's Thing
	Timer // the timer's name is the action's Word
	Reply

	eventCount = iota
)

// A Reaction is a compiled [Rule].
type Reaction struct {
	Index    int
	Summary  string // its first line, such as "on: ring bell"
	Triggers []*Trigger
	When     *rule.Code // or nil
	Do       *rule.Code
}

// A Trigger is one occasion for a rule to run.
type Trigger struct {
	*Reaction
	Event                Event
	Verb                 verb.Verb
	Thing, Second, Place Selector
	Word                 string    // or "" for any
	direction            Direction // the Word, if this is about going that way
}

// A Selector picks one object, or a class, or if it is zero anything at all.
type Selector struct {
	ID    ID
	Class *Class
}

// Picks reports whether an object is among those selected.
func (s Selector) Picks(id ID) bool {
	if s.Class == nil {
		return s.ID == Nowhere || s.ID == id
	}
	return s.Class.Has(id)
}

// A ruleSet files the triggers of one verb or event under the most telling
// thing that they name, so that a turn never looks at rules about other things.
type ruleSet struct {
	byObject map[ID][]*Trigger
	byWord   map[string][]*Trigger
	general  []*Trigger
	choosy   bool // not all of those are for every occasion, or some rule is there twice
}

func (w *World) shelve(t *Trigger) {
	set := w.ruleSet(t.Event, t.Verb)
	if t.Event <= After && t.Verb == verb.Go {
		t.direction = ParseDirection(t.Word)
	}
	for _, id := range []ID{t.Place.ID, t.Thing.ID, t.Second.ID} {
		if id != Nowhere {
			if set.byObject == nil {
				set.byObject = map[ID][]*Trigger{}
			}
			set.byObject[id], w.rows[id].ruled = append(set.byObject[id], t), true
			return
		}
	}
	if t.Word == "" || t.direction != 0 {
		set.general = append(set.general, t)
		set.choosy = set.choosy || t.Word != "" || cmp.Or(t.Place.Class, t.Thing.Class, t.Second.Class) != nil || !inOrder(set.general[max(0, len(set.general)-2):])
		return
	}
	if set.byWord == nil {
		set.byWord = map[string][]*Trigger{}
	}
	set.byWord[t.Word] = append(set.byWord[t.Word], t)
}

func (w *World) ruleSet(e Event, v verb.Verb) *ruleSet {
	if e <= After {
		return &w.actions[v]
	}
	return &w.events[e]
}

// Triggers appends the triggers that an event sets off here, in file order and
// one to a rule. Any event of an action gives those of all three. Their
// conditions are left for the caller to test.
func (s *State) Triggers(found []*Trigger, e Event, a *Action) []*Trigger {
	set, start, here := s.world.ruleSet(e, a.Verb), len(found), s.Here()
	if set.byObject == nil && set.byWord == nil && !set.choosy { // as with most verbs, and each turn
		return append(found, set.general...)
	}
	o := occasion{a, here, [...]ID{a.Thing, Nowhere, Nowhere}, s.world.rows[a.Thing].Directions}
	if e <= After && a.Verb == verb.Go { // going is also about the door on the way and the place at the end
		o.things[1], o.things[2] = s.world.rows[a.Thing].Door, s.Object(a.Thing, attr.Destination)
	}
	found = o.appendMatches(found, set.general)
	if set.byWord != nil {
		found = o.appendMatches(found, set.byWord[a.Word])
	}
	if set.byObject != nil {
		for _, id := range [...]ID{here, a.Second, o.things[0], o.things[1], o.things[2]} {
			if s.world.rows[id].ruled {
				found = o.appendMatches(found, set.byObject[id])
			}
		}
	}
	if inOrder(found[start:]) {
		return found
	}
	slices.SortFunc(found[start:], func(a, b *Trigger) int { return a.Index - b.Index })
	return found[:start+len(slices.CompactFunc(found[start:], func(a, b *Trigger) bool { return a.Reaction == b.Reaction }))]
}

// An occasion is an action, as triggers see it.
type occasion struct {
	*Action
	here       ID
	things     [3]ID
	directions Directions
}

func (o *occasion) appendMatches(found, triggers []*Trigger) []*Trigger {
	for _, t := range triggers {
		if t.Place.Picks(o.here) && t.Second.Picks(o.Second) && (t.Thing.Picks(o.things[0]) || t.Thing.Picks(o.things[1]) || t.Thing.Picks(o.things[2])) &&
			(t.Word == "" || t.Word == o.Word || o.directions.Has(t.direction)) {
			found = append(found, t)
		}
	}
	return found
}

func inOrder(triggers []*Trigger) bool {
	for i := 1; i < len(triggers); i++ {
		if triggers[i-1].Index >= triggers[i].Index {
			return false
		}
	}
	return true
}

// HasRules reports whether any rule waits for an event that does not belong to an action.
func (w *World) HasRules(e Event) bool {
	set := &w.events[e]
	return set.general != nil || set.byObject != nil || set.byWord != nil
}

// HasRuleFor reports whether some rule for a verb names this very object.
func (w *World) HasRuleFor(v verb.Verb, id ID) bool { return len(w.actions[v].byObject[id]) > 0 }

// Timer returns the timer that a trigger for the [Timer] event waits for.
func (w *World) Timer(t *Trigger) *flat.Column {
	return w.Timers[slices.IndexFunc(w.Timers, func(c *flat.Column) bool { return c.Name == t.Word })]
}
