package solve

import (
	"math"
	"math/rand/v2"

	"adit/internal/relax"
	"adit/world"
	"adit/world/flat"
	"adit/world/verb"
)

// A level is how far a state seems to be from a win. Lower is better.
type level int32

// An outlook is what the relaxed model makes of one state.
type outlook struct {
	*relax.Estimate
	plan      []relax.Node // the facts still needed, by the relaxed plan
	needed    nodeSet      // all nodes of that plan
	level     level
	frontier  relax.Node // the nearest fact of the plan that has never held
	bookmarks int        // it is not reused while there are any
}

// open reports whether a node is within reach, and does not hold yet.
func (o *outlook) open(n relax.Node) bool { return o.Reached(n) && o.Cost(n) > 0 }

// A planner keeps what outlooks are made with.
type planner struct {
	model    *relax.Model
	weights  []int32
	outlooks []*outlook
	// A level counts the deeds of a plan or, if this is set, its facts that are new to the trail.
	// Then an errand that must later be walked back does not look like a loss.
	byFacts bool
	focus   relax.Node
	regrets map[relax.Node]relax.Node
	urgency []level
	nodes   []relax.Node // scratch
	passed  nodeSet      // scratch
}

func newPlanner(s *space) planner {
	return planner{model: s.guide.Model, weights: s.guide.NewEstimate().Weights, urgency: make([]level, s.guide.Len()), passed: newNodeSet(s.guide.Model)}
}

// shuffle weighs the deeds anew, so that plans take other ways, and shun the deeds that have failed.
func (p *planner) shuffle(random *rand.Rand, distrust []int32) {
	for n, d := range distrust {
		if n > int(relax.Always) && (d > 0 || p.weights[n] <= mostDistrust) && p.model.Fact(relax.Node(n)) == nil {
			p.weights[n] = random.Int32N(1 + d)
		}
	}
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
			p.weights[n] = min(letdowns[n], int32(tune("dcap", mostDoubt)))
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

// plan marks the nodes by which an estimate reaches a goal, and returns those that do not hold yet.
func (p *planner) plan(e *relax.Estimate, goal relax.Node, marked nodeSet) []relax.Node {
	clear(marked)
	nodes, open := append(p.nodes[:0], goal), 0
	for i := 0; i < len(nodes); i++ {
		if n := nodes[i]; !marked.has(n) {
			if marked.add(n); e.Cost(n) > 0 {
				nodes = e.Supports(nodes, n)
				nodes[open], open = n, open+1
			}
		}
	}
	p.nodes = nodes
	return nodes[:open]
}

// lookAhead works out the outlook of the present state, and reports whether a win may still be possible.
func (x *explorer) lookAhead() bool {
	o := x.planner.spareOutlook()
	x.outlook, o.plan, o.level, o.frontier = o, o.plan[:0], 0, relax.Never
	goal := x.guide.cheapestGoal(o.Estimate, x.state)
	if goal == relax.Never {
		clear(o.needed)
		return x.guide.Vague
	}
	goal, base := x.aim(o.Estimate, goal)
	nodes := x.planner.plan(o.Estimate, goal, o.needed)
	for _, n := range nodes {
		f := x.guide.Fact(n)
		if f != nil && !x.curiosity.ever.has(n) && (o.frontier == relax.Never || o.Cost(n) < o.Cost(o.frontier)) {
			o.frontier = n
		}
		if n == goal || f != nil && !x.isPosition(f) {
			o.plan = append(o.plan, n)
		}
	}
	o.level = base + x.levelOf(o.Estimate, nodes, x.planner.byFacts)
	return true
}

// deedsLeft is the level of a state that is only being tried out, and whether it has any hope. Its estimate is left in x.spare.
func (x *explorer) deedsLeft() (level, bool) {
	goal := x.guide.cheapestGoal(x.spare, x.state)
	if goal == relax.Never {
		return 0, x.guide.Vague
	}
	goal, base := x.aim(x.spare, goal)
	return base + x.levelOf(x.spare, x.planner.plan(x.spare, goal, x.planner.passed), false), true
}

func (x *explorer) levelOf(e *relax.Estimate, plan []relax.Node, byFacts bool) (l level) {
	for _, n := range plan {
		f, d := x.guide.Fact(n), x.guide.Deed(n)
		if byFacts && f != nil && !x.known.has(n) || (!byFacts || both) && d != nil && !isWalk(d) {
			l++
		}
		if f != nil && f.Column.Type == flat.Number {
			l += level(math.Ceil(math.Sqrt(float64(gap(f, x.state.Memory())))))
		}
		l += x.planner.urgency[n]
		if d != nil && x.planner.regrets[n] != relax.Never && !e.Reached(x.planner.regrets[n]) {
			l += level(tune("regret", 10))
		}
	}
	if x.world.Parser != world.TwoWord { // there the score is only the treasures, which the plan counts
		l -= level(x.state.Score())
	}
	return l
}

// gap is how far a number is from what a fact wants it to be.
func gap(f *relax.Fact, m *flat.Memory) uint {
	difference := m.Number(f.Column, int(f.Object)) - int(f.Value)
	if f.Relation == relax.Above {
		difference--
	}
	return uint(max(difference, -difference))
}

func isWalk(d *relax.Deed) bool { return d.Trigger == nil && d.Action.Verb == verb.Go }

var both = tune("both", 0) == 1

func (x *explorer) aim(e *relax.Estimate, goal relax.Node) (relax.Node, level) {
	switch focus := x.planner.focus; {
	case focus == relax.Never || x.known.has(focus) || e.Holds(focus):
		return goal, 0
	case e.Reached(focus):
		return focus, 1000
	}
	return goal, 2000
}
