package solve

import (
	"slices"

	"adit/internal/relax"
)

// The cheapest relaxed plan may lean on a deed that cannot serve, such as wearing
// glasses to see under water. The way round is to shun that deed and plan again.

// A shunning is a deed that has been made dear for a while, and its weight before that.
type shunning struct {
	deed   relax.Node
	weight int32
}

const shunnedWeight = 200

// shun makes plans do without a deed if they can, and reports whether that is new.
func (p *planner) shun(deed relax.Node) bool {
	if deed == relax.Never || p.weights[deed] == shunnedWeight {
		return false
	}
	p.shunned, p.weights[deed] = append(p.shunned, shunning{deed, p.weights[deed]}), shunnedWeight
	return true
}

// pardon ends all shunnings but the first so many.
func (p *planner) pardon(keep int) {
	for _, s := range p.shunned[keep:] {
		p.weights[s.deed] = s.weight
	}
	p.shunned = p.shunned[:keep]
}

// replan takes back a leg whose deed has just been shunned, and reports whether there is another way to an aim.
func (x *explorer) replan(start bookmark, aim relax.Node) bool {
	x.backTo(start)
	x.lookAhead()
	return x.outlook.Cost(aim) < shunnedWeight || start.outlook.Cost(aim) >= shunnedWeight
}

// detour works toward a step of the plan without one of the deeds that lead to it. It reports whether the excursion can go on.
func (x *explorer) detour() bool {
	aim := x.outlook.frontier
	if aim == relax.Never || x.percent(30) {
		aim = x.helpfulAim()
	}
	defer x.planner.pardon(len(x.planner.shunned))
	deeds := slices.DeleteFunc(x.planner.plan(x.outlook.Estimate, x.planner.passed, aim), func(n relax.Node) bool {
		return x.guide.Deed(n) == nil || isWalk(x.guide.Deed(n))
	})
	if len(deeds) > 0 {
		x.planner.shun(deeds[x.random.IntN(len(deeds))])
	}
	return x.lookAhead() && x.errand(aim, mostRepairs)
}
