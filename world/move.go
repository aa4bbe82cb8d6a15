package world

import "adit/world/attr"

// Obstacle is why something cannot be moved.
type Obstacle uint8

// The obstacles.
const (
	Clear     Obstacle = iota // there is none
	Immovable                 // a location; or the player or a passage, to anything but a location
	Loop                      // it would be inside itself
	NoRoom                    // a holder's capacity is too small
)

// Limits says whether a move must respect capacities.
type Limits bool

// The two kinds of move.
const (
	WithinCapacity Limits = true
	BeyondCapacity Limits = false
)

// Move puts an object in a holder, or says why not and which holder is at
// fault. It is the one operation that moves anything.
func (s *State) Move(id, to ID, limits Limits) (Obstacle, ID) {
	obstacle, holder := s.CheckMove(id, to, limits)
	if obstacle == Clear && s.Location(id) != to {
		s.set(int(id), int32(to))
		s.Set(id, attr.Worn, false)
	}
	return obstacle, holder
}

// CheckMove says what [State.Move] would, and changes nothing.
func (s *State) CheckMove(id, to ID, limits Limits) (Obstacle, ID) {
	switch {
	case !s.world.canHold(to, id):
		return Immovable, to
	case id == to || s.Inside(to, id):
		return Loop, to
	case limits == BeyondCapacity:
		return Clear, Nowhere
	}
	for holder := to; holder != Nowhere; holder = s.Location(holder) {
		capacity := s.Number(holder, attr.Capacity)
		if capacity < 0 || s.Inside(id, holder) {
			continue // no limit, or it bears the weight already
		}
		if weight := s.Weight(id); weight > 0 && s.load(holder)+weight > int64(capacity) {
			return NoRoom, holder
		}
	}
	return Clear, Nowhere
}

// canHold reports whether an object is of a kind that could ever be in a holder.
func (w *World) canHold(holder, id ID) bool {
	switch kind := w.Kind(id); {
	case id == Nowhere || kind == Location:
		return false
	case id == w.Player:
		return w.Kind(holder) == Location
	default:
		return kind != Passage || holder == Nowhere || w.Kind(holder) == Location
	}
}

func (w *World) whyImmovable(id, to ID) string {
	return w.rows[id].ID + " cannot be moved to " + w.rows[to].ID + ": locations stay put, and the player and passages go only in locations"
}

// Portable reports whether an object is an item that is neither fixed nor scenery.
func (s *State) Portable(id ID) bool {
	return s.world.Kind(id) == Item && !s.Is(id, attr.Fixed) && !s.Is(id, attr.Scenery)
}

// Inside reports whether an object is in a holder, at any depth.
func (s *State) Inside(id, holder ID) bool {
	for id = s.Location(id); id != Nowhere; id = s.Location(id) {
		if id == holder {
			return true
		}
	}
	return false
}

// Weight is what an object weighs with its contents.
func (s *State) Weight(id ID) int64 { return int64(s.Number(id, attr.Weight)) + s.load(id) }

func (s *State) load(holder ID) (total int64) {
	for id := range s.Contents(holder) {
		if s.Present(id) {
			total += s.Weight(id)
		}
	}
	return total
}
