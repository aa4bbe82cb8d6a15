package solve

import (
	"slices"

	"adit/world"
)

// The last strides of a trail that tidy looks at: at least the first, and up to the second to meet a tidy one.
const fewestTidied, mostTidied = 30, 100

// An effort is a stride, and whether it changed a feature when it was first taken.
type effort struct {
	stride
	tells bool
}

// tidy leaves out each stride of a trail that neither its level nor one feature needs, and files the new way.
// Excursions pick up idle strides, and those use up the clocks and spoil things that are needed later.
func (x *explorer) tidy(t *trail, keep feature) {
	t.tidied = true
	base := t.before(fewestTidied)
	for !base.tidied && base.parent != nil && t.length-base.length < mostTidied {
		base = base.parent
	}
	x.resume(base)
	var efforts []effort
	for _, s := range t.since(base.length) {
		before := x.lens.fingerprint(x.state)
		x.try(s.action)
		efforts = append(efforts, effort{s, x.lens.fingerprint(x.state) != before})
	}
	count, here, slack := len(efforts), x.state.Here(), x.lens.slack(x.state)
	deeds, _ := x.deedsLeft()
	asGood := func() bool {
		if x.state.Here() != here || x.lens.slack(x.state) < slack || keep != (feature{}) && !slices.Contains(x.lens.details(x.state), keep) {
			return false
		}
		left, hopeful := x.deedsLeft()
		return hopeful && left <= deeds && (t.danger || !x.inDanger())
	}
	x.load(base.snapshot)
	for i := 0; i < len(efforts); {
		mark := x.state.Mark()
		rest, alive := x.repeat(efforts[i+1:])
		needless := alive && asGood()
		if x.state.Rollback(mark); needless {
			efforts = append(efforts[:i], rest...)
		} else {
			x.tryTyping(efforts[i].action)
			i++
		}
	}
	if len(efforts) == count {
		return
	}
	x.resume(base)
	for i, e := range efforts {
		if x.do(e.action) >= failed || (x.world.Kind(e.action.Thing) != world.Passage || i == len(efforts)-1) && !x.arrive() {
			return
		}
		x.at.tidied = true
	}
}

// repeat makes those efforts that still make sense, and returns them unless the game ends.
// So leaving out a step also leaves out what depends on it, and leaving out a move, the whole detour.
func (x *explorer) repeat(efforts []effort) (made []effort, alive bool) {
	before := x.lens.fingerprint(x.state)
	for _, e := range efforts {
		if x.state.Here() != e.site {
			continue
		}
		mark := x.state.Mark()
		result := x.tryTyping(e.action)
		switch after := x.lens.fingerprint(x.state); {
		case result >= failed:
			return nil, false
		case result == unchanged || e.tells && after == before:
			x.state.Rollback(mark)
		default:
			made, before = append(made, e), after
		}
	}
	return made, true
}
