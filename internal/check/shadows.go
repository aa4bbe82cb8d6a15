package check

import (
	"slices"

	"adit/world"
	"adit/world/verb"
)

// An occasion is the commands that a trigger matches.
type occasion struct {
	verb                 verb.Verb
	thing, second, place world.Selector
	word                 string
}

// shadows holds the "on" rules that have no condition. Only the first "on"
// rule for an action runs, so these leave nothing for later ones that they cover.
type shadows struct {
	rules   map[occasion]*world.Reaction
	classes map[world.ID][]*world.Class // of those that the rules name
	indexed map[*world.Class]bool
}

func newShadows() *shadows {
	return &shadows{map[occasion]*world.Reaction{}, map[world.ID][]*world.Class{}, map[*world.Class]bool{}}
}

func (s *shadows) add(r *world.Reaction) {
	for _, t := range r.Triggers {
		key := occasion{t.Verb, t.Thing, t.Second, t.Place, t.Word}
		if t.Event != world.Instead || r.When != nil || s.rules[key] != nil {
			continue
		}
		s.rules[key] = r
		for _, class := range []*world.Class{t.Thing.Class, t.Second.Class, t.Place.Class} {
			if class != nil && !s.indexed[class] {
				s.indexed[class] = true
				for _, id := range class.Members {
					s.classes[id] = append(s.classes[id], class)
				}
			}
		}
	}
}

// over returns one of the rules that between them cover every trigger of r, or nil.
func (s *shadows) over(r *world.Reaction) (shadow *world.Reaction) {
	for _, t := range slices.Backward(r.Triggers) {
		if shadow = s.covering(t); shadow == nil {
			break
		}
	}
	return shadow
}

// covering returns the first rule that matches all that a trigger does, or nil.
func (s *shadows) covering(t *world.Trigger) (first *world.Reaction) {
	if t.Event != world.Instead {
		return nil
	}
	for _, thing := range s.widen(t.Thing) {
		for _, second := range s.widen(t.Second) {
			for _, place := range s.widen(t.Place) {
				for _, word := range []string{t.Word, ""} {
					if r := s.rules[occasion{t.Verb, thing, second, place, word}]; r != nil && (first == nil || r.Index < first.Index) {
						first = r
					}
				}
			}
		}
	}
	return first
}

// widen returns a selector and those that pick all that it does.
func (s *shadows) widen(narrow world.Selector) []world.Selector {
	wider := slices.Compact([]world.Selector{narrow, {}})
	for _, class := range s.classes[narrow.ID] {
		wider = append(wider, world.Selector{Class: class})
	}
	return wider
}
