package solve

import (
	"slices"

	"adit/internal/relax"
)

// repairs is what an explorer has learnt from things going wrong.
type repairs struct {
	suspects   []int   // the rules that have run in the present leg
	outings    []int   // by rule: in how many legs it has run
	charges    []int   // and how many of those went wrong
	distrust   []int32 // by node: how much it has failed of late
	records    map[remedy]record
	habits     []habit
	regrets    map[relax.Node]relax.Node
	safeguards []relax.Node // the facts that have been cures
}

type record struct{ tries, cures int32 }

func newRepairs(s *space) repairs {
	return repairs{habits: make([]habit, s.guide.Len()), outings: make([]int, len(s.runs)), charges: make([]int, len(s.runs)), distrust: make([]int32, s.guide.Len()), records: map[remedy]record{}, regrets: map[relax.Node]relax.Node{}}
}

func (r *repairs) suspect(rules []int) {
	for _, rule := range rules {
		if !slices.Contains(r.suspects, rule) {
			r.suspects = append(r.suspects, rule)
			r.outings[rule]++
		}
	}
}

func (r *repairs) blame(deed relax.Node) {
	r.distrust[deed] = min(r.distrust[deed]+int32(tune("blame", 2)), mostDistrust)
}

func (r *repairs) trust(deed relax.Node) { r.distrust[deed] /= 2 }

func (r *repairs) try(m remedy) { r.records[m] = record{r.records[m].tries + 1, r.records[m].cures} }

func (r *repairs) credit(m remedy) {
	const often = 3
	r.records[m] = record{r.records[m].tries, r.records[m].cures + 1}
	if r.records[m].cures >= often && r.success(m) > 0.25 && !slices.Contains(r.safeguards, m.fact) {
		r.safeguards = append(r.safeguards, m.fact)
	}
}

// success is the chance that a remedy works, going by its record.
func (r *repairs) success(m remedy) float64 {
	return float64(r.records[m].cures+1) / float64(r.records[m].tries+2)
}

// safeguardsLost counts those that hold in one state and not in another.
func (r *repairs) safeguardsLost(before, after *relax.Estimate) (lost int) {
	for _, n := range r.safeguards {
		if before.Holds(n) && !after.Holds(n) {
			lost++
		}
	}
	return lost
}

// A habit is the fact that has most often put a deed right, by a running vote.
type habit struct {
	fact  relax.Node
	votes int
}

func (h habit) with(cure relax.Node) habit {
	switch {
	case h.fact == cure:
		return habit{cure, min(h.votes+1, 8)}
	case h.votes > 1:
		return habit{h.fact, h.votes - 1}
	}
	return habit{cure, 1}
}

const mostDistrust = 100
