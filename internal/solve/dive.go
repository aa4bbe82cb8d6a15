package solve

import "adit/internal/relax"

// dive follows the relaxed plan for as long as that brings the win nearer.
func (x *explorer) dive() {
	const mostSetbacks = 5
	for lowest, setbacks := x.outlook.level, 0; setbacks < mostSetbacks && len(x.outlook.plan) > 0 && x.won == nil; {
		start := x.bookmark()
		alive := x.errand(x.helpfulAim(), mostRepairs)
		if setbacks++; alive && x.outlook.level < lowest {
			lowest, setbacks = x.outlook.level, 0
		} else if !alive || x.outlook.level >= start.outlook.level && x.percent(60) {
			x.backTo(start) // what brought nothing is mostly taken back, since time is short in many games
		}
		start.release()
	}
}

// helpfulAim picks a step of the relaxed plan, most often a near one or the frontier.
func (x *explorer) helpfulAim() relax.Node {
	const mostRivals = 6
	o, best := x.outlook, relax.Never
	if o.frontier != relax.Never && x.percent(20) {
		return o.frontier
	}
	for range 1 + x.random.IntN(mostRivals) {
		if n := o.plan[x.random.IntN(len(o.plan))]; best == relax.Never || o.Cost(n) < o.Cost(best) {
			best = n
		}
	}
	return best
}
