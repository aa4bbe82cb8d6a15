// Package commands plays a world: it has the verbs and the turn loop.
//
// A [Game] takes a typed line and returns the reply. It does no input or
// output, so a program can put it behind a terminal, a web page or a test.
package commands

import (
	"bytes"
	"errors"

	"adit/parser"
	"adit/world"
	"adit/world/message"
	"adit/world/rule"
	"adit/world/text"
	"adit/world/verb"
)

// Options are what a program may choose about a Game. The zero value is ready to use.
type Options struct {
	Seed uint64
	// Saves keeps saved games. The default keeps them in memory.
	Saves Store
	// Services answer the commands that need more than the game has:
	// [verb.Map], [verb.Hint] and [verb.Script].
	Services map[verb.Verb]Service
	// Trace, if set, is told of each rule whose occasion has come, and whether its condition held.
	Trace func(r *world.Reaction, ran bool)
	// Calls, if set, is told of each builtin that a rule calls.
	Calls func(*rule.Node)
	// Replacing, if set, is called just before a restart or a restore.
	Replacing func()
}

// A Service returns the reply to a command, given what was typed after the verb.
type Service func(g *Game, argument string) string

// A Game is one play of a world. It is not safe for concurrent use, but any
// number of games may share a world.
type Game struct {
	options  Options
	world    *world.World
	state    *world.State
	parser   *parser.Parser
	opening  string
	undo     []undoStep
	pronouns parser.Pronouns // as they were before the present command
	fault    error
	left     bool

	output
	turn
}

// New starts a game.
func New(w *world.World, options Options) *Game {
	g := newGame(w.NewState(options.Seed), options)
	g.begin()
	g.opening = string(g.finishReply())
	g.state.Forget(g.state.Mark())
	return g
}

// Resume starts a game from a save, which may be of an earlier version of the
// world. Its opening is a look around.
func Resume(w *world.World, options Options, s Save) (*Game, error) {
	state, err := w.Restore(s.Progress)
	if err != nil {
		return nil, err
	}
	g := newGame(state, options)
	g.restorePronouns(s)
	g.opening = g.Look()
	return g, nil
}

func newGame(state *world.State, options Options) *Game {
	if options.Saves == nil {
		options.Saves = &memoryStore{}
	}
	g := &Game{options: options, world: state.World(), state: state, parser: parser.New(state)}
	state.Stage = stage{g}
	state.Watch(options.Calls)
	return g
}

// Opening is what the game said before the first command.
func (g *Game) Opening() string { return g.opening }

// Do plays one typed line, which may hold several commands, and returns the
// reply. It does not end in a line break.
func (g *Game) Do(line string) string { return string(g.DoBytes(line)) }

// DoBytes is [Game.Do] without a copy: the reply is valid until the game is next used.
func (g *Game) DoBytes(line string) []byte {
	g.out, g.fault = g.out[:0], nil
	for g.parser.Feed(line); g.parser.More() && !g.left; {
		g.pronouns = g.parser.Pronouns
		command, err := g.parser.Next()
		command.Typed = text.Plain(command.Typed) // rules and services may print it
		over := g.state.Status() != world.Playing
		g.dropFault()
		switch {
		case over && (err != nil || !command.Verb.IsMeta()):
			g.parser.Stop()
		case err != nil:
			g.explain(err)
		case !g.obey(command), g.state.Status() != world.Playing && !command.Verb.IsMeta():
			g.parser.Stop()
		}
	}
	return g.finishReply()
}

// Try takes a turn with no words in or out, for tools that search a game. It
// reports whether anything changed. The caller must check that the player
// could type the action, and undoes it with [world.State.Rollback].
func (g *Game) Try(a world.Action) bool {
	start := g.state.Mark()
	g.mute = true
	g.play(parser.Command{Action: a})
	g.mute, g.ending, g.justEnded = false, "", false
	return g.state.Mark() != start
}

// TryAloud is [Game.Try], but returns the reply.
func (g *Game) TryAloud(a world.Action) string {
	g.out = g.out[:0]
	g.play(parser.Command{Action: a})
	return string(g.finishReply())
}

// Edit lets a tool change the state, as one step for undo, and returns what the player then sees.
func (g *Game) Edit(change func(*world.State)) string {
	g.out, g.pronouns = g.out[:0], g.parser.Pronouns
	start := g.startTurn()
	change(g.state)
	g.settle()
	g.finishTurn(start)
	g.keepForUndo(start.state)
	return string(g.finishReply())
}

// Look returns what the player sees, and takes no turn.
func (g *Game) Look() string {
	g.out = g.out[:0]
	g.glance()
	return string(g.finishReply())
}

// State is the game's live state. Change it only inside [Game.Edit], or to take back a [Game.Try].
func (g *Game) State() *world.State { return g.state }

// Left reports whether the player has quit.
func (g *Game) Left() bool { return g.left }

// Fault returns what went wrong in the world's rules during the last line, or nil.
func (g *Game) Fault() error { return g.fault }

// Complete returns the words that could finish a partly typed line. It never gives away an unseen thing.
func (g *Game) Complete(line string) []string {
	defer g.dropFault()
	return g.parser.Complete(line)
}

// Phrase returns what the player could type now for an action, or false if nothing would do.
func (g *Game) Phrase(a world.Action) (string, bool) {
	defer g.dropFault()
	return g.parser.Phrase(a)
}

// dropFault forgets a condition that failed outside a turn. The turn that meets it will report it.
func (g *Game) dropFault() { _ = g.state.TakeFault() }

// finishReply adds what closes every reply, and returns the whole.
func (g *Game) finishReply() []byte {
	if !g.left {
		if g.world.HasRules(world.Reply) {
			g.withoutEffect(func() { g.announce(world.Reply, world.Action{}) })
		}
		if g.state.Status() != world.Playing {
			g.concludeReply()
		}
	}
	return bytes.TrimSuffix(g.out, []byte("\n"))
}

func (g *Game) concludeReply() {
	if g.justEnded {
		if g.ending != "" {
			g.print(g.ending)
		} else {
			g.say([...]message.ID{world.Won: message.Won, world.Lost: message.Lost, world.Ended: message.Ended}[g.state.Status()], about{})
		}
		if g.world.MaxScore > 0 {
			g.say(message.FinalScore, g.aboutScore())
		}
	}
	g.ending, g.justEnded = "", false
	alone := len(g.out) == 0
	if g.say(message.GameOver, about{}); alone {
		g.out = bytes.TrimLeft(g.out, "\n")
	}
}

// explain words what the parser could not use.
func (g *Game) explain(err error) {
	if q, ok := errors.AsType[*parser.Question](err); ok {
		g.ask(q)
	} else if e, ok := errors.AsType[*parser.Error](err); ok {
		g.complain(e)
	}
}
