package commands

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/message"
)

// listens refuses unless an object is a living person other than the player.
func (g *Game) listens(id world.ID) bool {
	switch {
	case id == g.world.Player:
		return g.refuse(message.TalkToSelf, about{thing: id})
	case g.world.Kind(id) != world.Person:
		return g.refuse(message.NotPerson, about{thing: id})
	case g.state.Dead(id):
		return g.refuse(message.IsDead, about{thing: id})
	}
	return true
}

func (g *Game) give(a world.Action) bool {
	if a.Second == g.world.Player {
		return g.refuse(message.AlreadyHeld, subjectOf(a))
	}
	return g.listens(a.Second) && g.release(a, a.Second, message.Given)
}

func (g *Game) show(a world.Action) bool {
	return g.listens(a.Second) && g.report(message.Shown, subjectOf(a))
}

func (g *Game) askFor(a world.Action) bool {
	switch owner := g.owner(a.Thing); {
	case a.Second != world.Nowhere && !g.listens(a.Second):
		return false
	case g.world.Kind(a.Thing) == world.Person:
		return g.refuse(message.AskForWhat, subjectOf(a))
	case g.state.Inside(a.Thing, g.world.Player):
		return g.refuse(message.AlreadyHeld, subjectOf(a))
	case a.Second != world.Nowhere && owner != a.Second:
		return g.refuse(message.DoesntHave, subjectOf(a))
	case owner == world.Nowhere:
		return g.refuse(message.NobodyHas, subjectOf(a))
	case !g.state.Portable(a.Thing):
		return g.refuse(message.Fixed, subjectOf(a))
	case !g.state.Distance(a.Thing).CanTouch():
		return g.refuse(message.ShutIn, about{thing: a.Thing, second: g.state.Location(a.Thing)})
	default:
		return g.acquire(a.Thing, message.Received, owner)
	}
}

func (g *Game) talk(a world.Action) bool {
	if !g.listens(a.Thing) {
		return false
	}
	reply, silence := g.state.Text(a.Thing, attr.Talk), message.NoReply
	if a.Typed != "" || a.Word != "" {
		reply, silence = g.world.Traits(a.Thing).Topics[a.Word], message.NoTopic
	}
	if reply == "" {
		return g.report(silence, subjectOf(a))
	}
	g.print(reply)
	return true
}
