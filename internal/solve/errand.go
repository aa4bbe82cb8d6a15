package solve

import (
	"slices"

	"adit/internal/relax"
)

// The relaxed model forgets that the player is in one place at a time and has
// only two hands. An errand puts that back, a leg at a time: it fetches what a
// deed needs, makes room for it, walks to where the deed is done, and does it.
const (
	mostLegs    = 10 // of one errand, each ending in a fresh estimate
	mostRepairs = 4
)

// leg is how far one stretch of an errand got.
type leg uint8

const (
	stuck   leg = iota // nothing more can be done toward the aim
	partway            // something was done, and the state must be estimated again
	reached
	over // the game has ended
)

// asPart is the outcome of a stretch that was only the first part of another.
func (l leg) asPart() leg {
	if l == reached {
		return partway
	}
	return l
}

// errand works toward a fact or a deed, with so many repairs at most, and reports whether the excursion can go on.
func (x *explorer) errand(aim relax.Node, repairs int) bool {
	passed := append(make([]fingerprint, 0, mostLegs+1), x.lens.fingerprint(x.state))
	for legs := 0; legs < tune("legs", 20) && x.outlook.open(aim) && x.won == nil; legs++ {
		start := x.bookmark()
		defer start.release()
		result, trouble := x.leg(aim)
		x.traceLeg(aim, start, result, trouble)
		now := x.lens.fingerprint(x.state)
		circling := !trouble && result == partway && slices.Contains(passed, now)
		passed = append(passed, now)
		switch {
		case (trouble || circling) && repairs > 0 && x.repair(start, result, circling):
			legs, repairs, passed = legs-1, repairs-1, passed[:0]
			continue
		case circling:
			x.blameAll()
			x.backTo(start)
			return true
		}
		if trouble {
			x.blameAll()
		}
		if result != partway || trouble && x.percent(tune("quit", 70)) {
			return result != over
		}
	}
	return x.won == nil
}

// leg takes one stretch toward an aim, and reports whether anything went wrong.
func (x *explorer) leg(aim relax.Node) (result leg, trouble bool) {
	length, gambles, cost := x.length(), x.gambles, x.outlook.Cost(aim)
	x.pursuit, x.repairs.suspects = pursuit{began: length}, x.repairs.suspects[:0]
	if result = x.achieve(aim, nil); result != over && x.length() != length && !x.arrive() {
		result = over
	}
	p, o := &x.pursuit, x.outlook
	helped := x.fulfils(p, o.Estimate) || o.Reached(aim) && o.Cost(aim) < cost
	if result == over || !helped {
		x.repairs.blame(p.deed)
		return result, true
	}
	x.repairs.trust(p.deed)
	if len(p.ways) > 0 {
		x.repairs.trust(p.ways[len(p.ways)-1])
	}
	return result, x.gambles > gambles && x.percent(tune("dang", 70))
}

// fulfils reports whether the present state, which has been estimated, has what a pursuit was for.
// A fact may be used up as soon as it holds, and a number may need many steps.
func (x *explorer) fulfils(p *pursuit, e *relax.Estimate) bool {
	hope := x.guide.Fact(p.hope)
	return hope == nil || e.Holds(p.hope) || e.Holds(p.purpose) || gap(hope, x.state.Memory()) < p.gap
}

// repair tries to get past a leg that has gone wrong or round in a circle, and reports
// whether the errand can go on. If not, the excursion is left where the leg ended.
func (x *explorer) repair(start bookmark, result leg, circling bool) bool {
	if x.won != nil {
		return false
	}
	end := x.bookmark()
	defer end.release()
	m := &mishap{x.pursuit, start, x.since(start.length()), result != over && x.fulfils(&x.pursuit, x.outlook.Estimate), slices.Clone(x.repairs.suspects)}
	if x.backTo(start); x.percent(tune("imit", 70)) && x.imitate(m.chain) || !circling && x.won == nil && x.cure(m) {
		return true
	}
	x.backTo(end)
	x.pursuit = m.pursuit
	return false
}

// cure acts on the diagnosis of a mishap, and reports whether the leg is worth another try.
func (x *explorer) cure(m *mishap) bool {
	facts, d := x.diagnose(m)
	for _, f := range facts {
		if tracing {
			println("   REMEDY", x.name(f.fact), d)
		}
	}
	switch x.backTo(m.start); d {
	case badLuck: // a turn's delay may change the dice
		return len(x.repertory.idle) > 0 && x.do(x.repertory.idle[0]) == changed && x.arrive()
	case baffling:
		return false
	case proven:
		if r := facts[0]; x.revise(m, r.fact) {
			x.repairs.credit(r)
			if o := m.start.outlook; o.open(r.fact) {
				x.repairs.habits[m.deed] = x.repairs.habits[m.deed].with(r.fact)
			}
			return true
		} else if !m.start.outlook.Reached(r.fact) && m.start.known.has(r.fact) {
			x.repairs.regrets[m.deed] = r.fact
		}
		return false
	}
	if len(facts) > 1 || x.percent(tune("gback", 30)) {
		x.resume(m.start.at.before(1 << x.random.IntN(6)))
	}
	return !slices.ContainsFunc(facts, func(r remedy) bool { return !x.errand(r.fact, 0) })
}

func (x *explorer) blameAll() {
	x.repairs.blame(x.pursuit.deed)
	for _, n := range x.pursuit.ways {
		if tune("chain", 1) == 1 {
			x.repairs.blame(n)
		}
	}
}
