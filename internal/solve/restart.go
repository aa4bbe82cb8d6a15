package solve

import "adit/internal/relax"

// A guided archive that has stopped getting nearer is likely full of doomed states. The explorer then
// starts another, and most often sees first to a fact that the last line of play lacked and some other had.

// startOver begins a new guided archive, and reports whether there is any hope.
func (x *explorer) startOver() bool {
	var opening []stride
	if x.nearest != nil && x.nearest.best != nil {
		x.planner.focus, opening = x.chooseOpening()
	}
	if x.nearest = newArchive(true); x.widest == nil || x.widest.full() || x.percent(20) {
		x.widest = newArchive(false)
	}
	for deed := range x.experience.lessons {
		if x.percent(10) { // some are wrong
			x.experience.lessons[deed] = nil
		}
	}
	copy(x.planner.lessons, x.experience.lessons)
	x.planner.doubt(x.experience.distrust, x.curiosity.ever)
	x.planner.byFacts = x.percent(70)
	x.curiosity.forget()
	x.resume(&trail{known: newNodeSet(x.guide.Model)})
	for x.arrive() && len(opening) > 0 && x.do(opening[0].action) < failed {
		opening = opening[1:]
	}
	return x.nearest.best != nil
}

// chooseOpening returns a fact to see to first, or Never, and the strides to start with.
func (x *explorer) chooseOpening() (focus relax.Node, opening []stride) {
	if x.percent(70) {
		focus = x.rareFeat()
	}
	switch best := x.nearest.best; {
	case focus != relax.Never && x.percent(80):
		opening = x.feats.of(focus).trail.since(0)
	case x.percent(70):
		opening = best.since(0)[:x.random.Int32N(best.length+1)]
	}
	return focus, opening
}

// rareFeat draws a fact that the best trail still needs and that has seldom been brought about, or Never.
func (x *explorer) rareFeat() (rare relax.Node) {
	x.resume(x.nearest.best)
	lowest := 0.0
	for _, n := range x.outlook.plan {
		times := x.feats.of(n).times
		if x.known.has(n) || times == 0 {
			continue
		}
		if lot := x.random.ExpFloat64() * float64(times); rare == relax.Never || lot < lowest {
			rare, lowest = n, lot
		}
	}
	return rare
}
