package commands

import (
	"bytes"

	"adit/world"
	"adit/world/attr"
	"adit/world/message"
	"adit/world/text"
	"adit/world/verb"
)

// lookAround looks for the player, so that rules about looking have their say.
func (g *Game) lookAround() {
	if !g.world.Verbs[verb.Look].Off {
		g.attempt(world.Action{Verb: verb.Look})
	}
	g.shown, g.lit = g.state.Here(), g.state.Lit()
}

// glance is a look that changes nothing, for after undo and the like.
func (g *Game) glance() {
	g.viewed = false
	g.withoutEffect(g.lookAround)
}

func (g *Game) look(world.Action) bool {
	g.describe()
	return true
}

// describe prints the location. With auto_look it does not say the same twice in a turn.
func (g *Game) describe() {
	if g.shown = g.state.Here(); g.mute {
		return
	}
	g.endLine()
	start := len(g.out)
	if g.printLocation(); !g.world.AutoLook {
		return
	}
	if g.viewed && bytes.Equal(g.out[start:], g.view) {
		g.out = g.out[:start]
		return
	}
	g.view, g.viewed = append(g.view[:0], g.out[start:]...), true
}

// lookIfChanged describes the location unless that would repeat what was last said of it.
func (g *Game) lookIfChanged() {
	viewed, moved := g.viewed, g.shown != g.state.Here()
	g.viewed = !moved
	before := len(g.out)
	g.describe()
	g.viewed = viewed || len(g.out) > before
}

func (g *Game) printLocation() {
	here := g.state.Here()
	if g.printHeading(); !g.lit {
		return
	}
	start := len(g.out)
	g.print(g.state.Text(here, attr.Details))
	g.sight = g.state.Scope(g.sight[:0])
	g.printList(message.YouSee, here)
	if g.printExits(); g.brief {
		g.out = g.out[:start]
	}
}

func (g *Game) printHeading() {
	here := about{thing: g.state.Here()}
	g.lit = g.state.Lit()
	switch heading := g.state.Text(here.thing, attr.Heading); {
	case g.brief && !g.lit:
		g.say(message.PassingInDark, here)
	case g.brief:
		g.say(message.Passing, here)
	case !g.lit:
		g.say(message.Darkness, here)
	case heading != "":
		g.print(heading)
	default:
		g.say(message.YouAre, here)
	}
}

// printList prints a heading and a line for each object in g.sight that belongs to top, which is the
// location or the player, and reports whether there was any. Those not directly in top say where they are.
func (g *Game) printList(heading message.ID, top world.ID) (printed bool) {
	s, player := g.state, g.world.Player
	for _, id := range g.sight {
		holder := s.Location(id)
		if id == player || holder != top && top != player && s.Inside(id, player) {
			continue
		}
		if s.See(id); s.Is(id, attr.Scenery) || g.world.Traits(id).Exit || holder != top && g.isOnOwnersLine(id, top) {
			continue
		}
		if !printed {
			g.say(heading, about{})
			printed = true
		}
		switch {
		case holder != top && holder != world.Nowhere && g.world.Kind(holder) != world.Location:
			g.say(g.byHolder(holder, message.ListedIn, message.ListedOn, message.ListedHeld), about{thing: id, second: holder})
		case g.state.Is(id, attr.Worn):
			g.say(message.ListedWorn, about{thing: id})
		case g.world.Kind(id) == world.Person:
			g.printPerson(id)
		default:
			g.print(g.state.Description(id))
		}
	}
	return printed
}

func (g *Game) isOnOwnersLine(id, top world.ID) bool {
	owner := g.owner(id)
	return owner != world.Nowhere && g.state.Location(owner) == top && !g.state.Is(owner, attr.Scenery)
}

// printPerson gives a person a line with what they carry, which would otherwise look free to take.
func (g *Game) printPerson(id world.ID) {
	var carried []string
	for inner := range g.state.Contents(id) {
		if g.state.Present(inner) && !g.state.Is(inner, attr.Scenery) {
			carried = append(carried, g.state.Description(inner))
		}
	}
	switch {
	case g.state.Dead(id):
		g.say(message.ListedDead, about{thing: id})
	case carried != nil:
		g.say(message.ListedCarrying, about{thing: id, text: text.List(carried, "and")})
	default:
		g.print(g.state.Description(id))
	}
}

// byHolder picks the message for things that are in, on or carried by a holder.
func (g *Game) byHolder(holder world.ID, in, on, carried message.ID) message.ID {
	switch {
	case g.world.Kind(holder) == world.Person:
		return carried
	case g.state.Is(holder, attr.Surface):
		return on
	}
	return in
}

// printExits lists the directions of the passages in g.sight. There is no
// such line where every passage has been listed by name.
func (g *Game) printExits() {
	list, listed := make([]byte, 0, 128), world.Directions(0)
	for _, unnamed := range [...]bool{true, false} {
		for _, id := range g.sight {
			traits := g.world.Traits(id)
			fresh := traits.Directions &^ listed
			if traits.Kind != world.Passage || traits.Exit != unnamed || fresh == 0 {
				continue
			}
			if listed |= fresh; len(list) > 0 {
				list = append(list, ", "...)
			}
			list = append(list, fresh.First().String()...)
			if by := g.state.Barrier(id); !g.world.Traits(by).Exit {
				list = append(g.appendThe(append(list, " ("...), by, false), ')')
			}
		}
		if len(list) == 0 {
			return
		}
	}
	g.say(message.ExitList, about{text: string(list)})
}

func (g *Game) inventory(world.Action) bool {
	player := g.world.Player
	g.sight = g.state.Shown(g.sight[:0], player)
	if !g.printList(message.YouHave, player) {
		g.say(message.EmptyHanded, about{})
	}
	return true
}
