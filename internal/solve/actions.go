package solve

import (
	"slices"

	"adit/parser"
	"adit/world"
	"adit/world/attr"
	"adit/world/verb"
)

// actions appends all that is worth typing in the present state.
func (s *space) actions(all []world.Action) []world.Action {
	start := len(all)
	add := func(a world.Action) {
		if a, ok := s.typeable(a); ok && (len(all) == start || all[len(all)-1] != a) {
			all = append(all, a)
		}
	}
	for passage := range s.state.Passages(s.state.Here()) {
		add(s.walking(passage))
	}
	if s.world.Parser == world.TwoWord {
		s.taggedActions(add)
	} else {
		s.scope = append(s.state.Scope(s.scope[:0]), s.state.Here())
		for _, id := range s.scope {
			s.stockActions(id, add)
			s.ruleActions(s.repertory.triggers[id], add)
		}
	}
	s.ruleActions(s.repertory.triggers[world.Nowhere], add)
	for _, a := range s.repertory.idle {
		add(a)
	}
	return all
}

// typeable completes an action as the parser would, and reports whether a player could type it now.
func (s *space) typeable(a world.Action) (world.Action, bool) {
	w := s.world
	switch d := world.ParseDirection(a.Word); {
	case !s.repertory.typeable[a.Verb]:
		return a, false
	case a.Verb == verb.Go && d != 0 && a.Word == d.String():
		if a.Typed = ""; a.Thing == world.Nowhere || w.Traits(a.Thing).Exit {
			a.Thing = s.state.WayToward(d)
		}
		return a, true
	case w.Parser == world.TwoWord:
		if a.Verb == verb.Go && a.Word == "" && len(w.Tags(a.Thing)) > 0 {
			a.Word = w.Tags(a.Thing)[0][0]
		}
		if a.Thing = parser.Tagged(s.state, a.Verb, a.Word); a.Word != "" {
			a.Typed = a.Word
		}
		return a, true
	case s.repertory.twins[a.Thing] || s.repertory.twins[a.Second] || a.Verb >= verb.Own && w.Verbs[a.Verb].Thing != verb.Unused && a.Thing == world.Nowhere,
		a.Typed != "" && a.Word == "", a.Thing != world.Nowhere && a.Second == world.Nowhere && w.Verbs[a.Verb].Second != verb.Unused && (a.Verb >= verb.Own || w.Verbs[a.Verb].Thing == verb.Held),
		w.Verbs[a.Verb].Words && a.Typed == "" && a.Verb != verb.Talk:
		_, ok := s.game.Phrase(a) // slow, so only where there is doubt
		return a, ok
	}
	inSight := func(id world.ID) bool { return id == world.Nowhere || s.state.Distance(id).CanSee() }
	return a, a.Verb == verb.Go && s.world.Kind(a.Thing) == world.Passage || inSight(a.Thing) && inSight(a.Second)
}

func (s *space) taggedActions(add func(world.Action)) {
	for v, holder := range [...]world.ID{verb.Get: s.state.Here(), verb.Drop: s.world.Player} {
		for id := range s.state.Contents(holder) {
			if s.world.Kind(id) == world.Item {
				for _, tag := range s.world.Tags(id) {
					add(world.Action{Verb: verb.Verb(v), Word: tag[0]})
				}
			}
		}
	}
}

func (s *space) stockActions(id world.ID, add func(world.Action)) {
	w, state, traits := s.world, s.state, s.world.Traits(id)
	if s.repertory.junk[id] || id == w.Player {
		return
	}
	do := func(possible bool, verbs ...verb.Verb) {
		for _, v := range verbs {
			if possible {
				add(world.Action{Verb: v, Thing: id})
			}
		}
	}
	portable, holder := s.state.Portable(id), state.Location(id)
	do(portable && holder != w.Player, verb.Get)
	do(portable && holder != w.Player && holder != state.Here(), verb.Ask)
	do(portable && state.Inside(id, w.Player), verb.Drop)
	do(portable, verb.Throw)
	do(traits.Openable, verb.Open, verb.Close, verb.Lock, verb.Unlock)
	do(traits.Switchable, verb.SwitchOn, verb.SwitchOff)
	do(state.Is(id, attr.Wearable), verb.Wear, verb.TakeOff)
	do(state.Is(id, attr.Edible), verb.Eat)
	do(state.Is(id, attr.Drinkable), verb.Drink)
	do(traits.Mortal, verb.Attack)
	for _, other := range s.scope {
		switch kind := w.Kind(other); {
		case other == id || other == w.Player:
		case portable && kind == world.Person:
			add(world.Action{Verb: verb.Give, Thing: id, Second: other})
		case portable && (w.Traits(other).Container || state.Is(other, attr.Surface)):
			add(world.Action{Verb: verb.Put, Thing: id, Second: other})
		}
		// Naming a key or a weapon also picks it up, and a weapon may be a gentler one than the best.
		inHand := state.Location(other) == w.Player
		if traits.Mortal && s.state.Portable(other) && (inHand && s.relevance.named[id] || !inHand && state.Is(other, attr.Damage)) {
			add(world.Action{Verb: verb.Attack, Thing: id, Second: other})
		}
		if other == state.Object(id, attr.Key) && !inHand {
			for _, v := range [...]verb.Verb{verb.Open, verb.Lock, verb.Unlock} {
				add(world.Action{Verb: v, Thing: id, Second: other})
			}
		}
	}
}

// ruleActions adds the actions that would set off some triggers.
func (s *space) ruleActions(triggers []*world.Trigger, add func(world.Action)) {
	for _, t := range triggers {
		if !t.Place.Picks(s.state.Here()) {
			continue
		}
		info := &s.world.Verbs[t.Verb]
		for _, thing := range s.candidates(t.Thing, info.Thing, t.Verb == verb.Go && t.Word != "") {
			for _, second := range s.candidates(t.Second, info.Second, false) {
				for _, a := range s.wordsFor(t) {
					if a.Verb, a.Thing, a.Second = t.Verb, thing, second; thing != world.Nowhere || second == world.Nowhere {
						add(a)
					}
				}
			}
		}
	}
}

var noObject = []world.ID{world.Nowhere}

func (s *space) candidates(selector world.Selector, need verb.Need, byWord bool) []world.ID {
	switch {
	case need == verb.Unused || byWord || s.world.Parser == world.TwoWord:
		return noObject
	case selector.ID != world.Nowhere:
		return []world.ID{selector.ID}
	}
	return slices.DeleteFunc(append(slices.Clone(s.scope), world.Nowhere), func(id world.ID) bool { return !selector.Picks(id) })
}

// walking is the action of taking a passage.
func (s *space) walking(passage world.ID) world.Action {
	return world.Action{Verb: verb.Go, Thing: passage, Word: s.world.Traits(passage).Directions.First().String()}
}

func (s *space) destination(passage world.ID) world.ID {
	return s.state.Object(passage, attr.Destination)
}
