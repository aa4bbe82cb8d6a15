package commands

import (
	"cmp"

	"adit/world"
	"adit/world/attr"
	"adit/world/message"
	"adit/world/text"
	"adit/world/verb"
)

func (g *Game) examine(a world.Action) bool {
	id, subject := a.Thing, subjectOf(a)
	if id == world.Nowhere {
		return g.refuse(message.NothingThatWay, subject)
	}
	if id == g.state.Here() {
		return g.look(a)
	}
	start := len(g.out)
	g.print(cmp.Or(g.state.Text(id, attr.Details), g.state.Text(id, attr.Text)))
	if id == g.world.Player {
		if len(g.out) == start {
			g.say(message.Yourself, subject)
		}
		return true
	}
	traits := g.world.Traits(id)
	if traits.Kind == world.Passage {
		g.say(message.LeadsTo, about{thing: g.state.Object(id, attr.Destination)})
	}
	if barrier := g.state.Barrier(id); g.world.Traits(barrier).Openable {
		g.sayWhether(barrier, attr.Open, message.IsOpen, message.IsClosed)
	}
	if traits.Switchable {
		g.sayWhether(id, attr.On, message.IsOn, message.IsOff)
	}
	if g.state.Dead(id) && traits.Kind == world.Person {
		g.say(message.IsDead, subject)
	}
	if g.sayContents(id); len(g.out) == start {
		g.say(message.NothingSpecial, subject)
	}
	return true
}

func (g *Game) sayWhether(id world.ID, a attr.Attribute, yes, no message.ID) {
	if g.state.Is(id, a) {
		no = yes
	}
	g.say(no, about{thing: id})
}

// sayContents tells what shows in or on an object, and reports whether anything does.
func (g *Game) sayContents(id world.ID) bool {
	list := g.reveal(id)
	if list != "" {
		g.say(g.byHolder(id, message.Contains, message.Supports, message.Carries), about{thing: id, text: list})
	}
	return list != ""
}

// reveal lists, as a phrase, what shows directly in or on an object.
func (g *Game) reveal(holder world.ID) string {
	var names []string
	g.sight = g.state.Shown(g.sight[:0], holder)
	for _, id := range g.sight[1:] {
		if g.state.Location(id) == holder && !g.state.Is(id, attr.Scenery) && g.state.Lit() {
			g.state.See(id)
			names = append(names, g.state.Description(id))
		}
	}
	return text.List(names, "and")
}

func (g *Game) search(a world.Action) bool {
	id := a.Thing
	switch kind := g.world.Kind(id); {
	case id == g.world.Player:
		return g.inventory(a)
	case kind == world.Location:
		return g.report(message.SearchedPlace, subjectOf(a))
	case kind == world.Passage:
		return g.examine(a)
	case kind == world.Item && g.state.Conceals(id) && (!g.bring(id, verb.Touched) || !g.ensureOpen(id)):
		return false
	case g.sayContents(id):
		return true
	case g.world.Traits(id).Container:
		return g.report(message.IsEmpty, subjectOf(a))
	}
	return g.report(message.FoundNothing, subjectOf(a))
}

func (g *Game) read(a world.Action) bool {
	written := cmp.Or(g.state.Text(a.Thing, attr.Text), g.state.Text(a.Thing, attr.Details))
	if written == "" {
		return g.refuse(message.NothingToRead, subjectOf(a))
	}
	g.print(written)
	return true
}
