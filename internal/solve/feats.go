package solve

import (
	"sync"

	"adit/internal/relax"
)

// feats is how facts have been brought about. The explorers of one search share it, and read only the way of its trails.
type feats struct {
	mu     sync.Mutex
	byFact map[relax.Node]feat
}

type feat struct {
	times int
	trail *trail // the plainest of late
}

// note records the facts that hold at the end of a trail and had not held before it.
func (fs *feats) note(t *trail, holding []relax.Node) {
	const turnover = 8
	fs.mu.Lock()
	defer fs.mu.Unlock()
	for _, n := range holding {
		if t.parent.known.has(n) {
			continue
		}
		f := fs.byFact[n]
		if f.times++; f.trail == nil || isPlainer(t, f.trail) || f.times%turnover == 0 {
			f.trail = t
		}
		fs.byFact[n] = f
	}
}

func (fs *feats) of(fact relax.Node) feat {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	return fs.byFact[fact]
}
