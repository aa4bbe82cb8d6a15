package solve

import (
	"adit/internal/relax"
	"adit/world/verb"
)

// curiosity picks errands that no plan asks for, since the relaxed model often sees a short cut that is not there.
type curiosity struct {
	aims     []relax.Node
	attempts []int32 // by node
	attained nodeSet // since the last restart
	ever     nodeSet
}

func newCuriosity(s *space) curiosity {
	c := curiosity{attempts: make([]int32, s.guide.Len()), attained: newNodeSet(s.guide.Model), ever: newNodeSet(s.guide.Model)}
	for _, d := range s.guide.Deeds {
		if d.Acts && !s.repertory.junk[d.Action.Thing] && (d.Trigger != nil || d.Action.Verb != verb.Drop) && !isWalk(&d) {
			c.aims = append(c.aims, d.Node)
		}
	}
	for n, f := range s.guide.Facts {
		if f.Relation == relax.Is || f.Relation == relax.Here || f.Relation == relax.IsNot && f.Value == 0 {
			c.aims = append(c.aims, n)
		}
	}
	return c
}

func (c *curiosity) note(known nodeSet) {
	c.attained.merge(known)
	c.ever.merge(known)
}

func (c *curiosity) forget() {
	clear(c.attempts)
	clear(c.attained)
}

// digress does a few things off the plan, and reports whether the excursion can go on.
func (x *explorer) digress() bool {
	const mostDigressions = 3
	blindly := max(40, 100-len(x.curiosity.aims)) // a model with few aims knows little of its game
	for range 1 + x.random.IntN(mostDigressions) {
		if wandering := x.percent(blindly); wandering && !x.wander() || !wandering && !x.errand(x.curiousAim(), mostRepairs) {
			return false
		}
	}
	return true
}

// curiousAim picks any fact or deed, most often a near one that has seldom been tried and never come off.
func (x *explorer) curiousAim() relax.Node {
	const candidates, mostLooks, nearby, stale = 16, 200, 4, 8
	c, best, lowest := &x.curiosity, relax.Never, 0
	for found, looks := 0, 0; found < candidates && looks < mostLooks && len(c.aims) > 0; looks++ {
		n := c.aims[x.random.IntN(len(c.aims))]
		if !x.outlook.open(n) {
			continue
		}
		found++
		price := (x.outlook.Cost(n) + nearby) * int(1+c.attempts[n])
		if d := x.guide.Deed(n); c.attained.has(n) || d != nil && (d.Trigger == nil || x.runs[d.Trigger.Index] > 0) {
			price *= stale
		}
		if best == relax.Never || price < lowest {
			best, lowest = n, price
		}
	}
	c.attempts[best]++
	return best
}
