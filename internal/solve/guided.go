package solve

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"adit/internal/relax"
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/verb"
)

// An explorer is the guided search. Again and again it goes back to a state
// in its archive and runs a few errands from there: most of them steps of the
// relaxed plan, and some for curiosity.
type explorer struct {
	*space
	random  *rand.Rand
	archive *archive
	report  *progress

	at       *trail
	pending  []world.Action // done since at
	goal     relax.Node
	plan     []relax.Node // the facts and deeds still needed, by the relaxed plan
	marks    []int32      // by node: the number of the last plan that has it
	plans    int32
	spare    *relax.Estimate
	suspects []int
	foiled   bool
	clocks   []bool
	log      []world.Action // DEBUG
	level    level
	attempts []int32 // by node: how often it has been the aim of an errand
	distrust []int32 // by node
	attained []bool
	hoped    []hope
	aims     []relax.Node
	features []feature
	layout   uint64
	truths   map[int]bool
	notable  map[feature]bool
	won      *trail

	stack   []relax.Node
	choices []world.Action
}

func newExplorer(s *space, seed uint64, report *progress) *explorer {
	x := &explorer{space: s, random: rand.New(rand.NewPCG(seed, 1)), report: report, notable: map[feature]bool{}}
	x.marks, x.attempts = make([]int32, s.model.Len()), make([]int32, s.model.Len())
	x.clocks = make([]bool, len(s.root.Numbers))
	for cell := range s.model.Clocks {
		x.clocks[cell] = true
	}
	x.spare = s.model.NewEstimate()
	x.truths = map[int]bool{}
	for _, c := range s.world.Vars() {
		x.truths[c.Cell(0)] = c.Type == flat.Bool || c.Type == flat.Object
	}
	x.distrust, x.attained = make([]int32, s.model.Len()), make([]bool, s.model.Len())
	for _, d := range s.model.Deeds {
		if d.Acts && !s.repertory.junk[d.Action.Thing] && (d.Trigger != nil || d.Action.Verb != verb.Drop) && !x.isWalk(&d) {
			x.aims = append(x.aims, d.Node)
		}
	}
	for n, f := range s.model.Facts {
		if f.Relation == relax.Is || f.Relation == relax.Here || f.Relation == relax.IsNot && f.Value == 0 {
			x.aims = append(x.aims, n)
		}
		if f.Relation == relax.Is || f.Relation == relax.IsNot {
			x.notable[feature{int32(f.Column.Cell(int(f.Object))), f.Value}] = true
		}
	}
	return x
}

// run searches until it wins or is stopped, and returns the win or nil.
func (x *explorer) run(ctx context.Context) []world.Action {
	for patience := tune("pat", 2000); ctx.Err() == nil; patience += patience / 2 {
		x.archive, x.at, x.pending = newArchive(), nil, nil
		clear(x.attained)
		clear(x.attempts)
		if x.load(""); !x.arrive() {
			return nil
		}
		// An archive that has stopped getting nearer is likely full of doomed states.
		for best, idle := x.archive.lowest, 0; idle < patience && x.archive.size < archiveSize && ctx.Err() == nil; idle++ {
			if x.excursion(); x.won != nil {
				return x.won.path()
			}
			if x.archive.lowest < best {
				best, idle = x.archive.lowest, 0
			}
		}
	}
	return nil
}

func (x *explorer) excursion() {
	x.at, x.pending = x.archive.pick(x.random), nil
	x.load(x.at.snapshot)
	x.report.excursions.Add(1)
	if x.random.IntN(100) < tune("shuf", 30) {
		for _, d := range x.model.Deeds {
			x.estimate.Weights[d.Node] = 1 + x.random.Int32N(int32(tune("noise", 4))) + x.random.Int32N(1+x.distrust[d.Node])
		}
	}
	x.survey()
	if x.random.IntN(100) < tune("pre", 65) {
		for range 1 + x.random.IntN(tune("plen", 3)) {
			if !x.digress() {
				return
			}
		}
	}
	if x.random.IntN(100) < tune("dive", 100) {
		x.dive()
	}
}

func (x *explorer) digress() bool {
	if x.random.IntN(100) < tune("wan", 40) {
		return x.wander()
	}
	return x.persevere(x.curiousAim())
}

// A bookmark is a moment of an excursion.
type bookmark struct {
	snapshot snapshot
	at       *trail
	pending  []world.Action
}

func (x *explorer) bookmark() bookmark { return bookmark{x.snapshot(), x.at, slices.Clip(x.pending)} }

func (x *explorer) backTo(b bookmark) {
	x.at, x.pending = b.at, b.pending
	x.load(b.snapshot)
	x.survey()
}

// persevere runs an errand. If some rule foils it, it goes back, changes one
// of the facts that the rule hinges on, and tries again.
func (x *explorer) persevere(aim relax.Node) bool {
	for tries := tune("fix", 4); ; tries-- {
		start := x.bookmark()
		x.foiled = false
		alive := x.errand(aim)
		if x.won != nil || alive && !x.foiled || tries == 0 {
			return alive
		}
		culprit := -1
		for _, rule := range x.suspects {
			if len(x.model.Hinges[rule]) > 0 && (culprit < 0 || x.runs[rule]*x.random.IntN(8) < x.runs[culprit]*x.random.IntN(8)) {
				culprit = rule
			}
		}
		if culprit < 0 {
			return alive
		}
		if x.random.IntN(100) < tune("jump", 30) { // the mistake may have been made long before
			for range x.random.IntN(1 + x.random.IntN(tune("far", 30))) {
				start.at = cmp.Or(start.at.parent, start.at)
			}
			start, tries = bookmark{start.at.snapshot, start.at, nil}, 0
		}
		x.backTo(start)
		remedies := slices.DeleteFunc(slices.Clone(x.model.Hinges[culprit]), func(n relax.Node) bool {
			return !x.estimate.Reached(n) || x.estimate.Cost(n) == 0 || x.isPosition(x.model.Fact(n))
		})
		if len(remedies) == 0 {
			return true
		}
		remedy := remedies[x.random.IntN(len(remedies))]
		if other := remedies[x.random.IntN(len(remedies))]; x.estimate.Cost(other) < x.estimate.Cost(remedy) {
			remedy = other
		}
		if alive := x.errand(remedy); !alive || tries == 0 {
			return alive
		}
	}
}

// dive follows the relaxed plan for as long as that brings the win nearer.
func (x *explorer) dive() {
	for lowest, setbacks, jumps := x.level, 0, 0; setbacks < tune("sb", 4) && jumps < tune("js", 4) && len(x.plan) > 0; {
		start := x.bookmark()
		before := x.level
		alive := x.persevere(x.helpfulAim())
		if alive && x.length() < start.at.length {
			lowest, before = x.level+1, x.level+1
			jumps++
		}
		if x.won != nil {
			return
		}
		if setbacks++; alive && x.level < lowest {
			lowest, setbacks = x.level, 0
		} else if !alive || x.level >= before && x.random.IntN(100) < tune("back", 60) {
			// What brought nothing is mostly taken back, since time is short in many games.
			x.backTo(start)
		}
	}
}

// survey estimates the present state, lists its relaxed plan and returns its level.
func (x *explorer) survey() level {
	x.goal, x.plan = x.assess(), x.plan[:0]
	if x.goal == relax.Never {
		return 0
	}
	x.plans++
	steps := 0
	for x.stack = append(x.stack[:0], x.goal); len(x.stack) > 0; {
		n := x.stack[len(x.stack)-1]
		if x.stack = x.stack[:len(x.stack)-1]; x.marks[n] == x.plans {
			continue
		}
		x.marks[n], x.stack = x.plans, x.estimate.Supports(x.stack, n)
		switch f, d := x.model.Fact(n), x.model.Deed(n); {
		case x.estimate.Cost(n) == 0:
		case d != nil && !x.isWalk(d):
			steps++
		case d != nil:
			steps += tune("walk", 0)
		case f != nil && !x.isPosition(f) || n == x.goal:
			x.plan = append(x.plan, n)
			if f != nil && f.Column.Type == flat.Number {
				gap := x.state.Memory().Number(f.Column, int(f.Object)) - int(f.Value)
				steps += tune("gap", 1) * bits.Len(uint(max(gap, -gap)))
			}
		}
	}
	if tune("score", 1) == 1 && x.world.Parser != world.TwoWord {
		steps -= x.state.Score()
	}
	x.level = level(steps)
	return x.level
}

func (x *explorer) isWalk(d *relax.Deed) bool { return d.Trigger == nil && d.Action.Verb == verb.Go }

// arrive takes stock of the present state and offers it to the archive. It reports whether there is still hope.
func (x *explorer) arrive() bool {
	t := &trail{parent: x.at, actions: x.pending, length: x.length(), level: x.survey()}
	if x.goal == relax.Never && !x.model.Vague {
		return false
	}
	if x.at != nil {
		t.risks, t.risky = x.at.risks, x.at.risky
	}
	t.level += t.risks
	t.wear = t.length
	for cell, down := range x.model.Clocks {
		if down {
			t.wear -= int32(tune("slack", 4)) * max(0, min(x.state.Memory().Numbers[cell], int32(tune("smax", 24))))
		}
	}
	features := x.featuresOfState()
	if !x.archive.wants(t, x.state.Here(), features) {
		return true
	}
	if risky := x.isDoomed(); risky && !t.risky {
		t.risks += level(tune("risk", 2))
		t.level += level(tune("risk", 2))
		t.risky = true
	} else {
		t.risky = risky
	}
	if t.risky {
		t.level += level(tune("doom", 3))
	}
	if x.archive.offer(t, x.state.Here(), features, x.layout) {
		t.snapshot = x.snapshot()
		for _, n := range x.aims {
			x.attained[n] = x.attained[n] || x.estimate.Reached(n) && x.estimate.Cost(n) == 0
		}
		x.at, x.pending = t, nil
		x.report.note(x.space, int(t.level))
	}
	return true
}

// featuresOfState lists the features by which states are told apart. Where a thing
// was dropped, and the exact value of a large counter, are blurred.
func (x *explorer) featuresOfState() []feature {
	numbers, dice, player := x.state.Memory().Numbers, x.world.DiceCells(), int32(x.world.Player)
	x.features, x.layout = x.features[:0], 0
	for _, cell := range x.cells {
		value := numbers[cell]
		switch isPlace := cell <= x.world.Len(); {
		case x.clocks[cell] && tune("clk", 1) == 1, cell == dice[0] || cell == dice[1], isPlace && x.world.Kind(world.ID(cell)) != world.Item && x.world.Kind(world.ID(cell)) != world.Person && value == x.root.Numbers[cell]:
			continue
		case isPlace && cell != int(player) && value != player && value != 0 && value != x.root.Numbers[cell] && !x.notable[feature{int32(cell), value}]:
			value = -1
		case !isPlace && value > int32(tune("blur", 16)) && !x.notable[feature{int32(cell), value}]:
			value = int32(tune("blur", 16)) + value/int32(tune("div", 16))
		}
		if value != x.root.Numbers[cell] && (cell > x.world.Len() && x.truths[cell] || cell <= x.world.Len() && (cell == int(player) || value == 0 || x.root.Numbers[cell] == 0 && tune("ex", 1) == 1 || x.world.Column(attr.Fixed).Numbers[cell] != 0)) {
			v := value
			if cell <= x.world.Len() && cell != int(player) && v != 0 && x.world.Column(attr.Fixed).Numbers[cell] == 0 {
				v = -1
			}
			x.layout = (x.layout ^ uint64(cell)<<32 ^ uint64(uint32(v))) * 0x9e3779b97f4a7c15
			x.layout ^= x.layout >> 29
		}
		x.features = append(x.features, feature{int32(cell), value})
	}
	return x.features
}

// isDoomed reports whether doing nothing would soon lose the game.
func (x *explorer) isDoomed() bool {
	if len(x.repertory.idle) == 0 {
		return false
	}
	start := x.state.Mark()
	before := slices.Clone(x.featuresOfState())
	defer x.featuresOfState()
	defer x.state.Rollback(start)
	for range tune("probe", 12) {
		if x.game.Try(x.repertory.idle[0]); x.state.Status() != world.Playing {
			return x.state.Status() != world.Won
		}
	}
	if slices.Equal(before, x.featuresOfState()) {
		return false
	}
	x.spare.From(x.state, false)
	return !slices.ContainsFunc(x.goals, x.spare.Reached)
}

func (x *explorer) length() int32 {
	if x.at == nil {
		return 0
	}
	return x.at.length + int32(len(x.pending))
}

// do takes one turn and reports what came of it.
func (x *explorer) do(a world.Action) outcome {
	a, ok := x.typeable(a)
	if !ok {
		return unchanged
	}
	result := x.try(a)
	x.log = append(x.log[max(len(x.log)-60, 0):], a) // DEBUG
	x.suspects = append(x.suspects[:0], x.lastRan...)
	if result != unchanged {
		x.pending = append(x.pending, a)
	}
	if result == succeeded {
		x.won = &trail{parent: x.at, actions: x.pending}
	}
	return result
}

// wander does things at random. It finds what the relaxed model knows nothing
// of, and is cheap, since a state is estimated only if it has something new.
func (x *explorer) wander() bool {
	if x.random.IntN(100) < tune("again", 25) {
		return x.persist()
	}
	for range 1 + x.random.IntN(tune("wlen", 12)) {
		if _, result := x.doSomething(); result >= failed || x.archive.lacks(x.state.Here(), x.featuresOfState()) && !x.arrive() {
			return false
		}
	}
	return x.arrive()
}

// persist waits, or does one thing over and over, until something new comes of it.
func (x *explorer) persist() bool {
	a, result := world.Action{}, unchanged
	if len(x.repertory.idle) > 0 && x.random.IntN(2) == 0 {
		a = x.repertory.idle[x.random.IntN(len(x.repertory.idle))]
	} else {
		a, result = x.doSomething()
	}
	for range 1 + x.random.IntN(1+x.random.IntN(tune("rep", 60))) {
		if result >= failed || x.archive.lacks(x.state.Here(), x.featuresOfState()) {
			break
		}
		result = x.do(a)
	}
	return result < failed && x.arrive()
}

// doSomething takes a random action that has some effect of its own.
func (x *explorer) doSomething() (a world.Action, result outcome) {
	x.choices = x.actions(x.choices[:0])
	start, done, before := x.state.Mark(), len(x.pending), slices.Clone(x.featuresOfState())
	for len(x.choices) > 0 {
		i, last := x.random.IntN(len(x.choices)), len(x.choices)-1
		a, x.choices[i], x.choices = x.choices[i], x.choices[last], x.choices[:last]
		x.acted = false
		if a.Verb == verb.Drop && x.random.IntN(tune("drop", 3)) > 0 {
			continue
		}
		if result = x.do(a); result == succeeded || result == changed && (x.acted || a.Thing != world.Nowhere) && !slices.Equal(before, x.featuresOfState()) {
			return a, result
		}
		x.state.Rollback(start)
		x.pending = x.pending[:done]
	}
	return a, unchanged
}

// helpfulAim picks a step of the relaxed plan, most often a near one.
func (x *explorer) helpfulAim() relax.Node {
	best := relax.Never
	for range 1 + x.random.IntN(tune("near", 6)) {
		if n := x.plan[x.random.IntN(len(x.plan))]; best == relax.Never || x.estimate.Cost(n) < x.estimate.Cost(best) {
			best = n
		}
	}
	return best
}

// curiousAim picks any deed, most often a near one that has seldom been tried.
func (x *explorer) curiousAim() relax.Node {
	best, lowest := relax.Never, 0
	for tried, looked := 0, 0; tried < tune("cand", 16) && looked < 200 && len(x.aims) > 0; looked++ {
		n := x.aims[x.random.IntN(len(x.aims))]
		if !x.estimate.Reached(n) || x.estimate.Cost(n) == 0 {
			continue
		}
		tried++
		price := (x.estimate.Cost(n) + tune("c0", 4)) * int(1+x.attempts[n])
		if d := x.model.Deed(n); x.attained[n] || d != nil && (d.Trigger == nil || x.runs[d.Trigger.Index] > 0) {
			price *= tune("old", 8)
		}
		if best == relax.Never || price < lowest {
			best, lowest = n, price
		}
	}
	x.attempts[best]++
	return best
}

func (x *explorer) isPosition(f *relax.Fact) bool {
	return f.Relation == relax.Is && f.Object == x.world.Player && x.isPlace(f.Column)
}

func (x *explorer) isPlace(c *flat.Column) bool { return c == x.world.Column(attr.Location) }
