package solve

import (
	"math"

	"adit/internal/relax"
	"adit/world"
)

// revise goes back to where a fact was easiest to bring about, sees to it there, and takes the same strides again,
// as a player does with an old save. It reports whether that has led back to the start of the mishap, or into it.
func (x *explorer) revise(m *mishap, fact relax.Node) bool {
	const shortestReach, doublings = 16, 5
	base := m.start.at.before(shortestReach << x.random.IntN(doublings))
	earlier := m.start.since(base.length)
	strides := append(earlier, m.strides...)
	at, found := x.easiestPoint(base, strides, fact)
	if !found {
		return false
	}
	point := base.length + int32(at)
	last := m.start.at.before(m.start.at.length - point)
	x.resume(last)
	for _, s := range strides[last.length-base.length : at] {
		x.do(s.action)
	}
	return x.arrive() && x.errand(fact, 0) && x.outlook.Holds(fact) && x.follow(earlier[min(at, len(earlier)):])
}

// easiestPoint looks back along some strides for the one before which a fact cost least, until that stops falling.
func (x *explorer) easiestPoint(base *trail, strides []stride, fact relax.Node) (at int, found bool) {
	const patience, sampling = 8, 4
	x.load(base.snapshot)
	marks := make([]world.Mark, len(strides))
	for i, s := range strides {
		marks[i] = x.state.Mark()
		x.try(s.action)
	}
	for i, lowest := len(strides)-1, math.MaxInt; i >= 0 && lowest > relax.DeedWeight && (!found || at-i <= patience); i-- {
		if !found && i%sampling != 0 && i < len(strides)-patience {
			continue
		}
		x.state.Rollback(marks[i])
		if x.spare.From(x.state, false); x.spare.Reached(fact) && x.spare.Cost(fact) > 0 && x.spare.Cost(fact) < lowest {
			at, lowest, found = i, x.spare.Cost(fact), true
		}
	}
	return at, found
}
