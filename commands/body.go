package commands

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/message"
)

func (g *Game) isWearing(id world.ID) bool {
	return g.state.Is(id, attr.Worn) && g.state.Location(id) == g.world.Player
}

func (g *Game) wear(a world.Action) bool {
	switch {
	case !g.state.Is(a.Thing, attr.Wearable):
		return g.refuse(message.CantWear, subjectOf(a))
	case g.isWearing(a.Thing):
		return g.refuse(message.AlreadyWorn, subjectOf(a))
	case !g.ensureHeld(a.Thing):
		return false
	}
	g.state.Set(a.Thing, attr.Worn, true)
	return g.report(message.Worn, subjectOf(a))
}

func (g *Game) takeOff(a world.Action) bool {
	if !g.isWearing(a.Thing) {
		return g.refuse(message.NotWorn, subjectOf(a))
	}
	g.state.Set(a.Thing, attr.Worn, false)
	return g.report(message.TakenOff, subjectOf(a))
}

func (g *Game) eat(a world.Action) bool {
	if !g.state.Is(a.Thing, attr.Edible) {
		return g.refuse(message.CantEat, subjectOf(a))
	}
	return (!g.state.Portable(a.Thing) || g.ensureHeld(a.Thing)) && g.consume(a, message.Eaten)
}

func (g *Game) drink(a world.Action) bool {
	switch {
	case !g.state.Is(a.Thing, attr.Drinkable):
		return g.refuse(message.CantDrink, subjectOf(a))
	case g.owner(a.Thing) != world.Nowhere:
		return g.refuseOwned(a.Thing)
	}
	return g.consume(a, message.Drunk)
}

// consume uses a thing up, but not what was in it. A fixed one, such as a stream, lasts.
func (g *Game) consume(a world.Action, report message.ID) bool {
	if g.state.Portable(a.Thing) {
		for inner := range g.state.Contents(a.Thing) {
			g.state.Move(inner, g.state.Location(a.Thing), world.BeyondCapacity)
		}
		g.state.Move(a.Thing, world.Nowhere, world.BeyondCapacity)
	}
	return g.report(report, subjectOf(a))
}
