package solve

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"adit/internal/relax"
	"adit/world"
)

// An explorer looks for any win. Again and again it goes back to a state that it
// has kept and makes an excursion: a digression for curiosity, then a dive along the relaxed plan.
type explorer struct {
	*space
	random  *rand.Rand
	report  *progress
	nearest *archive // guided, and thrown away when it stalls
	widest  *archive
	won     *trail
	position

	lens      lens
	planner   planner
	curiosity curiosity
	risks     risks
	repairs   repairs
	examples  []example // by fact
	pursuit   pursuit
	spare     *relax.Estimate // for states that are only tried out
	choices   []world.Action  // scratch
}

func newExplorer(s *space, seed uint64, report *progress) *explorer {
	return &explorer{
		space: s, random: rand.New(rand.NewPCG(seed, 1)), report: report,
		lens: newLens(s), planner: newPlanner(s), curiosity: newCuriosity(s), risks: risks{}, repairs: newRepairs(s),
		examples: make([]example, s.guide.Len()), spare: s.guide.NewEstimate(),
	}
}

// percent reports true so many times in a hundred.
func (x *explorer) percent(times int) bool { return x.random.IntN(100) < times }

// run searches until it wins or is stopped, and returns the win or nil.
func (x *explorer) run(ctx context.Context) []world.Action {
	const firstPatience = 600 // excursions
	for patience := tune("pat", firstPatience); ctx.Err() == nil && x.won == nil && x.startOver(); patience += patience * tune("grow", 10) / 100 {
		for idle := 0; idle < patience && !x.nearest.full() && x.won == nil && ctx.Err() == nil; idle++ {
			before := x.nearest.best.level
			if x.excursion(); x.nearest.best.level < before && tune("trim", 1) == 1 {
				idle = 0
				x.tidy(x.nearest.best, feature{})
			}
		}
		devHook(x)
	}
	if x.won == nil {
		return nil
	}
	return actionsOf(x.won.since(0))
}

// startOver begins a new guided archive, since one that has stopped getting nearer is likely
// full of doomed states. Most often it keeps the first part of the best trail. It reports whether there is any hope.
func (x *explorer) startOver() bool {
	var kept []stride
	for _, d := range x.guide.Deeds {
		x.planner.urgency[d.Node] = level(x.repairs.distrust[d.Node]) * level(tune("urge", 5)) / 100
	}
	focus := relax.Never
	if x.nearest != nil && x.percent(tune("focus", 0)) {
		x.resume(x.nearest.best)
		if open := slices.DeleteFunc(slices.Clone(x.outlook.plan), x.known.has); len(open) > 0 {
			focus = open[x.random.IntN(len(open))]
		}
	}
	x.planner.focus = focus
	devStart(x)
	if x.widest == nil || x.widest.full() || x.percent(tune("renew", 40)) {
		x.widest = newArchive(false)
	}
	if x.nearest != nil && x.percent(tune("part", 70)) {
		kept = x.nearest.best.since(0)
		kept = kept[:x.random.IntN(len(kept)+1)]
	}
	x.nearest = newArchive(true)
	for deed := range x.repairs.regrets {
		if x.percent(tune("forget", 10)) {
			delete(x.repairs.regrets, deed)
		}
	}
	x.planner.regrets = maps.Clone(x.repairs.regrets)
	x.planner.doubt(x.repairs.distrust, x.curiosity.ever)
	x.planner.byFacts = x.percent(tune("fresh", 70))
	x.curiosity.forget()
	x.resume(&trail{known: newNodeSet(x.guide.Model)})
	for x.arrive() && len(kept) > 0 && x.do(kept[0].action) < failed {
		kept = kept[1:]
	}
	if x.nearest.best == nil && focus != relax.Never {
		x.nearest, x.widest = nil, nil
		return x.startOver()
	}
	return x.nearest.best != nil
}

func (x *explorer) excursion() {
	x.report.excursions.Add(1)
	if x.percent(tune("shuf", 30)) {
		x.planner.shuffle(x.random, x.repairs.distrust)
	}
	from, digressing, diving := x.nearest, x.percent(tune("pre", 65)), true
	if x.percent(tune("mus", 30)) {
		from, digressing, diving = x.widest, x.percent(90), x.percent(tune("mdive", 30))
	}
	n := from.pick(x.random)
	if !n.best.tidied && x.percent(tune("trimp", 5)) {
		x.tidy(n.best, n.feature)
	}
	x.resume(n.best)
	if digressing && !x.digress() || !diving {
		return
	}
	x.dive()
	x.repairs.distrust[x.outlook.frontier]++
}
