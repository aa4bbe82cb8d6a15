package solve

import (
	"math/rand/v2"
	"slices"

	"adit/world"
)

// An archive keeps the best trail for each feature, and for each feature in
// each location. So it holds states that differ in something, and a promising
// but doomed line cannot crowd out the rest.
type archive struct {
	// A guided archive prefers the trails that seem nearest to a win, and also keeps the best
	// at each level. The other kind prefers the plainest, and so cannot be misled.
	guided   bool
	features map[feature]int // the column of each
	shelves  []shelf
	size     int
	best     *trail
	columns  []int // scratch
}

// A shelf has a row of niches, one for each feature, for each location or level.
type shelf struct {
	rows   map[int32][]*niche
	niches []*niche
}

// The shelves.
const (
	anywhere = iota
	byLocation
	byLevel
)

type niche struct {
	best    *trail
	feature feature
	tries   int32
}

// archiveSize bounds the niches of an archive, and so its memory.
const archiveSize = 1 << 19

func newArchive(guided bool) *archive {
	a := &archive{guided: guided, features: map[feature]int{}, shelves: make([]shelf, byLocation+1)}
	if guided {
		a.shelves = make([]shelf, byLevel+1)
	}
	for i := range a.shelves {
		a.shelves[i].rows = map[int32][]*niche{}
	}
	return a
}

func (a *archive) full() bool { return a.size >= archiveSize }

func (a *archive) prefers(t, other *trail) bool {
	if a.guided {
		return isNearer(t, other)
	}
	return isPlainer(t, other)
}

// offer puts a trail in each niche for which it is the best, and reports whether there was any.
func (a *archive) offer(t *trail, here world.ID, features []feature) (kept bool) {
	a.columns = a.columns[:0]
	for _, f := range features {
		column, known := a.features[f]
		if !known {
			column, a.features[f] = len(a.features), len(a.features)
		}
		a.columns = append(a.columns, column)
	}
	for i := range a.shelves {
		s, key := &a.shelves[i], [...]int32{byLocation: int32(here), byLevel: int32(t.level)}[i]
		row := s.rows[key]
		if missing := len(a.features) - len(row); missing > 0 {
			row = append(row, make([]*niche, missing)...)
			s.rows[key], a.size = row, a.size+missing
		}
		for j, column := range a.columns {
			switch n := row[column]; {
			case n == nil:
				row[column] = &niche{best: t, feature: features[j]}
				s.niches, kept = append(s.niches, row[column]), true
			case a.prefers(t, n.best):
				if a.guided && t.level < n.best.level {
					n.tries /= 2
				}
				n.best, kept = t, true
			}
		}
	}
	if kept && (a.best == nil || isNearer(t, a.best)) {
		a.best = t
	}
	return kept
}

// lacks reports whether some feature has never been found in this location.
func (a *archive) lacks(here world.ID, features []feature) bool {
	row := a.shelves[byLocation].rows[int32(here)]
	return slices.ContainsFunc(features, func(f feature) bool {
		column, known := a.features[f]
		return !known || column >= len(row) || row[column] == nil
	})
}

// pick chooses a niche to go on from. It favours what has been tried least and, if guided, low levels.
func (a *archive) pick(random *rand.Rand) (best *niche) {
	const mostRivals, levelOffset = 16, 4
	s, lowest := &a.shelves[random.IntN(len(a.shelves))], 0
	for range 1 + random.IntN(mostRivals) {
		n := s.niches[random.IntN(len(s.niches))]
		price := int(1 + n.tries + n.best.tries)
		if a.guided {
			price *= int(n.best.level-a.best.level) + levelOffset
		}
		if best == nil || price < lowest {
			best, lowest = n, price
		}
	}
	best.tries++
	best.best.tries++
	return best
}
