package world

import "adit/world/attr"

// Distance is how far an object is from the player. A nearer one is smaller.
type Distance uint8

// The distances.
const (
	Self      Distance = iota
	Held               // directly
	Carried            // inside something held
	Around             // the location itself
	Here               // lying in the location, or a door of it
	Inside             // in, on or held by something here
	Unlit              // within reach, but it is dark
	Shut               // in sight, inside something closed
	Hidden             // in this location, but neither in sight nor within reach
	Next               // a location one passage away, or something in one
	Elsewhere          // further off, out of play, or its condition does not hold
	Unknown            // no object at all
)

// CanSee reports whether the player can see a thing at this distance, or feel it in their hands.
func (d Distance) CanSee() bool { return d <= Inside || d == Shut }

// CanTouch reports whether the player can touch a thing at this distance.
func (d Distance) CanTouch() bool { return d <= Unlit }

// Distance says how far an object is from the player.
func (s *State) Distance(id ID) Distance {
	here, player := s.Here(), s.world.Player
	switch id {
	case Nowhere:
		return Unknown
	case player:
		return Self
	case here:
		return Around
	}
	outermost, shut, hidden := id, false, false
	for {
		holder := s.Location(outermost)
		switch {
		case !s.Present(outermost):
			return Elsewhere
		case holder == player:
			return nearness(Held, outermost != id, shut, hidden)
		case holder == here || s.world.Kind(outermost) == Door && s.WayThrough(outermost) != Nowhere:
			if s.Lit() {
				return nearness(Here, outermost != id, shut, hidden)
			}
			return nearness(Unlit, false, shut, shut)
		case holder == Nowhere && s.WayTo(outermost) != Nowhere:
			return Next
		case holder == Nowhere:
			return Elsewhere
		}
		shut, hidden, outermost = shut || s.Closed(holder), hidden || s.Conceals(holder), holder
	}
}

func nearness(direct Distance, nested, shut, hidden bool) Distance {
	switch {
	case hidden:
		return Hidden
	case shut:
		return Shut
	case nested:
		return direct + 1
	}
	return direct
}

// Present reports whether an object is there, as far as conditions go. A
// passage is there only while its destination is.
func (s *State) Present(id ID) bool {
	return s.world.rows[id].constant || s.meetsConditions(id)
}

func (s *State) meetsConditions(id ID) bool {
	return s.holds(id) && s.holds(s.Object(id, attr.Destination))
}

func (s *State) holds(id ID) bool {
	condition := s.world.rows[id].Condition
	return condition == nil || s.machine.Run(condition)
}

// Closed reports whether an object keeps hands, or walkers, from what is beyond it.
func (s *State) Closed(id ID) bool { return s.world.rows[id].Openable && !s.Is(id, attr.Open) }

// Conceals reports whether an object keeps its contents, and their light, from view.
func (s *State) Conceals(id ID) bool { return s.Closed(id) && !s.Is(id, attr.Transparent) }

// Dead reports whether an object had health and has none left.
func (s *State) Dead(id ID) bool { return s.world.rows[id].Mortal && s.Number(id, attr.Health) <= 0 }

// Lit reports whether the player's location has light.
func (s *State) Lit() bool { return s.world.rows[s.Here()].bright || s.hasLight() }

func (s *State) hasLight() bool {
	here := s.Here()
	dark := s.Is(here, attr.Dark) || s.world.Dark != nil && s.machine.Run(s.world.Dark)
	return !dark || s.shines(s.world.Player) || s.shines(here)
}

// shines reports whether light comes from an object or from what shows inside it.
func (s *State) shines(id ID) bool {
	if s.Is(id, attr.Light) && (!s.world.rows[id].Switchable || s.Is(id, attr.On)) {
		return true
	}
	if !s.Conceals(id) {
		for inner := range s.Contents(id) {
			// Light first, so that a thing's condition may ask about the light.
			if s.shines(inner) && s.Present(inner) {
				return true
			}
		}
	}
	return false
}
