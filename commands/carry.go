package commands

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/message"
)

// move moves a thing if there is room for it, and otherwise refuses with the reason.
func (g *Game) move(id, to world.ID) bool {
	obstacle, holder := g.state.Move(id, to, world.WithinCapacity)
	return obstacle == world.Clear || g.refuseMove(id, obstacle, holder)
}

func (g *Game) refuseMove(id world.ID, obstacle world.Obstacle, holder world.ID) bool {
	reason := message.NoRoom
	switch {
	case obstacle == world.Loop:
		reason = message.InsideItself
	case obstacle == world.Immovable:
		reason = message.Fixed
	case holder == g.world.Player && g.state.Weight(id) > int64(g.state.Number(holder, attr.Capacity)):
		reason = message.TooHeavy
	case holder == g.world.Player:
		reason = message.HandsFull
	case g.world.Kind(holder) == world.Person:
		reason = message.CantCarry
	}
	return g.refuse(reason, about{thing: id, second: holder})
}

// owner returns the living person, other than the player, who has a thing; or Nowhere.
func (g *Game) owner(id world.ID) world.ID {
	for holder := g.state.Location(id); holder != world.Nowhere && holder != g.world.Player; holder = g.state.Location(holder) {
		if g.world.Kind(holder) == world.Person && !g.state.Dead(holder) {
			return holder
		}
	}
	return world.Nowhere
}

func (g *Game) refuseOwned(id world.ID) bool {
	return g.refuse(message.BelongsTo, about{thing: id, second: g.owner(id)})
}

func (g *Game) get(a world.Action) bool {
	id, from := a.Thing, g.state.Location(a.Thing)
	switch {
	case id == g.world.Player:
		return g.refuse(message.TakeSelf, subjectOf(a))
	case a.Second != world.Nowhere && !g.state.Inside(id, a.Second):
		return g.refuse(message.NotInside, subjectOf(a))
	case from == g.world.Player:
		return g.refuse(message.AlreadyHeld, subjectOf(a))
	case g.world.Kind(id) == world.Person && !g.state.Dead(id):
		return g.refuse(message.TakePerson, subjectOf(a))
	case !g.state.Portable(id):
		return g.refuse(message.Fixed, subjectOf(a))
	case g.owner(id) != world.Nowhere:
		return g.refuseOwned(id)
	case from == g.state.Here():
		return g.acquire(id, message.Taken, from)
	}
	return g.acquire(id, message.TakenFrom, from)
}

func (g *Game) acquire(id world.ID, report message.ID, from world.ID) bool {
	if !g.move(id, g.world.Player) {
		return false
	}
	g.report(report, about{thing: id, second: from})
	g.award(id)
	return true
}

// release moves a thing that the player has.
func (g *Game) release(a world.Action, to world.ID, report message.ID) bool {
	switch {
	case !g.state.Inside(a.Thing, g.world.Player):
		return g.refuse(message.NotHeld, subjectOf(a))
	case !g.state.Portable(a.Thing):
		return g.refuse(message.Fixed, subjectOf(a))
	}
	return g.ensureNotWorn(a.Thing) && g.move(a.Thing, to) && g.report(report, subjectOf(a))
}

func (g *Game) drop(a world.Action) bool { return g.release(a, g.state.Here(), message.Dropped) }

func (g *Game) throw(a world.Action) bool {
	if g.state.Is(a.Thing, attr.Plural) {
		return g.release(a, g.state.Here(), message.ThrownPlural)
	}
	return g.release(a, g.state.Here(), message.Thrown)
}

func (g *Game) put(a world.Action) bool {
	switch into := a.Second; {
	case into == a.Thing:
		return g.refuse(message.InsideItself, subjectOf(a))
	case g.owner(into) != world.Nowhere:
		return g.refuseOwned(into)
	case g.state.Is(into, attr.Surface):
		return g.ensureOpen(into) && g.release(a, into, message.PutOn)
	case g.world.Traits(into).Container:
		return g.ensureOpen(into) && g.release(a, into, message.PutIn)
	}
	return g.refuse(message.NotContainer, about{thing: a.Second})
}
