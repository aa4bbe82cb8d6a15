package solve

import (
	"math"
	"math/rand/v2"
	"slices"

	"adit/world"
)

// A trail is a state that the guided search has reached, and the way there.
type trail struct {
	parent   *trail
	actions  []world.Action // from the parent
	snapshot snapshot       // empty unless it is in the archive
	length   int32
	tries    int32 // how often the search has gone on from here
	wear     int32
	level    level
	risks    level
	risky    bool
}

func (t *trail) path() (actions []world.Action) {
	var legs [][]world.Action
	for ; t != nil; t = t.parent {
		legs = append(legs, t.actions)
	}
	slices.Reverse(legs)
	return slices.Concat(legs...)
}

// A level is how far a state seems to be from a win. Lower is better.
type level int32

// A feature is one cell of the state with one value, such as "the lamp is held".
type feature struct {
	cell, value int32
}

// An archive keeps the best trail for each feature, and for each feature in
// each location and at each level. So it holds states that differ in something,
// at every stage of the game, and a promising but doomed line cannot crowd out the rest.
type archive struct {
	features map[feature]int
	shelves  [4]shelf
	layouts  map[uint64]*niche
	size     int
	lowest   level
}

// A shelf has a row of niches, one for each feature, for each location or level.
type shelf struct {
	rows   map[int32][]*niche
	niches []*niche
}

type niche struct {
	best  *trail
	tries int32
}

// archiveSize bounds the niches of an archive, and so its memory.
const archiveSize = 1 << 19

func newArchive() *archive {
	a := &archive{layouts: map[uint64]*niche{}, features: map[feature]int{}, lowest: math.MaxInt32}
	for i := range a.shelves {
		a.shelves[i].rows = map[int32][]*niche{}
	}
	return a
}

// offer puts a trail in each niche for which it is the best, and reports whether there was any.
func (a *archive) offer(t *trail, here world.ID, features []feature, layout uint64) (kept bool) {
	if tune("w3", 0) > 0 {
		switch n := a.layouts[layout]; {
		case n == nil:
			a.layouts[layout], kept = &niche{best: t}, true
			a.size++
			a.shelves[3].niches = append(a.shelves[3].niches, a.layouts[layout])
		case t.level < n.best.level || t.level == n.best.level && t.wear < n.best.wear:
			n.best, kept = t, true
		}
	}
	var buffer [256]int
	columns := buffer[:0]
	for _, f := range features {
		column, known := a.features[f]
		if !known {
			column, a.features[f] = len(a.features), len(a.features)
		}
		columns = append(columns, column)
	}
	for i, key := range [...]int32{0, int32(here), int32(t.level)} {
		if tune("w"+string(rune('0'+i)), 1) == 0 {
			continue
		}
		s := &a.shelves[i]
		row := s.rows[key]
		if len(row) < len(a.features) {
			a.size += len(a.features) - len(row)
			row = append(row, make([]*niche, len(a.features)-len(row))...)
			s.rows[key] = row
		}
		for _, column := range columns {
			switch n := row[column]; {
			case n == nil:
				row[column] = &niche{best: t}
				s.niches = append(s.niches, row[column])
			case t.level < n.best.level:
				n.best, n.tries = t, n.tries/int32(tune("half", 2))
			case t.level == n.best.level && t.wear < n.best.wear:
				n.best = t
			default:
				continue
			}
			kept = true
		}
	}
	a.lowest = min(a.lowest, t.level)
	return kept
}

// wants reports whether a trail would be the best for some niche.
func (a *archive) wants(t *trail, here world.ID, features []feature) bool {
	rows := [...][]*niche{a.shelves[1].rows[int32(here)], a.shelves[2].rows[int32(t.level)]}
	return slices.ContainsFunc(features, func(f feature) bool {
		column, known := a.features[f]
		for _, row := range rows {
			if !known || column >= len(row) || row[column] == nil || t.level < row[column].best.level || t.level == row[column].best.level && t.wear < row[column].best.wear {
				return true
			}
		}
		return false
	})
}

// lacks reports whether some feature has never been found in this location.
func (a *archive) lacks(here world.ID, features []feature) bool {
	row := a.shelves[1].rows[int32(here)]
	return slices.ContainsFunc(features, func(f feature) bool {
		column, known := a.features[f]
		return !known || column >= len(row) || row[column] == nil
	})
}

// pick chooses a trail to go on from. It favours low levels, and what has been tried least.
func (a *archive) pick(random *rand.Rand) *trail {
	w0, w1, w2 := tune("w0", 1), tune("w1", 1), tune("w2", 1)
	s := &a.shelves[0]
	if r := random.IntN(w0 + w1 + w2 + tune("w3", 0)); r >= w0+w1+w2 {
		s = &a.shelves[3]
	} else if r >= w0+w1 {
		s = &a.shelves[2]
	} else if r >= w0 {
		s = &a.shelves[1]
	}
	var best *niche
	lowest := 0
	for range 1 + random.IntN(tune("tr", 16)) {
		n := s.niches[random.IntN(len(s.niches))]
		price := int(1+n.tries*int32(tune("nt", 1))+n.best.tries*int32(tune("tt", 1))) * (int(n.best.level-a.lowest) + tune("rk", 4))
		if best == nil || price < lowest {
			best, lowest = n, price
		}
	}
	best.tries++
	best.best.tries++
	return best.best
}
