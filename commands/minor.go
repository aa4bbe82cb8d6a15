package commands

import (
	"adit/world"
	"adit/world/message"
)

// declines is the handler of a verb that only replies, and so takes no turn.
func declines(id message.ID) handler {
	return func(g *Game, a world.Action) bool { return g.refuse(id, subjectOf(a)) }
}

func (g *Game) stand(a world.Action) bool {
	if a.Thing == world.Nowhere || a.Thing == g.state.Here() {
		return g.refuse(message.Stood, about{})
	}
	return g.refuse(message.StoodOn, subjectOf(a))
}

func (g *Game) wake(a world.Action) bool {
	if a.Thing == world.Nowhere || a.Thing == g.world.Player {
		return g.refuse(message.Awake, about{})
	}
	return g.listens(a.Thing) && g.refuse(message.Woke, subjectOf(a))
}

func (g *Game) thank(a world.Action) bool {
	return g.listens(a.Thing) && g.refuse(message.Thanked, subjectOf(a))
}

func (g *Game) find(a world.Action) bool {
	switch {
	case a.Thing == g.world.Player || a.Thing == g.state.Here():
		return g.refuse(message.AlreadyThere, subjectOf(a))
	case g.state.Inside(a.Thing, g.world.Player):
		return g.refuse(message.GoToHeld, subjectOf(a))
	}
	return g.refuse(message.Found, subjectOf(a))
}
