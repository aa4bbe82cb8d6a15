package world

import (
	"iter"
	"slices"

	"adit/world/attr"
)

// Scope appends all that the player can see, each holder before its contents
// and otherwise in table order. It has the player but not the location. In the
// dark it is the player and what they carry.
func (s *State) Scope(into []ID) []ID {
	if !s.Lit() {
		return s.Shown(into, s.world.Player)
	}
	start, here, rows, links := len(into), s.Here(), s.world.rows, s.links
	for id := links[here].first; id != Nowhere; id = links[id].next {
		r := &rows[id]
		switch {
		case !r.constant && id != s.world.Player && !s.Present(id):
		case links[id].first == Nowhere && r.Door == Nowhere: // nearly everything
			into = append(into, id)
		default:
			into = s.Shown(into, id)
			if door := r.Door; door != Nowhere && s.Location(door) != here && s.Present(door) && !slices.Contains(into[start:], door) {
				into = s.Shown(into, door)
			}
		}
	}
	return into
}

// Shown appends an object and all that can be seen in or on it, given light.
func (s *State) Shown(into []ID, id ID) []ID {
	into = append(into, id)
	if s.links[id].first != Nowhere && !s.Conceals(id) {
		for inner := s.links[id].first; inner != Nowhere; inner = s.links[inner].next {
			if s.Present(inner) {
				into = s.Shown(into, inner)
			}
		}
	}
	return into
}

// Passages yields the passages that now lead out of a location.
func (s *State) Passages(from ID) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for id := range s.Contents(from) {
			if s.world.Kind(id) == Passage && s.Present(id) && !yield(id) {
				return
			}
		}
	}
}

// WayTo returns a passage from the player's location to another, or Nowhere.
// It prefers one that is not locked.
func (s *State) WayTo(place ID) ID {
	found := Nowhere
	for id := range s.Passages(s.Here()) {
		if s.Object(id, attr.Destination) == place && (found == Nowhere || s.Is(s.Barrier(found), attr.Locked)) {
			found = id
		}
	}
	return found
}

// WayThrough returns the passage from the player's location that has this door, or Nowhere.
func (s *State) WayThrough(door ID) ID {
	return s.findWay(func(id ID) bool { return s.world.rows[id].Door == door })
}

// WayToward returns the passage from the player's location in a direction, or Nowhere.
func (s *State) WayToward(d Direction) ID {
	return s.findWay(func(id ID) bool { return s.world.rows[id].Directions.Has(d) })
}

func (s *State) findWay(fits func(ID) bool) ID {
	for id := range s.Passages(s.Here()) {
		if fits(id) {
			return id
		}
	}
	return Nowhere
}

// Barrier returns what must be open for a passage to be walked: its door, or itself.
func (s *State) Barrier(passage ID) ID {
	if door := s.world.rows[passage].Door; door != Nowhere && s.Present(door) {
		return door
	}
	return passage
}

// Knows reports whether the player has been in a location and seen what it is.
func (s *State) Knows(place ID) bool {
	return s.Is(place, attr.Visited) && (s.Is(place, attr.Seen) || !s.Is(place, attr.Dark) && s.world.Dark == nil)
}

// Explore yields the visited locations that the player knows a way to, nearest
// first, each with the last passage of that way. Only the passages that
// usable accepts are followed.
func (s *State) Explore(usable func(passage ID) bool) iter.Seq2[ID, ID] {
	return func(yield func(place, passage ID) bool) {
		queue, reached := []ID{s.Here()}, map[ID]bool{s.Here(): true}
		for i := 0; i < len(queue); i++ {
			for passage := range s.Passages(queue[i]) {
				to := s.Object(passage, attr.Destination)
				if reached[to] || !s.Is(to, attr.Visited) || !s.Is(passage, attr.Seen) || !usable(passage) {
					continue
				}
				if reached[to], queue = true, append(queue, to); !yield(to, passage) {
					return
				}
			}
		}
	}
}
