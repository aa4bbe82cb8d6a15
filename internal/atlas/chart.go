// Package atlas draws maps: of a whole world for its author, as Graphviz DOT
// or Mermaid, and of the places nearby for a player, as plain text.
package atlas

import (
	"cmp"
	"slices"
	"strings"

	"adit/world"
	"adit/world/attr"
)

// A Chart is a world's places and the ways between them, as they are at the start.
type Chart struct {
	title  string
	places []place
	links  []*link
}

type place struct {
	id          world.ID
	name        string
	start, dark bool
}

// A link is all the ways between two places that share a door, or have none.
type link struct {
	ends
	forth, back         []string // what is typed at each end; back is empty if the link is one-way
	doorName            string
	northward           bool // going forth leads north or up
	locked, conditional bool
}

type ends struct {
	from, to, door world.ID
	byRule         bool
}

// mostNames is how many ways one end of a link lists.
const mostNames = 4

// New charts a world, in time that grows no faster than the world.
func New(w *world.World) *Chart {
	s := surveyor{&Chart{title: w.Title}, w, w.NewState(1), map[ends]*link{}}
	for id := range w.All() {
		switch kind := w.Kind(id); {
		case kind == world.Location:
			s.places = append(s.places, place{id, s.start.Description(id), id == s.start.Here(), s.start.Is(id, attr.Dark)})
		case kind == world.Passage && s.start.Location(id) != world.Nowhere:
			s.addPassage(id)
		}
	}
	for _, r := range w.Reactions {
		s.addMoves(r)
	}
	return s.Chart
}

type surveyor struct {
	*Chart
	world  *world.World
	start  *world.State
	byEnds map[ends]*link
}

func (s surveyor) addPassage(id world.ID) {
	traits, door, to := s.world.Traits(id), s.start.Object(id, attr.Door), s.start.Object(id, attr.Destination)
	name := cmp.Or(strings.Join(slices.Collect(traits.Directions.Names()), ", "), s.start.Description(id))
	conditional, locked := traits.Condition != nil || s.world.Traits(to).Condition != nil, s.start.Is(id, attr.Locked)
	if conditional {
		name += "?"
	}
	l := s.addWay(ends{from: s.start.Location(id), to: to, door: door}, name)
	l.conditional, l.locked = l.conditional || conditional, l.locked || locked || s.start.Is(door, attr.Locked)
	if door != world.Nowhere {
		l.doorName = s.start.Description(door)
	}
	for d := world.North; d <= world.Down; d++ {
		if rise := steps[d].y; traits.Directions.Has(d) && (rise != 0 || d >= world.Up) {
			l.northward = (rise < 0 || d == world.Up) == (to == l.to)
			break
		}
	}
}

// addWay adds one way to the link between its ends, in whichever direction that was first met.
func (s surveyor) addWay(e ends, name string) *link {
	if l := s.byEnds[ends{e.to, e.from, e.door, e.byRule}]; l != nil && e.from != e.to {
		l.back = withName(l.back, name)
		return l
	}
	l := s.byEnds[e]
	if l == nil {
		l = &link{ends: e}
		s.byEnds[e], s.links = l, append(s.links, l)
	}
	l.forth = withName(l.forth, name)
	return l
}

func withName(names []string, name string) []string {
	switch {
	case len(names) > mostNames || slices.Contains(names, name):
		return names
	case len(names) == mostNames:
		return append(names, "...")
	}
	return append(names, name)
}

func (l *link) oneWay() bool { return len(l.back) == 0 }

// barrier says what is in the way along a link, or is "".
func (l *link) barrier() string {
	switch {
	case l.locked && l.doorName != "":
		return l.doorName + " (locked)"
	case l.locked:
		return "(locked)"
	}
	return l.doorName
}

// lines is a place's label.
func (p place) lines() []string {
	lines := fold(p.name)
	if p.start {
		lines = append(lines, "(start)")
	}
	return lines
}
