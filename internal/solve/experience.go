package solve

import (
	"cmp"
	"slices"

	"adit/internal/relax"
)

// experience is what an explorer has learnt from things going wrong.
type experience struct {
	suspects []int   // the rules that have run in the present leg
	outings  []int   // by rule: in how many legs it has run
	charges  []int   // and how many of those went wrong
	distrust []int32 // by node: how much a deed has failed of late, or how many dives have ended short of a fact
	records  map[remedy]record
	lessons  [][]relax.Node // by deed: facts that it needs, though the model does not know it
}

type record struct{ tries, cures int32 }

func newExperience(s *space) experience {
	return experience{
		outings: make([]int, len(s.runs)), charges: make([]int, len(s.runs)), records: map[remedy]record{},
		distrust: make([]int32, s.guide.Len()), lessons: make([][]relax.Node, s.guide.Len()),
	}
}

func (e *experience) suspect(rules []int) {
	for _, rule := range rules {
		if !slices.Contains(e.suspects, rule) {
			e.suspects = append(e.suspects, rule)
			e.outings[rule]++
		}
	}
}

// guilt is how much of the time a rule runs only as things go wrong.
func (e *experience) guilt(rule int) float64 {
	return float64(e.charges[rule]) / float64(e.outings[rule])
}

func (e *experience) byGuilt(a, b int) int { return cmp.Compare(e.guilt(a), e.guilt(b)) }

func (e *experience) blame(deed relax.Node) {
	const step, most = 3, 100
	e.distrust[deed] = min(e.distrust[deed]+step, most)
}

func (e *experience) trust(deed relax.Node) { e.distrust[deed] /= 2 }

func (e *experience) try(r remedy) { e.records[r] = record{e.records[r].tries + 1, e.records[r].cures} }

func (e *experience) credit(r remedy) {
	e.records[r] = record{e.records[r].tries, e.records[r].cures + 1}
}

// success is the chance that a remedy works, going by its record.
func (e *experience) success(r remedy) float64 {
	return float64(e.records[r].cures+1) / float64(e.records[r].tries+2)
}
