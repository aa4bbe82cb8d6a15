package solve

import (
	"context"
	"math/rand/v2"

	"adit/internal/relax"
	"adit/world"
)

// An explorer looks for any win. Again and again it goes back to a state that it
// has kept and makes an excursion: a digression for curiosity or a detour, then a dive along the relaxed plan.
type explorer struct {
	*space
	random  *rand.Rand
	report  *progress
	feats   *feats
	nearest *archive // guided, and thrown away when it stalls
	widest  *archive
	leads   leads // thrown away with nearest
	won     *trail
	position

	lens       lens
	planner    planner
	curiosity  curiosity
	experience experience
	pursuit    pursuit
	risks      risks
	probing    bool // it looks out for danger, for the life of nearest
	revising   bool
	spare      *relax.Estimate // for states that are only tried out
	choices    []world.Action  // scratch
}

func newExplorer(s *space, report *progress, feats *feats) *explorer {
	return &explorer{
		space: s, random: rand.New(rand.NewPCG(rand.Uint64(), 0)), report: report, feats: feats, leads: make(leads, s.guide.Len()),
		lens: newLens(s), planner: newPlanner(s.guide.Model), curiosity: newCuriosity(s), risks: risks{}, experience: newExperience(s),
		spare: s.guide.NewEstimate(),
	}
}

// percent reports true so many times in a hundred. The odds in this package
// are there so that an explorer does not make the same mistake every time.
func (x *explorer) percent(times int) bool { return x.random.IntN(100) < times }

// run searches until it wins or is stopped, and returns the win or nil. It can be called again.
func (x *explorer) run(ctx context.Context) []world.Action {
	const firstPatience = 300 // excursions that get no nearer
	for patience := firstPatience; ctx.Err() == nil && x.won == nil && x.startOver(); patience += patience / 16 {
		for idle := 0; idle < patience && !x.nearest.full() && x.won == nil && ctx.Err() == nil; idle++ {
			before := x.nearest.best.level
			if x.excursion(); x.nearest.best.level < before {
				idle = 0
				x.tidy(x.nearest.best, feature{})
			}
		}
	}
	if x.won == nil {
		return nil
	}
	return actionsOf(x.won.since(0))
}

func (x *explorer) excursion() {
	if x.percent(30) {
		x.planner.shuffle(x.random, x.experience.distrust)
	}
	if x.percent(20) && x.followLead() {
		return
	}
	from, digressing, diving := x.nearest, x.percent(65), true
	if x.percent(30) {
		from, digressing, diving = x.widest, x.percent(90), x.percent(30)
	}
	n := from.pick(x.random)
	if !n.best.tidied && x.percent(5) {
		x.tidy(n.best, n.feature)
	}
	x.resume(n.best)
	alive := true
	if len(x.outlook.plan) > 0 && x.percent(20) {
		alive = x.detour()
	} else if digressing {
		alive = x.digress()
	}
	if alive && diving {
		x.dive()
		x.experience.distrust[x.outlook.frontier]++
	}
}
