package solve

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"
)

// polish shortens the win in rounds, on every core. A long walkthrough has more to lose, so it gets more time and more tries.
func (h *hunt) polish(ctx context.Context) {
	const (
		roundPerStep, timePerSquare = 1500 * time.Microsecond, 80 * time.Microsecond
		editsPerStep, stepsPerRetry = 60, 100
	)
	for start, barren := time.Now(), 0; ctx.Err() == nil; {
		actions := h.result.actions
		steps := len(actions)
		round := limited(ctx, min(time.Duration(steps)*roundPerStep, time.Second))
		var workers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				s := newShortener(h.newSpace(h.root, withDice), rand.New(rand.NewPCG(rand.Uint64(), 0)), actions)
				h.offer(Result{Verdict: Winnable, actions: s.shorten(round, editsPerStep*(steps+3))})
			})
		}
		if workers.Wait(); len(h.result.actions) == steps {
			barren++
		}
		if barren > steps/stepsPerRetry || time.Since(start) > 200*time.Millisecond+time.Duration(steps*steps)*timePerSquare {
			return
		}
	}
}
