package solve

import (
	"slices"

	"adit/internal/relax"
)

// The relaxed model forgets that the player is in one place at a time and has
// only two hands. An errand puts that back, a leg at a time: it fetches what a
// deed needs, makes room for it, walks to where the deed is done, and does it.
const (
	mostLegs    = 20 // of one errand, each ending in a fresh estimate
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
	defer x.planner.pardon(len(x.planner.shunned))
	passed := append(make([]fingerprint, 0, mostLegs+1), x.lens.fingerprint(x.state))
	for legs := mostLegs; legs > 0 && x.outlook.open(aim) && x.won == nil; legs-- {
		start := x.bookmark()
		defer start.release()
		result, trouble := x.leg(aim)
		if deed := x.pursuit.deed; trouble && repairs > 0 && x.won == nil {
			if x.repair(start, result) {
				legs, repairs, passed = legs+1, repairs-1, passed[:0]
				continue
			}
			if x.percent(40) && x.planner.shun(deed) {
				if !x.replan(start, aim) {
					return true
				}
				legs, repairs, passed = 2*mostLegs, repairs-1, passed[:0] // the other way is likely the longer
				continue
			}
		}
		now := x.lens.fingerprint(x.state)
		if !trouble && result == partway && slices.Contains(passed, now) { // it goes round in a circle
			x.experience.blame(x.pursuit.deed)
			x.backTo(start)
			return true
		}
		passed = append(passed, now)
		if result != partway || trouble && x.percent(70) {
			return result != over
		}
	}
	return x.won == nil
}

// leg takes one stretch toward an aim, and reports whether anything went wrong.
func (x *explorer) leg(aim relax.Node) (result leg, trouble bool) {
	length, gambles, cost := x.length(), x.gambles, x.outlook.Cost(aim)
	x.pursuit, x.experience.suspects = pursuit{began: length}, x.experience.suspects[:0]
	if result = x.achieve(aim, nil); result != over && x.length() != length && !x.arrive() {
		result = over
	}
	p, o := &x.pursuit, x.outlook
	helped := x.fulfils(p, o.Estimate) || o.Reached(aim) && o.Cost(aim) < cost
	if result == over || !helped {
		x.experience.blame(p.deed)
		return result, true
	}
	x.experience.trust(p.deed)
	return result, x.gambles > gambles && x.percent(70)
}

// fulfils reports whether the present state, which has been estimated, has what a pursuit was for.
// A fact may be used up as soon as it holds, and a number may need many steps.
func (x *explorer) fulfils(p *pursuit, e *relax.Estimate) bool {
	hope := x.guide.Fact(p.hope)
	return hope == nil || e.Holds(p.hope) || e.Holds(p.purpose) || gap(hope, x.state.Memory()) < p.gap
}
