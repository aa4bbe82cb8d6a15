package commands

import (
	"strconv"
	"strings"

	"adit/parser"
	"adit/world"
	"adit/world/message"
	"adit/world/verb"
)

// control carries out the commands that no rule can touch, and reports whether one succeeded.
func (g *Game) control(a world.Action) bool {
	switch a.Verb {
	case verb.Undo:
		return g.undoTurn()
	case verb.Save:
		return g.save(a.Typed)
	case verb.Restore:
		return g.restore(a.Typed)
	case verb.Restart:
		g.replace(func() {
			g.state.Load(g.world.NewState(g.options.Seed).Memory())
			g.begin()
		})
	default:
		g.left = true
		g.say(message.Bye, about{})
	}
	return true
}

// replace puts another game in place of this one, in a way that undo can take back.
func (g *Game) replace(load func()) {
	if g.options.Replacing != nil {
		g.options.Replacing()
	}
	start := g.state.Mark()
	g.parser.Forget()
	g.ending, g.justEnded = "", false
	load()
	g.keepForUndo(start)
}

func (g *Game) aboutScore() about {
	score := strconv.Itoa(g.state.Score())
	if g.world.MaxScore > 0 {
		score += " out of " + strconv.Itoa(g.world.MaxScore)
	}
	return about{text: score, number: g.state.Turn()}
}

func (g *Game) score(world.Action) bool { return g.report(message.Score, g.aboutScore()) }

func (g *Game) help(world.Action) bool {
	usage := strings.NewReplacer("<thing>", "X", "<things>", "X", "<second>", "Y", "<words>", "TOPIC", "<way>", "DIRECTION or WAY", "<place>", "PLACE")
	g.say(message.Help, about{text: usage.Replace(strings.Join(parser.Usage(g.world), ", "))})
	if g.world.Parser == world.Full {
		g.say(message.HelpParser, about{})
	}
	return true
}

func (g *Game) introduce(world.Action) bool {
	return g.report(message.About, about{text: g.world.Title})
}

// serve hands a command to the program that runs the game.
func (g *Game) serve(a world.Action) bool {
	service := g.options.Services[a.Verb]
	if service == nil {
		return g.refuse(message.Unavailable, about{})
	}
	if !g.mute {
		g.print(service(g, a.Typed))
	}
	return true
}
