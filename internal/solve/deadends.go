package solve

import (
	"context"
	"slices"
	"time"

	"adit/commands"
	"adit/world"
)

// A DeadEnd is a way to make a game unwinnable without ending it. It is always proved.
type DeadEnd struct {
	Commands []string // the last one does the harm
	Place    world.ID // where that is typed
	Fatal    bool     // the game cannot go on for long, since time has become too short
	Unlucky  bool     // the dice must fall a certain way too, so the commands alone may not get there
}

// Coverage is the outcome of a search for dead ends.
type Coverage struct {
	Verdict  Verdict // for the game's start; unless it is Impossible, the rest is filled in
	DeadEnds []DeadEnd
	More     bool // there are others, which are left out
	States   int  // how many were examined
	Complete bool // those were all that there are, so the dead ends are all and their commands the shortest
}

// DeadEnds looks for the commands after which a game goes on but can no longer
// be won, however the dice fall. It gives one for each place and last command, and one for all that are fatal.
func DeadEnds(ctx context.Context, w *world.World, options Options) Coverage {
	game := commands.New(w, commands.Options{Seed: options.Seed})
	p, root := newPuzzle(w, options.Goal), game.State().Memory()
	if game.State().Status() != world.Playing {
		if p.isWin(game, game.Opening()) {
			return Coverage{Verdict: Winnable, States: 1, Complete: true}
		}
		return Coverage{Verdict: Impossible, States: 1, Complete: true}
	}
	v := newSurvey(p.newSpace(root, 0))
	v.anyLuck, v.prune, v.graph = true, true, true
	left := timeLeft(ctx)
	v.memory = surveyMemory / 4
	v.run(limited(ctx, left/4))
	coverage := Coverage{}
	if !v.exhausted() {
		// The start of a large game is not where it goes wrong, so look all along a win instead.
		result := p.search(limited(ctx, left/3), root, nil)
		if coverage.Verdict = result.Verdict; result.Verdict == Impossible {
			return coverage
		}
		v.memory = surveyMemory
		v.follow(result.actions, p.newSpace(root, withDice))
		v.run(limited(ctx, timeLeft(ctx)*3/4))
	}
	alive := v.mayWin()
	switch {
	case !alive[0]:
		return Coverage{Verdict: Impossible, States: v.explored, Complete: v.complete()}
	case v.win != 0:
		coverage.Verdict = Winnable
	}
	coverage.States, coverage.Complete = v.explored, v.complete()
	fatal := v.mustEnd()
	brinks := v.brinks(alive, fatal)
	coverage.More = len(brinks) > mostDeadEnds
	for _, d := range brinks[:min(len(brinks), mostDeadEnds)] {
		coverage.DeadEnds = append(coverage.DeadEnds, v.describe(d, fatal, options.Seed))
	}
	return coverage
}

func timeLeft(ctx context.Context) time.Duration {
	if deadline, ok := ctx.Deadline(); ok {
		return time.Until(deadline)
	}
	return 24 * time.Hour
}

// follow adds the states of a walkthrough, and has them explored before the others that are waiting.
func (v *survey) follow(actions []world.Action, walker *space) {
	v.postponed, v.queue = append(v.postponed, v.queue...), nil
	from := int32(0)
	for _, a := range actions {
		result := walker.try(a)
		v.state.Load(walker.state.Memory())
		v.luck.reset()
		if from = v.add(from, a, result == succeeded); !v.states[from].explored {
			v.queue = append(v.queue, from)
		}
	}
}

// mostDeadEnds is how many different dead ends are reported.
const mostDeadEnds = 20

// brinks returns the shortest paths that end by crossing from a living state to a dead one.
func (v *survey) brinks(alive, fatal []bool) (paths [][]edge) {
	type kind struct {
		place  world.ID
		action int32
	}
	targets, reported := v.edgesBy(func(e edge) int32 { return e.from }), map[kind]bool{}
	arrival, met := make([]*edge, len(v.states)), make([]bool, len(v.states))
	for queue := []int32{0}; len(queue) > 0 && len(paths) <= mostDeadEnds; queue = queue[1:] {
		edges := targets(queue[0])
		for i, e := range edges {
			if alive[e.to] {
				if e.to != 0 && arrival[e.to] == nil {
					arrival[e.to], queue = &edges[i], append(queue, e.to)
				}
				continue
			}
			v.load(v.states[e.from].snapshot)
			k := kind{v.state.Here(), e.action}
			if fatal[e.to] {
				k = kind{}
			}
			if !reported[k] && !met[e.to] {
				path := []edge{e}
				for step := arrival[e.from]; step != nil; step = arrival[step.from] {
					path = append(path, *step)
				}
				slices.Reverse(path)
				paths = append(paths, path)
			}
			reported[k], met[e.to] = true, true
		}
	}
	return paths
}

func (v *survey) describe(path []edge, fatal []bool, seed uint64) (d DeadEnd) {
	d.Fatal = fatal[path[len(path)-1].to]
	for _, e := range path {
		v.load(v.states[e.from].snapshot)
		line, _ := v.game.Phrase(v.actionList[e.action])
		d.Commands, d.Place = append(d.Commands, line), v.state.Here()
	}
	if v.relevance.dice {
		game := commands.New(v.world, commands.Options{Seed: seed})
		for _, line := range d.Commands {
			game.Do(line)
		}
		v.state.Load(game.State().Memory())
		d.Unlucky = v.snapshot() != v.states[path[len(path)-1].to].snapshot
	}
	return d
}
