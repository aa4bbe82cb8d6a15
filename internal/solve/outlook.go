package solve

import (
	"math"
	"slices"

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

// lookAhead works out the outlook of the present state, and reports whether a win may still be possible.
func (x *explorer) lookAhead() bool {
	o := x.planner.spareOutlook()
	x.outlook, o.plan, o.level, o.frontier = o, o.plan[:0], 0, relax.Never
	goals, base := x.nextGoals(o.Estimate)
	if goals == nil {
		clear(o.needed)
		return x.guide.Vague
	}
	nodes := x.planner.plan(o.Estimate, o.needed, goals...)
	for _, n := range nodes {
		f := x.guide.Fact(n)
		if f != nil && !x.curiosity.ever.has(n) && (o.frontier == relax.Never || o.Cost(n) < o.Cost(o.frontier)) {
			o.frontier = n
		}
		if slices.Contains(goals, n) || f != nil && !x.isPosition(f) {
			o.plan = append(o.plan, n)
		}
	}
	o.level = base + x.levelOf(o.Estimate, nodes, x.planner.byFacts)
	return true
}

// deedsLeft is the level of a state that is only being tried out, and whether it has any hope.
func (x *explorer) deedsLeft() (level, bool) {
	goals, base := x.nextGoals(x.spare)
	if goals == nil {
		return 0, x.guide.Vague
	}
	return base + x.levelOf(x.spare, x.planner.plan(x.spare, x.planner.passed, goals...), false), true
}

// nextGoals estimates the present state. It returns what to plan for, or nil, and the level of having done it.
func (x *explorer) nextGoals(e *relax.Estimate) (goals []relax.Node, base level) {
	const afar = 1000 // worse than any state that has seen to the focus
	goal := x.guide.cheapestGoal(e, x.state)
	if goal == relax.Never {
		return nil, 0
	}
	goals = x.planner.goals[:0]
	for _, n := range x.planner.focus {
		switch {
		case x.known.has(n) || e.Holds(n):
		case e.Reached(n):
			goals, base = append(goals, n), max(base, afar)
		default:
			base = 2 * afar
		}
	}
	if len(goals) == 0 {
		goals = append(goals, goal)
	}
	x.planner.goals = goals
	return goals, base
}

// levelOf measures a plan, and adds for what makes it harder than it looks.
func (x *explorer) levelOf(e *relax.Estimate, plan []relax.Node, byFacts bool) (l level) {
	const tooLate, reckless = 10, 30 // to heed a lesson; to walk into a hazard
	for _, n := range plan {
		f, d := x.guide.Fact(n), x.guide.Deed(n)
		if byFacts && f != nil && !x.known.has(n) || !byFacts && d != nil && !isWalk(d) {
			l++
		}
		if f != nil && f.Column.Type == flat.Number {
			l += level(math.Ceil(math.Sqrt(float64(gap(f, x.state.Memory())))))
		}
		if n == x.guide.Hazard && x.planner.wary {
			l += reckless
		}
		for _, lesson := range x.planner.lessons[n] {
			if !e.Reached(lesson) {
				l += tooLate
			}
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
