package atlas

import (
	"cmp"
	"strings"

	"adit/world"
	"adit/world/attr"
	"adit/world/rule"
)

// addMoves adds the moves of the player that a rule makes, where it names both ends.
func (s surveyor) addMoves(r *world.Reaction) {
	setting := world.Nowhere
	if r.When != nil {
		setting = s.setting(r.When.Body)
	}
	_, name, _ := strings.Cut(r.Summary, ": ")
	name = strings.TrimSuffix(name, " any")
	s.findMoves(r.Do.Body, setting, func(from, to world.ID) {
		for _, t := range r.Triggers {
			if from := cmp.Or(from, s.scene(t)); from != to && s.isPlace(from) && s.isPlace(to) {
				s.addWay(ends{from: from, to: to, byRule: true}, name)
			}
		}
	})
}

// findMoves reports each statement that puts the player in a named place, with where they were if that is known.
func (s surveyor) findMoves(n *rule.Node, from world.ID, found func(from, to world.ID)) {
	switch {
	case n == nil:
	case n.Op == rule.Assign && s.locationOf(n.Args[0]) == s.world.Player,
		n.Invokes(rule.Move) && constant(n.Args[0]) == s.world.Player:
		found(from, constant(n.Args[1]))
	case n.Op == rule.If:
		s.findMoves(n.Args[1], cmp.Or(s.setting(n.Args[0]), from), found)
		for _, otherwise := range n.Args[2:] {
			s.findMoves(otherwise, from, found)
		}
	case n.Op == rule.Block:
		for _, statement := range n.Args {
			s.findMoves(statement, from, found)
		}
	}
}

// scene returns the one place in which a trigger goes off, or Nowhere.
func (s surveyor) scene(t *world.Trigger) world.ID {
	if t.Event == world.Enter {
		return t.Thing.ID
	}
	return cmp.Or(t.Place.ID, s.home(t.Thing.ID), s.home(t.Second.ID))
}

// setting returns the place that a condition needs the player to be in, or Nowhere.
func (s surveyor) setting(n *rule.Node) world.ID {
	switch {
	case n.Op == rule.And:
		return cmp.Or(s.setting(n.Args[0]), s.setting(n.Args[1]))
	case n.Invokes(rule.Near):
		return s.home(constant(n.Args[0]))
	case n.Op == rule.Equal:
		for i, side := range n.Args {
			if other := n.Args[1-i]; s.locationOf(side) == s.world.Player {
				return cmp.Or(constant(other), s.home(s.locationOf(other)))
			}
		}
	}
	return world.Nowhere
}

// home returns the place in which a thing that cannot be carried starts, or Nowhere.
func (s surveyor) home(id world.ID) world.ID {
	stays := s.start.Is(id, attr.Fixed) || s.start.Is(id, attr.Scenery) || s.world.Kind(id) == world.Passage
	if holder := s.start.Location(id); stays && s.isPlace(holder) {
		return holder
	}
	return world.Nowhere
}

func (s surveyor) isPlace(id world.ID) bool { return s.world.Kind(id) == world.Location }

// locationOf returns the object whose location an expression is, or Nowhere.
func (s surveyor) locationOf(n *rule.Node) world.ID {
	if n.Op == rule.Get && n.Column == s.world.Column(attr.Location) {
		return constant(n.Args[0])
	}
	return world.Nowhere
}

// constant returns the object that an expression names, or Nowhere.
func constant(n *rule.Node) world.ID {
	if n.Op == rule.Const {
		return world.ID(n.Value)
	}
	return world.Nowhere
}
