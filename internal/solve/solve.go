// Package solve finds out whether a game can be won, and how. It knows no
// particular game: it plays through the real engine, guided by what package
// relax reads from the rules.
//
// A survey tries every state, which gives the shortest win of a small world
// and the proof that there is none. Explorers look for any win in a large one,
// and a shortener then cuts it down.
package solve

import (
	"context"
	"fmt"
	"strings"

	"adit/commands"
	"adit/world"
)

// Options say what to look for.
type Options struct {
	Seed uint64
	// Goal, if set, is words that the turn which ends the game must print.
	Goal string
	// Progress, if set, is called every few seconds.
	Progress func(Reach)
}

// Verdict is what a search has found out.
type Verdict uint8

// The verdicts.
const (
	Unknown    Verdict = iota // time ran out
	Winnable                  // here is how
	Impossible                // however the dice fall
	Unlucky                   // impossible with these dice
)

// A Result is the outcome of a search.
type Result struct {
	Verdict  Verdict
	Commands []string // the walkthrough
	Shortest bool     // none is shorter
	States   int      // how many states were tried, if that is the proof; 0 if the rules alone prove it
	Dice     bool     // the dice can make a difference
	Singly   bool     // time matters, and lists such as "get all", which were not tried, might save some
	Reach    Reach

	actions []world.Action
}

// Solve looks for a win from the start of a game, until the context ends. A
// walkthrough that it returns has been typed into a new game, and has won.
func Solve(ctx context.Context, w *world.World, options Options) (Result, error) {
	game := commands.New(w, commands.Options{Seed: options.Seed})
	if err := game.Fault(); err != nil {
		return Result{}, err
	}
	p := newPuzzle(w, options.Goal)
	if over := game.State().Status() != world.Playing; over && p.isWin(game, game.Opening()) {
		return Result{Verdict: Winnable, Shortest: true}, nil
	} else if over {
		return Result{Verdict: Impossible, States: 1}, nil
	}
	result := p.search(ctx, game.State().Memory(), options.Progress)
	if result.Verdict != Winnable {
		return result, nil
	}
	var reply string
	if result.Commands, reply = typeOut(game, result.actions); !p.isWin(game, reply) {
		return Result{}, fmt.Errorf("a win was found, but it does not hold when typed out, after: %s", strings.Join(result.Commands, ". "))
	}
	return result, nil
}

func (p *puzzle) isWin(game *commands.Game, reply string) bool {
	if p.goalText == "" {
		return game.State().Status() == world.Won
	}
	return game.State().Status() != world.Playing && strings.Contains(squeeze(reply), p.goalText)
}

// typeOut plays actions as a player would type them, as far as it can.
func typeOut(game *commands.Game, actions []world.Action) (lines []string, lastReply string) {
	for _, a := range actions {
		line, ok := game.Phrase(a)
		if !ok {
			break
		}
		lines, lastReply = append(lines, line), game.Do(line)
	}
	return lines, lastReply
}
