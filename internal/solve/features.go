package solve

import (
	"slices"

	"adit/internal/relax"
	"adit/world"
	"adit/world/attr"
)

// A feature is one cell of the state with one value, such as "the lamp is held".
type feature struct {
	cell, value int32
}

// A lens sees a state as its features. It leaves out the dice and the clocks, and blurs
// where a thing was dropped and the exact value of a large counter, unless a rule asks for just that.
type lens struct {
	places  []feature // the locations of things and persons, at the root
	others  []feature
	clocks  []int // the cells that run down
	notable map[feature]bool
	player  int32
	seen    []feature
}

const (
	elsewhere    = -1 // the blurred place of a thing that has been dropped
	largeCounter = 16
	shortTime    = 3  // turns; each of the last so many on a clock counts
	longTime     = 24 // turns; more than that on a clock is no better
)

func newLens(s *space) lens {
	w := s.world
	l := lens{notable: map[feature]bool{}, player: int32(w.Player)}
	dice, location := w.DiceCells(), w.Column(attr.Location)
	for _, cell := range s.cells {
		down, isClock := s.guide.Clocks[cell]
		id := world.ID(cell - location.Cell(1) + 1)
		switch start := (feature{int32(cell), s.root.Numbers[cell]}); {
		case down:
			l.clocks = append(l.clocks, cell)
		case isClock || slices.Contains(dice[:], cell):
		case id >= 1 && int(id) <= w.Len() && id != w.Player:
			if kind := w.Kind(id); kind != world.Location && !w.Traits(id).Exit {
				l.places = append(l.places, start)
			}
		default:
			l.others = append(l.others, start)
		}
	}
	for _, f := range s.guide.Facts {
		if f.Relation == relax.Is || f.Relation == relax.IsNot {
			l.notable[feature{int32(f.Column.Cell(int(f.Object))), f.Value}] = true
		}
	}
	return l
}

// features lists a state's features. The list lasts until the next call.
func (l *lens) features(s *world.State) []feature {
	numbers, seen := s.Memory().Numbers, l.seen[:0]
	for _, start := range l.places {
		f := feature{start.cell, numbers[start.cell]}
		if f.value != start.value && f.value != l.player && f.value != 0 && !l.notable[f] {
			f.value = elsewhere
		}
		seen = append(seen, f)
	}
	for _, start := range l.others {
		f := feature{start.cell, numbers[start.cell]}
		if f.value > largeCounter && !l.notable[f] {
			f.value = largeCounter + f.value/largeCounter
		}
		seen = append(seen, f)
	}
	l.seen = seen
	return seen
}

// details is features, and each clock that is about to run out.
func (l *lens) details(s *world.State) []feature {
	l.features(s)
	for _, cell := range l.clocks {
		if turns := s.Memory().Numbers[cell]; turns > 0 && turns <= shortTime {
			l.seen = append(l.seen, feature{int32(cell), turns})
		}
	}
	return l.seen
}

// A fingerprint is a hash of a state's features.
type fingerprint uint64

func (p fingerprint) with(value int32) fingerprint {
	p = (p ^ fingerprint(uint32(value))) * 0x9e3779b97f4a7c15
	return p ^ p>>29
}

func (l *lens) fingerprint(s *world.State) (p fingerprint) {
	for _, f := range l.features(s) {
		p = (p + 1).with(f.value)
	}
	return p
}

// slack is how much time is left on the clocks.
func (l *lens) slack(s *world.State) (turns int32) {
	for _, cell := range l.clocks {
		turns += max(0, min(s.Memory().Numbers[cell], longTime))
	}
	return turns
}
