package relax

import (
	"adit/world"
	"adit/world/attr"
)

// placedIn returns what must hold for a relation to be true of something that is directly in a holder.
func (b *builder) placedIn(holder world.ID, r Relation) Node {
	inner := holder != world.Nowhere && holder != b.world.Player && b.world.Kind(holder) != world.Location
	switch r {
	case Here:
		return b.playerIn(holder)
	case Held:
		if inner {
			return b.where(Held, holder)
		}
		return truth(holder == b.world.Player)
	case NotHeld:
		return truth(holder != b.world.Player)
	case Nested:
		return truth(inner)
	case Seen, Touched:
		return b.into(holder, r)
	default:
		return Always
	}
}

func (b *builder) accepts(holder world.ID) Node {
	if b.world.Traits(holder).Container || b.world.Kind(holder) == world.Person && holder != b.world.Player {
		return Always
	}
	return b.is(holder, attr.Surface, true)
}

// into holds when what is directly in a holder can be seen, or touched.
func (b *builder) into(holder world.ID, r Relation) Node {
	if holder == world.Nowhere || holder == b.world.Player {
		return truth(holder == b.world.Player)
	}
	known := &b.ways[holder].into[r-Seen]
	switch {
	case *known != unmade:
	case b.world.Kind(holder) == world.Location && r == Seen:
		*known = b.all(b.playerIn(holder), b.either(b.light, b.all(b.is(holder, attr.Dark, false), b.condition(b.world.Dark, false))))
	case b.world.Kind(holder) == world.Location:
		*known = b.playerIn(holder)
	case r == Seen:
		*known = b.all(b.reach(holder, r), b.either(b.open(holder), b.is(holder, attr.Transparent, true)))
	default:
		*known = b.all(b.reach(holder, r), b.open(holder))
	}
	return *known
}

func (b *builder) open(id world.ID) Node {
	if !b.world.Traits(id).Openable {
		return Always
	}
	return b.is(id, attr.Open, true)
}

// reach holds when an object is there and can be seen, or touched.
func (b *builder) reach(id world.ID, r Relation) Node {
	if b.world.Kind(id) == world.Location || id == b.world.Player {
		return b.where(r, id)
	}
	return b.all(b.where(r, id), b.present(id))
}

func (b *builder) present(id world.ID) Node {
	condition := b.world.Traits(id).Condition
	if condition == nil {
		return Always
	}
	if b.presence[id] == Never {
		b.presence[id] = b.hub() // first, since conditions may ask about each other
		b.cause(b.presence[id], b.condition(condition, true))
	}
	return b.presence[id]
}
