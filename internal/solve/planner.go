package solve

import (
	"math/rand/v2"

	"adit/internal/relax"
)

// A planner keeps what outlooks are made with.
type planner struct {
	model    *relax.Model
	weights  []int32
	outlooks []*outlook
	shunned  []shunning

	// These stay the same for the life of a guided archive, so that its levels can be compared.
	focus   []relax.Node   // facts to bring about before all else
	lessons [][]relax.Node // by deed
	wary    bool           // a plan that walks into a hazard counts as a long one
	// A level counts the deeds of a plan or, if this is set, its facts that are new to the trail.
	// Then an errand that must later be walked back does not look like a loss.
	byFacts bool

	goals, nodes []relax.Node // scratch
	passed       nodeSet      // scratch
}

func newPlanner(m *relax.Model) planner {
	return planner{model: m, weights: m.NewEstimate().Weights, lessons: make([][]relax.Node, m.Len()), passed: newNodeSet(m)}
}

// shuffle weighs the deeds anew, so that plans take other ways and avoid the deeds that have failed.
func (p *planner) shuffle(random *rand.Rand, distrust []int32) {
	for _, d := range p.model.Deeds {
		p.weights[d.Node] = 1 + random.Int32N(2*relax.DeedWeight) + random.Int32N(1+distrust[d.Node])
	}
}

// doubt makes dear each fact at which dives have often ended, and that has never held.
// Plans then go another way if there is one, since it is likely a short cut that is not there.
func (p *planner) doubt(letdowns []int32, attained nodeSet) {
	const mostDoubt = 1000
	for n := range p.model.Facts {
		if p.weights[n] = 0; !attained.has(n) {
			p.weights[n] = min(letdowns[n], mostDoubt)
		}
	}
}

func (p *planner) spareOutlook() *outlook {
	for _, o := range p.outlooks {
		if o.bookmarks == 0 {
			return o
		}
	}
	o := &outlook{Estimate: p.model.NewEstimate(), needed: newNodeSet(p.model)}
	o.Weights, p.outlooks = p.weights, append(p.outlooks, o)
	return o
}

// plan marks the nodes by which an estimate reaches some goals, and returns those that do not hold yet.
func (p *planner) plan(e *relax.Estimate, marked nodeSet, goals ...relax.Node) []relax.Node {
	clear(marked)
	nodes, open := p.nodes[:0], 0
	nodes = append(nodes, goals...)
	for i := 0; i < len(nodes); i++ {
		if n := nodes[i]; !marked.has(n) {
			if marked.add(n); e.Cost(n) > 0 {
				nodes = append(e.Supports(nodes, n), p.lessons[n]...)
				nodes[open], open = n, open+1
			}
		}
	}
	p.nodes = nodes
	return nodes[:open]
}
