package solve

import (
	"cmp"
	"slices"

	"adit/world"
	"adit/world/rule"
	"adit/world/verb"
)

// reword replaces each action by the plainest that has the same effect, so that the commands read as a player's would.
func (s *space) reword(actions []world.Action) []world.Action {
	var others []world.Action
	for i, a := range actions {
		start := s.state.Mark()
		result, after := s.try(a), s.snapshot()
		s.state.Rollback(start)
		others = s.actions(append(s.pastimes(others[:0]), world.Action{Verb: a.Verb, Thing: a.Thing}))
		slices.SortStableFunc(others, func(x, y world.Action) int { return cmp.Compare(s.oddness(x), s.oddness(y)) })
		for _, other := range others {
			if s.oddness(other) > s.oddness(a) {
				break
			}
			same := s.tryTyping(other) == result && (result == succeeded || snapshot(s.encode()) == after)
			if s.state.Rollback(start); same && s.canPhrase(other) {
				actions[i], _ = s.typeable(other)
				break
			}
		}
		s.try(actions[i])
	}
	return actions
}

func (s *space) canPhrase(a world.Action) bool {
	a, _ = s.typeable(a)
	_, ok := s.game.Phrase(a)
	return ok
}

// pastimes appends the commands by which a player lets a turn go by.
func (s *space) pastimes(to []world.Action) []world.Action {
	for _, name := range [...]string{"wait", "look", "inventory"} {
		for v, info := range s.world.Verbs {
			if info.Name == name {
				to = append(to, world.Action{Verb: verb.Verb(v)})
			}
		}
	}
	return to
}

// oddness counts what an action names. Words that mean nothing count for more.
func (s *space) oddness(a world.Action) (oddness int) {
	if a.Verb == verb.Go && s.world.Kind(a.Thing) == world.Passage {
		return 0
	}
	for _, odd := range [...]bool{a.Thing != world.Nowhere || a.Word != "", a.Second != world.Nowhere, a.Typed == nonsense, a.Typed == nonsense, s.world.Traits(a.Thing).Exit} {
		oddness += rule.Bit(odd)
	}
	return oddness
}
