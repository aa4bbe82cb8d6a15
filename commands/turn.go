package commands

import (
	"bytes"
	"slices"

	"adit/parser"
	"adit/world"
	"adit/world/message"
	"adit/world/text"
	"adit/world/verb"
)

// turn is the working state of the turn being played. None of it outlives the turn.
type turn struct {
	action   world.Action
	triggers []*world.Trigger // a stack, since rules set off other rules
	implied  bool             // the action is a step toward another
	diverted bool             // a rule has made something else of such a step
	refused  bool             // the running rule has refused
	brief    bool             // the player is only passing through
	notes
}

// notes are what the rest of the turn must know of its actions. A refusal takes them back too.
type notes struct {
	free     bool     // a rule has said that this takes no turn
	saving   bool     // a rule has asked for a save
	eventful bool     // a rule has printed something
	lit      bool     // whether the location last described had light
	viewed   bool     // it has been described during this turn
	place    world.ID // where the player was last known to be
	shown    world.ID // the location last described
}

// A checkpoint is a moment to which both the state and the reply can go back.
type checkpoint struct {
	state world.Mark
	reply int
	notes notes
}

func (g *Game) checkpoint() checkpoint { return checkpoint{g.state.Mark(), len(g.out), g.notes} }

func (g *Game) rollback(to checkpoint) {
	g.state.Rollback(to.state)
	g.out, g.notes = g.out[:to.reply], to.notes
	if g.state.Status() == world.Playing {
		g.ending, g.justEnded = "", false
	}
}

// obey carries out a command and reports whether the rest of the line may follow.
func (g *Game) obey(c parser.Command) bool {
	switch {
	case c.Verb.IsReserved():
		return g.control(c.Action)
	case c.Verb == verb.Go && g.isFarOff(c.Thing):
		return g.travel(c.Thing)
	}
	return g.playForUndo(c) || c.Verb != verb.Go && g.fault == nil
}

func (g *Game) playForUndo(c parser.Command) bool {
	start := g.state.Mark()
	happened := g.play(c)
	g.keepForUndo(start)
	if g.saving {
		g.save("")
	}
	return happened
}

// play takes one turn and reports whether its action happened. Only here does the clock advance.
func (g *Game) play(c parser.Command) bool {
	start := g.startTurn()
	happened := g.actOnEach(c)
	g.settle()
	if g.takesTime(c.Verb, happened) {
		g.state.CountTurn()
		counted := g.state.Mark()
		g.runTimers(start.state)
		if g.announce(world.Turn, world.Action{Typed: c.Typed}); g.state.Mark() != counted || g.world.WatchesTurn {
			g.settle()
		}
	}
	return g.finishTurn(start) && happened
}

func (g *Game) startTurn() checkpoint {
	g.free, g.saving, g.eventful, g.viewed = false, false, false, false
	g.place, g.shown, g.lit = g.state.Here(), g.state.Here(), g.state.Lit()
	return g.checkpoint()
}

// finishTurn takes the turn back if a rule has failed, and reports whether it stands.
func (g *Game) finishTurn(start checkpoint) bool {
	if g.endLine(); !g.state.Faulted() {
		return true
	}
	g.rollback(start)
	g.fault = g.state.TakeFault()
	g.say(message.Fault, about{text: g.fault.Error()})
	return false
}

func (g *Game) takesTime(v verb.Verb, happened bool) bool {
	if g.world.Parser == world.TwoWord {
		// In the old games every command that they knew took a turn, and they did not know Adit's.
		return !g.free && (v == verb.Go || len(g.world.Verbs[v].Patterns) > 0)
	}
	return happened && !g.free && !v.IsMeta()
}

func (g *Game) actOnEach(c parser.Command) (happened bool) {
	switch {
	case c.Each == nil:
		return g.attempt(c.Action)
	case len(c.Each) == 0 && c.Verb == verb.Get && !g.lit:
		g.say(message.TooDark, about{})
	case len(c.Each) == 0:
		g.say(message.NothingForAll, about{text: g.world.Verbs[c.Verb].Name})
	}
	for _, c.Thing = range c.Each {
		if g.state.Status() != world.Playing || g.state.Here() != g.place {
			break
		}
		if tags := g.state.Names(c.Thing).Tags; g.world.Parser == world.TwoWord && len(tags) > 0 {
			c.Word, c.Typed = tags[0][0], tags[0][0]
		}
		start := len(g.out)
		happened = g.attempt(c.Action) || happened
		g.label(start, c.Thing)
	}
	return happened
}

// label puts a thing's name before what has been said since start, unless that names it.
func (g *Game) label(start int, id world.ID) {
	said := g.out[start:]
	_, name := world.Definite(g.state.Description(id))
	if len(said) > 0 && !bytes.Contains(said, []byte(name)) && !bytes.Contains(said, []byte(text.Capitalize(name))) {
		g.out = slices.Insert(g.out, start, g.appendFilled(nil, g.world.Message(message.Each), &about{thing: id})...)
	}
}

// attempt is act for an action that nothing else is waiting on, so that a refusal is printed.
func (g *Game) attempt(a world.Action) bool {
	happened := g.act(a)
	if !happened {
		g.out = append(g.out, g.refusal...)
	}
	return happened
}

// runTimers counts down the timers that were not set during this turn.
func (g *Game) runTimers(turnStart world.Mark) {
	for _, timer := range g.world.Timers {
		left := g.state.Var(timer)
		if left <= 0 || g.state.Status() != world.Playing || g.state.ChangedSince(turnStart, timer) {
			continue
		}
		if g.state.SetVar(timer, left-1); left == 1 {
			g.announce(world.Timer, world.Action{Word: timer.Name})
		}
	}
}

// begin plays the opening.
func (g *Game) begin() {
	g.say(message.Welcome, about{text: g.world.Title})
	g.print(g.world.Intro)
	start := g.startTurn()
	g.place, g.shown, g.view = world.Nowhere, world.Nowhere, g.view[:0]
	g.announce(world.Start, world.Action{})
	g.settle()
	g.finishTurn(start)
}

// withoutEffect runs f for what it prints, and takes back all that it changes.
func (g *Game) withoutEffect(f func()) {
	start, ending, justEnded := g.checkpoint(), g.ending, g.justEnded
	f()
	g.finishTurn(start)
	g.state.Rollback(start.state)
	g.ending, g.justEnded = ending, justEnded
}
