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
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"time"

	"adit/commands"
	"adit/world"
	"adit/world/flat"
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

// firstSurvey is how long a world has to show that it is small.
const firstSurvey = 900 * time.Millisecond

// A hunt is one search in progress. The first of its goroutines to learn the answer ends it.
type hunt struct {
	*puzzle
	root     *flat.Memory
	progress *progress

	mu     sync.Mutex
	result Result
}

// search looks for the shortest win that it can find from a state.
func (p *puzzle) search(ctx context.Context, root *flat.Memory, report func(Reach)) Result {
	h := p.newHunt(root)
	h.find(ctx, report, true)
	if h.result.Verdict == Winnable && !h.result.Shortest {
		h.polish(ctx)
	}
	if h.result.Verdict == Winnable {
		h.result.actions = simplify(h.newSpace(root, withDice), h.result.actions)
	}
	h.result.Dice, h.result.Reach = p.relevance.dice, h.progress.reach(p.world)
	return h.result
}

// judge only asks whether there is a win from a state.
func (p *puzzle) judge(ctx context.Context, root *flat.Memory) Verdict {
	h := p.newHunt(root)
	h.find(ctx, nil, false)
	return h.result.Verdict
}

func (p *puzzle) newHunt(root *flat.Memory) *hunt {
	return &hunt{puzzle: p, root: root, progress: newProgress(p.world)}
}

// find runs explorers on all cores but one, which looks for a proof before it joins them.
func (h *hunt) find(ctx context.Context, report func(Reach), wantShortest bool) {
	if first := h.newSpace(h.root, 0); first.state.Status() != world.Playing || first.hopeless() {
		h.result.Verdict = Impossible
		return
	}
	exploring, stop := context.WithCancel(ctx)
	defer stop()
	var workers sync.WaitGroup
	if report != nil {
		workers.Go(func() { h.tell(exploring, report) })
	}
	for range max(runtime.GOMAXPROCS(0)-1, 1) {
		workers.Go(func() { h.explore(exploring, stop) })
	}
	left, surveying := timeLeft(ctx), exploring
	if wantShortest {
		surveying = ctx
	}
	if h.prove(surveying, min(firstSurvey, left*2/3), true) || h.explore(limited(exploring, left/2), stop) || h.prove(exploring, left/10, false) {
		stop()
	}
	h.explore(exploring, stop)
	workers.Wait()
}

func limited(ctx context.Context, d time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(ctx, d)
	context.AfterFunc(ctx, cancel)
	return ctx
}

func (h *hunt) tell(ctx context.Context, report func(Reach)) {
	ticker := time.NewTicker(5 * time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			report(h.progress.reach(h.world))
		case <-ctx.Done():
			return
		}
	}
}

// offer keeps a result if it is the best so far.
func (h *hunt) offer(r Result) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.result.Verdict == Unknown || r.Shortest || r.Verdict == Winnable && len(r.actions) < len(h.result.actions) {
		h.result = r
	}
}

func (h *hunt) explore(ctx context.Context, stop func()) (won bool) {
	if ctx.Err() != nil {
		return false
	}
	s := h.newSpace(h.root, withDice|withScore)
	actions := newExplorer(s, rand.Uint64(), h.progress).run(ctx)
	if h.progress.note(s, math.MaxInt); actions != nil {
		h.offer(Result{Verdict: Winnable, actions: actions})
		stop()
	}
	return actions != nil
}

// prove tries every state for a while, and reports whether that settled the matter.
func (h *hunt) prove(ctx context.Context, d time.Duration, first bool) bool {
	if ctx.Err() != nil {
		return false
	}
	if h.relevance.dice {
		// With the seed's dice no state ever repeats, so a proof has to try every way that they can fall.
		v := newSurvey(h.newSpace(h.root, 0))
		v.anyLuck, v.prune = true, !first
		if v.run(limited(ctx, d/2)); v.win == 0 && v.complete() {
			h.offer(Result{Verdict: Impossible, States: len(v.states)})
			return true
		}
		d /= 2
	}
	v := newSurvey(h.newSpace(h.root, withDice))
	v.prune = !first
	v.run(limited(ctx, d))
	switch h.progress.note(v.space, math.MaxInt); {
	case v.win != 0:
		h.offer(Result{Verdict: Winnable, actions: v.path(v.win), Shortest: !h.relevance.typing})
	case !v.complete():
		return false
	case h.relevance.dice:
		h.offer(Result{Verdict: Unlucky, States: len(v.states)})
	default:
		h.offer(Result{Verdict: Impossible, States: len(v.states)})
	}
	return true
}

// polish shortens the win on every core, for a time that suits its length.
func (h *hunt) polish(ctx context.Context) {
	const roundPerStep, mostRounds = 1500 * time.Microsecond, 12
	for range mostRounds {
		actions := h.result.actions
		round := limited(ctx, min(time.Duration(len(actions))*roundPerStep, time.Second))
		var workers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				h.offer(Result{Verdict: Winnable, actions: shorten(round, h.newSpace(h.root, withDice), actions, rand.Uint64())})
			})
		}
		if workers.Wait(); len(h.result.actions) == len(actions) {
			return
		}
	}
}
