package solve

import (
	"slices"

	"adit/internal/relax"
)

// A guided archive that has stopped getting nearer is likely full of doomed states. The explorer then
// starts another, and most often sees first to a fact that the last line of play lacked. If that
// comes off, the fact stays in focus, so the hard parts of a game come to be done before the easy ones.

// startOver begins a new guided archive, and reports whether there is any hope.
func (x *explorer) startOver() bool {
	var opening []stride
	if x.nearest != nil && x.nearest.best != nil {
		opening = x.refocus(x.nearest.best)
	}
	if x.nearest = newArchive(true); x.widest == nil || x.widest.full() || x.percent(20) {
		x.widest = newArchive(false)
	}
	clear(x.leads)
	for deed := range x.experience.lessons {
		if x.percent(10) { // some are wrong
			x.experience.lessons[deed] = nil
		}
	}
	copy(x.planner.lessons, x.experience.lessons)
	x.planner.doubt(x.experience.distrust, x.curiosity.ever)
	// Each of these leads the way in some games, and misleads in others.
	x.planner.byFacts, x.planner.wary, x.probing = x.percent(60), x.percent(50), x.percent(80) && len(x.repertory.idle) > 0
	x.curiosity.forget()
	x.resume(&trail{known: newNodeSet(x.guide.Model)})
	for x.arrive() && len(opening) > 0 && x.do(opening[0].action) < failed {
		opening = opening[1:]
	}
	return x.nearest.best != nil
}

// refocus chooses what to see to first after a trail has stalled, and returns the strides to start with.
func (x *explorer) refocus(stalled *trail) (opening []stride) {
	kept := slices.DeleteFunc(x.planner.focus, func(n relax.Node) bool { return !stalled.known.has(n) || x.percent(15) })
	someOfIt := stalled.since(0)[:x.random.Int32N(stalled.length+1)]
	x.planner.focus = nil
	if x.percent(15) {
		return someOfIt
	}
	lacked := x.lacking(stalled)
	if x.planner.focus = kept; lacked != relax.Never {
		x.planner.focus = append(x.planner.focus, lacked)
	}
	switch feat := x.feats.of(lacked).trail; {
	case feat != nil && x.percent(60):
		return feat.since(0)
	case x.percent(30) || len(x.planner.focus) == 0 && x.percent(90):
		return someOfIt
	}
	return stalled.upTo(kept).since(0)
}

// lacking draws a fact that a trail still needs, and that has seldom or never been brought about. It may find none.
func (x *explorer) lacking(t *trail) relax.Node {
	x.resume(t)
	untried := x.outlook.frontier != relax.Never && x.percent(35)
	return x.draw(func(n relax.Node) int {
		switch {
		case x.known.has(n) || !slices.Contains(x.outlook.plan, n):
			return 0
		case untried && !x.curiosity.ever.has(n):
			return 1
		case untried:
			return 0
		}
		return x.feats.of(n).times
	})
}
