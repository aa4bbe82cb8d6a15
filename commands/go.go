package commands

import (
	"cmp"
	"slices"
	"strings"

	"adit/parser"
	"adit/world"
	"adit/world/attr"
	"adit/world/message"
	"adit/world/text"
	"adit/world/verb"
)

func (g *Game) walk(a world.Action) bool {
	if reason, wrong := g.notAWay(a.Thing); wrong {
		return g.refuse(reason, subjectOf(a))
	}
	if !g.ensureOpen(g.state.Barrier(a.Thing)) || !g.move(g.world.Player, g.state.Object(a.Thing, attr.Destination)) {
		return false
	}
	g.state.See(a.Thing)
	g.place, g.shown = world.Nowhere, world.Nowhere // a passage may lead back to where it starts
	if going := g.state.Text(a.Thing, attr.Going); going != "" {
		g.print(going)
	} else if !g.brief {
		g.say(message.Went, subjectOf(a))
	}
	return true
}

// notAWay says why the player cannot go by an object, if they cannot.
func (g *Game) notAWay(id world.ID) (reason message.ID, wrong bool) {
	switch kind := g.world.Kind(id); {
	case id == world.Nowhere:
		return message.NoWay, true
	case id == g.state.Here() || id == g.world.Player:
		return message.AlreadyThere, true
	case kind == world.Passage:
		return message.NoWay, g.state.Location(id) != g.state.Here() || !g.state.Present(id)
	case kind == world.Location:
		return message.CantGoThere, true
	case kind == world.Person:
		return message.GoToPerson, true
	case g.state.Inside(id, g.world.Player):
		return message.GoToHeld, true
	}
	return message.GoToThing, true
}

func (g *Game) climb(a world.Action) bool {
	if kind := g.world.Kind(a.Thing); kind == world.Passage || kind == world.Door {
		return g.act(world.Action{Verb: verb.Go, Thing: a.Thing})
	}
	return g.refuse(message.CantClimb, subjectOf(a))
}

func (g *Game) exits(world.Action) bool {
	if !g.state.Lit() {
		return g.refuse(message.TooDark, about{})
	}
	start := len(g.out)
	for passage := range g.state.Passages(g.state.Here()) {
		traits := g.world.Traits(passage)
		name := strings.Join(slices.Collect(traits.Directions.Names()), ", ")
		if description := g.state.Description(passage); !traits.Exit && !strings.HasSuffix(description, " "+name) {
			name = strings.TrimSuffix(description+" ("+name+")", " ()")
		}
		g.say(message.ExitLine, about{thing: g.state.Object(passage, attr.Destination), text: cmp.Or(name, text.Plain(traits.ID))})
	}
	if len(g.out) == start {
		g.say(message.NoExits, about{})
	}
	return true
}

// isFarOff reports whether an object is a location more than one usable passage away.
func (g *Game) isFarOff(id world.ID) bool {
	if g.world.Kind(id) != world.Location || id == g.state.Here() {
		return false
	}
	way := g.state.WayTo(id)
	return way == world.Nowhere || !g.canUnbar(way) && g.route(id, g.canUnbar) != nil
}

// canUnbar reports whether a passage has no lock that the player lacks the key to.
func (g *Game) canUnbar(passage world.ID) bool {
	barrier := g.state.Barrier(passage)
	return !g.state.Is(barrier, attr.Locked) || g.keyFor(barrier) != world.Nowhere
}

// travel walks to a visited location, a turn a passage, and reports whether it got there.
func (g *Game) travel(to world.ID) bool {
	route := g.route(to, g.canUnbar)
	if route == nil { // then as far as the lock
		route = g.route(to, func(world.ID) bool { return true })
	}
	if route == nil {
		g.say(message.CantGoThere, about{thing: to})
		return false
	}
	for i, passage := range route {
		expected, last := g.state.Object(passage, attr.Destination), i == len(route)-1
		g.brief = !last
		happened := g.playForUndo(parser.Command{Action: world.Action{Verb: verb.Go, Thing: passage}})
		g.brief = false
		switch {
		case last || g.state.Status() != world.Playing:
			return happened
		case !happened:
			return false
		case g.eventful || g.state.Here() != expected:
			g.say(message.Interrupted, about{})
			g.glance()
			return false
		}
	}
	return true
}

// route returns the fewest known passages that lead to a location, or nil.
func (g *Game) route(to world.ID, usable func(passage world.ID) bool) (route []world.ID) {
	arrivedBy := map[world.ID]world.ID{}
	for place, passage := range g.state.Explore(usable) {
		if arrivedBy[place] = passage; place == to {
			break
		}
	}
	for passage := arrivedBy[to]; passage != world.Nowhere; passage = arrivedBy[g.state.Location(passage)] {
		route = append(route, passage)
	}
	slices.Reverse(route)
	return route
}
