package solve

import (
	"math"
	"slices"

	"adit/internal/relax"
	"adit/world"
)

// repair tries to get past a leg that has gone wrong, and reports whether the
// errand can go on. If not, the excursion is left where the leg ended.
func (x *explorer) repair(start bookmark, result leg) bool {
	end := x.bookmark()
	defer end.release()
	onlyDanger := result != over && x.fulfils(&x.pursuit, x.outlook.Estimate)
	m := &mishap{x.pursuit, start, x.since(start.length()), onlyDanger, slices.Clone(x.experience.suspects)}
	if cure := x.diagnose(m); len(cure) == 1 && x.applyOne(m, cure[0]) || len(cure) > 1 && x.applySeveral(m, cure) {
		return true
	}
	x.backTo(end)
	return false
}

func (x *explorer) applyOne(m *mishap, r remedy) bool {
	if x.revise(m, r.fact) {
		x.experience.credit(r)
		return true
	}
	if !m.start.outlook.Reached(r.fact) && m.start.known.has(r.fact) { // it was thrown away for good
		x.experience.lessons[m.deed] = []relax.Node{r.fact}
	}
	return false
}

func (x *explorer) applySeveral(m *mishap, cure []remedy) bool {
	var facts []relax.Node
	for _, r := range cure {
		facts = append(facts, r.fact)
	}
	x.experience.lessons[m.deed] = facts
	x.resume(m.start.at.before(1 << x.random.IntN(6)))
	return !slices.ContainsFunc(facts, func(n relax.Node) bool { return !x.errand(n, 0) })
}

// revise goes back to where a fact was easiest to bring about, sees to it there, and takes the same strides again,
// as a player does with an old save. It reports whether that has led back to the start of the mishap, or into it.
func (x *explorer) revise(m *mishap, fact relax.Node) bool {
	const shortestReach, doublings = 16, 5
	base := m.start.at.before(shortestReach << x.random.IntN(doublings))
	earlier := m.start.since(base.length)
	strides := slices.Concat(earlier, m.strides)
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
	return x.arrive() && x.seeTo(fact) && x.follow(earlier[min(at, len(earlier)):])
}

// seeTo is the errand of a revision. It may need repairs in its turn, but those may not.
func (x *explorer) seeTo(fact relax.Node) bool {
	repairs, within := 0, x.revising
	if !within && x.percent(50) {
		repairs = mostRepairs / 2
	}
	x.revising = true
	defer func() { x.revising = within }()
	return x.errand(fact, repairs) && x.outlook.Holds(fact)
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

// follow takes strides from another line of play, walking to where each belongs. It reports whether there is still hope.
func (x *explorer) follow(strides []stride) bool {
	for i, s := range strides {
		if x.state.Here() != s.site && (!x.lookAhead() || !x.errand(x.guide.Place(s.site), 0) || x.state.Here() != s.site) {
			return false
		}
		if x.do(s.action) >= failed || (x.state.Here() == s.site || i == len(strides)-1) && !x.arrive() {
			return false
		}
	}
	return true
}
