package solve

import (
	"sync"

	"adit/world"
)

// progress is what the goroutines of one search have reached between them.
type progress struct {
	mu      sync.Mutex
	visited []bool // by ID
	ran     []bool // by rule
}

func newProgress(w *world.World) *progress {
	return &progress{visited: make([]bool, w.Len()+1), ran: make([]bool, len(w.Reactions))}
}

// note adds what a space has reached.
func (p *progress) note(s *space) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, runs := range s.runs {
		p.ran[i] = p.ran[i] || runs > 0
	}
	for _, id := range s.visited {
		p.visited[id] = true
	}
	s.visited = s.visited[:0]
}

// Reach is how much of a world a search has been through.
type Reach struct {
	Places, Rules int // how many there are
	Unvisited     []world.ID
	Unrun         []*world.Reaction
}

func (p *progress) reach(w *world.World) Reach {
	p.mu.Lock()
	defer p.mu.Unlock()
	r := Reach{Rules: len(w.Reactions)}
	for id := range w.All() {
		if w.Kind(id) == world.Location {
			if r.Places++; !p.visited[id] {
				r.Unvisited = append(r.Unvisited, id)
			}
		}
	}
	for i, reaction := range w.Reactions {
		// The search leaves out the commands of rules that only print.
		if !p.ran[i] && acts(reaction) {
			r.Unrun = append(r.Unrun, reaction)
		} else if !p.ran[i] {
			r.Rules--
		}
	}
	return r
}
