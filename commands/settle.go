package commands

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/message"
)

// mostArrivals is how many locations rules may send the player through at one go.
const mostArrivals = 64

// settle tells the player of a new location or a change of light, and sees whether the game is over.
func (g *Game) settle() {
	for arrivals := 0; g.state.Here() != g.place && g.state.Status() == world.Playing && !g.state.Faulted(); arrivals++ {
		if arrivals == mostArrivals {
			g.state.Fail("rules keep moving the player from one location to the next")
			return
		}
		g.arrive()
	}
	switch {
	case g.state.Status() != world.Playing:
		return
	case g.world.AutoLook:
		if !g.mute {
			g.lookIfChanged()
		}
	case g.lit == g.state.Lit():
	case g.lit:
		g.lit = false
		g.say(message.NowDark, about{})
	default:
		g.lookAround()
	}
	if g.lit && !g.mute {
		g.state.See(g.state.Here())
	}
	g.judge()
}

func (g *Game) arrive() {
	g.place = g.state.Here()
	g.state.Set(g.place, attr.Visited, true)
	if g.world.AutoLook {
		g.lookIfChanged()
	} else if g.shown != g.place {
		g.lookAround()
	}
	g.award(g.place)
	g.announce(world.Enter, world.Action{Thing: g.place})
}

func (g *Game) judge() {
	switch w := g.world; {
	case g.state.Dead(w.Player):
		g.end(world.Lost, string(g.appendFilled(nil, w.Message(message.Died), &about{})))
	case w.Lose != nil && g.state.Run(w.Lose):
		g.end(world.Lost, "")
	case w.Win != nil && g.state.Run(w.Win):
		g.end(world.Won, "")
	}
}

func (g *Game) end(status world.Status, text string) {
	g.state.SetStatus(status)
	g.ending, g.justEnded = text, true
}

// award scores an object's points, once.
func (g *Game) award(id world.ID) {
	if points := g.state.Number(id, attr.Points); points != 0 {
		g.state.AddScore(points)
		g.state.SetNumber(id, attr.Points, 0)
		g.say(message.Scored, about{number: points})
	}
}
