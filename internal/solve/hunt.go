package solve

import (
	"context"
	"runtime"
	"sync"
	"time"

	"adit/internal/relax"
	"adit/world"
	"adit/world/flat"
)

// surveyTime is how long a world has to show that it is small. One whose relaxed plan is long seldom is.
func (h *hunt) surveyTime(s *space) time.Duration {
	const longPlan = 60 // nodes
	if goal := h.proof.cheapestGoal(s.estimate, s.state); goal != relax.Never {
		if p := newPlanner(h.proof.Model); len(p.plan(s.estimate, p.passed, goal)) > longPlan {
			return 250 * time.Millisecond
		}
	}
	return 900 * time.Millisecond
}

// usualTime is the time for which the shares of a search are set. With more, proofs get more.
const usualTime = 30 * time.Second

// A hunt is one search in progress. The first of its goroutines to learn the answer ends it.
type hunt struct {
	*puzzle
	root     *flat.Memory
	progress *progress
	feats    *feats

	mu     sync.Mutex
	result Result
}

// search looks for the shortest win that it can find from a state.
func (p *puzzle) search(ctx context.Context, root *flat.Memory, report func(Reach)) Result {
	start, h := time.Now(), p.newHunt(root)
	h.findAndPolish(ctx, report)
	// Polishing cannot mend a bad order of the big steps, but another search may hit on a better one.
	if took := time.Since(start); len(h.result.actions) > longWalkthrough && !h.result.Shortest && took < timeLeft(ctx)/2 {
		second := p.newHunt(root)
		if second.findAndPolish(limited(ctx, took*3/2), nil); second.result.Verdict == Winnable {
			h.offer(second.result)
		}
	}
	if h.result.Verdict == Winnable {
		h.result.actions = h.newSpace(root, withDice).reword(h.result.actions)
	}
	h.result.Singly = p.relevance.clocked && p.world.Parser != world.Exact
	h.result.Dice, h.result.Reach = p.relevance.dice, h.progress.reach(p.world)
	return h.result
}

const longWalkthrough = 250

func (h *hunt) findAndPolish(ctx context.Context, report func(Reach)) {
	if h.find(ctx, report, true); h.result.Verdict == Winnable && !h.result.Shortest {
		h.polish(limited(ctx, timeLeft(ctx)*3/4)) // the rest is for rewording and replaying
	}
}

// judge only asks whether there is a win from a state.
func (p *puzzle) judge(ctx context.Context, root *flat.Memory) Verdict {
	h := p.newHunt(root)
	h.find(ctx, nil, false)
	return h.result.Verdict
}

func (p *puzzle) newHunt(root *flat.Memory) *hunt {
	return &hunt{puzzle: p, root: root, progress: newProgress(p.world), feats: &feats{byFact: map[relax.Node]feat{}}}
}

// find runs explorers on all cores but one, which looks for a proof before it joins them.
func (h *hunt) find(ctx context.Context, report func(Reach), wantShortest bool) {
	first := h.newSpace(h.root, 0)
	if first.state.Status() != world.Playing || first.hopeless() {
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
		workers.Go(func() { h.explore(exploring, h.newExplorer(), stop) })
	}
	left, surveying := timeLeft(ctx), exploring
	if wantShortest {
		surveying = ctx
	}
	glance := h.surveyTime(first)
	if h.prove(surveying, min(glance, left*2/3), true) {
		stop()
	}
	if exploring.Err() == nil {
		x := h.newExplorer()
		if h.explore(limited(exploring, left/2), x, stop); h.prove(exploring, min(left/10, 4*glance*max(1, left/usualTime)), false) {
			stop()
		}
		h.explore(exploring, x, stop)
	}
	// Explorers stop early only if their guide sees no way at all, and then a proof is all that is left.
	h.prove(exploring, timeLeft(exploring), false)
	stop()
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

func (h *hunt) newExplorer() *explorer {
	return newExplorer(h.newSpace(h.root, withDice|withScore), h.progress, h.feats)
}

func (h *hunt) explore(ctx context.Context, x *explorer, stop func()) {
	actions := x.run(ctx)
	if h.progress.note(x.space); actions != nil {
		h.offer(Result{Verdict: Winnable, actions: actions})
		stop()
	}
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
	switch h.progress.note(v.space); {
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
