package solve

import (
	"slices"

	"adit/internal/relax"
	"adit/world"
)

// The relaxed model cannot see that a state is doomed by a poison, or by a
// boat that will drift off. Standing still for a few turns shows it.

const (
	probeTurns = 12
	mostProbes = 1 << 18 // that are remembered
)

// risks remembers what came of standing still: the rules that ran toward a bad end, or nil if there was none.
type risks map[fingerprint][]int

// inDanger reports whether doing nothing would soon lose the game. If so, the rules that would run become suspects.
func (x *explorer) inDanger() bool {
	if !x.probing {
		return false
	}
	before := x.lens.fingerprint(x.state)
	key := before
	for _, cell := range x.lens.clocks {
		key = key.with(min(x.state.Memory().Numbers[cell], probeTurns+1))
	}
	suspects, probed := x.risks[key]
	if !probed {
		if len(x.risks) == mostProbes {
			clear(x.risks)
		}
		suspects = x.probe(before)
		x.risks[key] = suspects
	}
	x.experience.suspect(suspects)
	return suspects != nil
}

// probe stands still. It is for worlds that have an idle command, as any with a danger has.
func (x *explorer) probe(before fingerprint) []int {
	defer x.state.Rollback(x.state.Mark())
	x.lastRan = x.lastRan[:0]
	for turn := 0; turn < probeTurns && x.state.Status() == world.Playing; turn++ {
		x.game.Try(x.repertory.idle[0])
	}
	switch status := x.state.Status(); {
	case status == world.Won:
		return nil
	case status == world.Playing && (x.lens.fingerprint(x.state) == before || x.guide.cheapestGoal(x.spare, x.state) != relax.Never):
		return nil
	}
	slices.Sort(x.lastRan)
	return append([]int{}, slices.Compact(x.lastRan)...)
}
