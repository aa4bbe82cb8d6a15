package check

import (
	"adit/world"
	"adit/world/attr"
)

// seals finds the locks whose keys are locked away for good: in the box itself,
// or in a ring of boxes. The model misses these when the box can be carried,
// since it counts all that is in a held box as held.
type seals struct {
	*checker
	sealed map[world.ID]bool
}

// isSealed reports whether only a key could open a lock, and the key is in something sealed.
func (s seals) isSealed(lock world.ID) bool {
	if sealed, met := s.sealed[lock]; met {
		return sealed
	}
	if !s.onlyKeyOpens(lock) {
		return false
	}
	s.sealed[lock] = true // to come back to this lock is to find a ring
	if key := s.start.Object(lock, attr.Key); key != world.Nowhere {
		s.sealed[lock] = s.isSealed(s.prison(key))
	}
	return s.sealed[lock]
}

func (s seals) onlyKeyOpens(id world.ID) bool {
	return s.start.Is(id, attr.Locked) && s.start.Closed(id) &&
		!s.isAssigned(id, attr.Locked) && !s.isAssigned(id, attr.Open) && !s.isAssigned(id, attr.Key)
}

// prison returns the nearest locked holder that a thing cannot leave until it is opened, or Nowhere.
func (s seals) prison(id world.ID) world.ID {
	for id != world.Nowhere && !s.isAssigned(id, attr.Location) {
		if id = s.start.Location(id); s.onlyKeyOpens(id) && !s.canSpill(id) {
			return id
		}
	}
	return world.Nowhere
}

// canSpill reports whether a holder might be eaten, drunk or killed, and so let its contents fall.
func (s seals) canSpill(id world.ID) bool {
	may := func(a attr.Attribute) bool { return s.start.Is(id, a) || s.isAssigned(id, a) }
	return s.world.Traits(id).Mortal || may(attr.Edible) || may(attr.Drinkable)
}
