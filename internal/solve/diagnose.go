package solve

import (
	"cmp"
	"slices"

	"adit/internal/relax"
	"adit/world"
)

// The relaxed model does not see that landing barefoot is fatal. When a leg of
// an errand goes wrong, the explorer asks "what if": it plays the leg again with
// one fact altered by hand, from among those that the rules which ran hinge on.

// A mishap is a leg that went wrong.
type mishap struct {
	pursuit
	start    bookmark
	strides  []stride
	danger   bool  // all that is wrong is what standing still would bring
	suspects []int // the rules that ran
}

// A remedy is a fact to bring about, so that a rule does no harm.
type remedy struct {
	rule int
	fact relax.Node
}

// diagnose returns what would have saved a mishap: one remedy, several that work only together, or none.
// It leaves the game in any state.
func (x *explorer) diagnose(m *mishap) []remedy {
	const mostTests = 6
	if x.relevance.dice && x.goesWell(m, nil) { // mere bad luck
		return nil
	}
	remedies := x.remedies(m)
	for _, r := range remedies[:min(len(remedies), mostTests)] {
		x.experience.try(r)
		if alone := []remedy{r}; x.cures(m, alone) {
			return alone
		}
	}
	if len(m.suspects) == 0 || !x.percent(10) { // it is slow, and seldom the answer
		return nil
	}
	return x.jointCure(m, slices.MaxFunc(m.suspects, x.experience.byGuilt))
}

// remedies draws lots among those for a mishap, which favour rules that run mostly when things go wrong, and what has worked.
func (x *explorer) remedies(m *mishap) (remedies []remedy) {
	const longestWait = 5
	wait := map[relax.Node]float64{}
	for _, rule := range m.suspects {
		x.experience.charges[rule]++
		guilt := x.experience.guilt(rule)
		for _, n := range x.guide.Hinges[rule] {
			f, r := x.guide.Fact(n), remedy{rule, n}
			if _, alterable := x.valueFor(f); !alterable || m.start.outlook.Holds(n) || wait[n] > 0 {
				continue
			}
			if wait[n] = x.random.ExpFloat64() / (guilt * x.experience.success(r)); wait[n] < longestWait {
				remedies = append(remedies, r)
			}
		}
	}
	slices.SortFunc(remedies, func(a, b remedy) int { return cmp.Compare(wait[a.fact], wait[b.fact]) })
	return remedies
}

// valueFor returns a value that makes a fact true, or false if the fact is not one to alter.
func (x *explorer) valueFor(f *relax.Fact) (value int32, ok bool) {
	if f.Object == x.world.Player {
		return 0, false
	}
	if _, isClock := x.guide.Clocks[f.Column.Cell(int(f.Object))]; isClock && f.Relation != relax.Above {
		return 0, false
	}
	switch holder := world.ID(f.Value); f.Relation {
	case relax.Is:
		// Into a container would be too likely to make a loop.
		return f.Value, !x.isPlace(f.Column) || holder == world.Nowhere || holder == x.world.Player || x.world.Kind(holder) == world.Location
	case relax.IsNot:
		return int32(world.Nowhere), x.isPlace(f.Column) && holder != world.Nowhere
	case relax.AtMost:
		return f.Value, true
	case relax.Above:
		return f.Value + 1, true
	case relax.Held:
		return int32(x.world.Player), true
	case relax.NotHeld:
		return int32(x.state.Here()), true
	default:
		return 0, false
	}
}

// jointCure looks for several facts of one rule that help only together.
func (x *explorer) jointCure(m *mishap, rule int) (all []remedy) {
	for _, n := range x.guide.Hinges[rule] {
		f := x.guide.Fact(n)
		if _, alterable := x.valueFor(f); alterable && m.start.outlook.open(n) && x.percent(80) {
			all = append(all, remedy{rule, n})
		}
	}
	if len(all) < 2 || !x.goesWell(m, all) {
		return nil
	}
	for i := range slices.Backward(all) {
		if fewer := slices.Delete(slices.Clone(all), i, i+1); len(fewer) > 0 && x.goesWell(m, fewer) {
			all = fewer
		}
	}
	if len(all) < 2 || !x.goesWell(m, all) {
		return nil
	}
	return all
}

// cures asks twice, since once may be luck.
func (x *explorer) cures(m *mishap, remedies []remedy) bool {
	if !x.goesWell(m, remedies) {
		return false
	}
	return !x.relevance.dice || x.goesWell(m, remedies)
}

// goesWell plays a mishap again with other dice, and with the facts of some remedies made true.
func (x *explorer) goesWell(m *mishap, remedies []remedy) bool {
	x.load(m.start.snapshot)
	for _, r := range remedies {
		f := x.guide.Fact(r.fact)
		x.scratch.Numbers[f.Column.Cell(int(f.Object))], _ = x.valueFor(f)
	}
	x.scratch.Numbers[x.world.DiceCells()[0]] = x.random.Int32()
	x.state.Load(&x.scratch)
	for _, s := range m.strides {
		if x.tryTyping(s.action) >= failed {
			return false
		}
	}
	if x.guide.cheapestGoal(x.spare, x.state) == relax.Never || !x.fulfils(&m.pursuit, x.spare) {
		return false
	}
	return !m.danger || x.probe(x.lens.fingerprint(x.state)) == nil
}
