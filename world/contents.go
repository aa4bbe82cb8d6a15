package world

import "iter"

// A link places an object among its holder's contents, which are kept in table
// order. What is nowhere is in no list.
type link struct {
	first, last    ID // of its own contents
	previous, next ID
}

// Contents yields what an object holds directly, in table order, whether or
// not their conditions hold. Only the object just yielded may be moved meanwhile.
func (s *State) Contents(holder ID) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for id := s.links[holder].first; id != Nowhere; {
			next := s.links[id].next
			if !yield(id) {
				return
			}
			id = next
		}
	}
}

func (s *State) link(id, holder ID) {
	if holder == Nowhere {
		return
	}
	// Searching from both ends makes filling a list in either order linear.
	previous, next := s.links[holder].last, s.links[holder].first
	for previous > id && next < id {
		previous, next = s.links[previous].previous, s.links[next].next
	}
	switch {
	case previous > id:
		previous = s.links[next].previous
	case previous != Nowhere:
		next = s.links[previous].next
	}
	s.join(holder, previous, id)
	s.join(holder, id, next)
}

func (s *State) unlink(id ID) {
	if holder := s.Location(id); holder != Nowhere {
		s.join(holder, s.links[id].previous, s.links[id].next)
	}
}

// join makes a and b neighbours in a holder's list. Nowhere stands for either end.
func (s *State) join(holder, a, b ID) {
	if a == Nowhere {
		s.links[holder].first = b
	} else {
		s.links[a].next = b
	}
	if b == Nowhere {
		s.links[holder].last = a
	} else {
		s.links[b].previous = a
	}
}
