package relax

import (
	"cmp"
	"maps"
	"slices"

	"adit/world"
	"adit/world/rule"
)

// A value is all that an expression may be.
type value []option

// mostOptions keeps values small. One with more is simply unknown.
const mostOptions = 32

var anything = value{{guard: Always}}

func exactly(n int) value { return value{{guard: Always, form: constant, number: n}} }

// only returns the value's one constant, if it is that.
func (v value) only() (int, bool) {
	if len(v) == 1 && v[0].form == constant {
		return v[0].number, true
	}
	return 0, false
}

// A path follows a rule's code with what is known of each value. Writes are
// held back until the rule ends, since old games often move the player or a
// counter only to put it straight back.
type path struct {
	guard  Node // Never once the path has ended
	store  map[slot]value
	locals []value
}

func (p path) fork(guard Node) path {
	return path{guard, maps.Clone(p.store), slices.Clone(p.locals)}
}

func (p path) read(s slot) value {
	if v, ok := p.store[s]; ok {
		return v
	}
	if s.cell() == 0 {
		return exactly(int(s.column.Numbers[s.row]))
	}
	return value{{guard: Always, form: copied, source: s}}
}

func (b *builder) union(x, y value) value {
	result := slices.Clone(x)
	for _, o := range y {
		if !slices.Contains(result, o) {
			result = append(result, o)
		}
	}
	if len(result) <= mostOptions {
		return result
	}
	hub := b.hub()
	for _, o := range result {
		b.cause(hub, o.guard)
	}
	return value{{guard: hub}}
}

// guarded is a value that also needs a guard to hold.
func (b *builder) guarded(v value, guard Node) (result value) {
	for _, o := range v {
		if o.guard = b.all(guard, o.guard); o.guard != Never {
			result = append(result, o)
		}
	}
	return result
}

// join is where two paths meet.
func (b *builder) join(x, y path) path {
	if x.guard == Never {
		return y
	}
	if y.guard == Never {
		return x
	}
	joined := x.fork(b.either(x.guard, y.guard))
	for _, s := range slotsOf(x, y) {
		joined.store[s] = b.union(x.read(s), y.read(s))
	}
	for i := range min(len(x.locals), len(y.locals)) {
		joined.locals[i] = b.union(x.locals[i], y.locals[i])
	}
	return joined
}

// slotsOf lists what some paths have written, in an order that is the same in every run.
func slotsOf(paths ...path) (slots []slot) {
	for _, p := range paths {
		slots = slices.AppendSeq(slots, maps.Keys(p.store))
	}
	slices.SortFunc(slots, func(a, b slot) int { return cmp.Compare(a.cell(), b.cell()) })
	return slices.Compact(slots)
}

// flush records the path's writes, and reports whether there were any.
func (b *builder) flush(p path) (wrote bool) {
	cautious := map[Node]Node{} // most writes share their guard
	for _, s := range slotsOf(p) {
		for _, o := range p.store[s] {
			// What has no guard was not written but given, as the rule's location is.
			if p.guard != Never && o.guard != Always && (o.form != copied || o.source != s) {
				if len(b.traps) > 0 {
					if cautious[o.guard] == Never {
						cautious[o.guard] = b.cautiously(o.guard, p.alongside(o.guard))
					}
					o.guard = cautious[o.guard]
				}
				b.write(s, o)
				wrote = true
			}
		}
	}
	return wrote
}

// A run is one rule being followed.
type run struct {
	*builder
	reaction *world.Reaction
	command  binding
	returned *[]exit // of the function being followed
	budget   int     // how many more nodes may be visited
	gives    bool    // it can put something in the player's hands
	acts     bool    // it can change something or end the game
}

// A binding is what is known of the command that a rule runs for.
type binding struct {
	thing, second, word value
	anchor              world.ID     // something known to lie in the player's location
	given               []*rule.Node // tests that are known to pass
	unlucky             bool         // every chance comes off
}

var anyCommand = binding{thing: anything, second: anything, word: anything}

type exit struct {
	path   path
	result value
}

const runBudget = 50_000

func (b *builder) newRun(command binding) *run {
	return &run{builder: b, command: command, budget: runBudget}
}

// start returns a path at the beginning of some code, perhaps in a known location.
func (b *builder) start(guard Node, code *rule.Func, place world.ID) path {
	p := path{guard, map[slot]value{}, slices.Repeat([]value{exactly(0)}, code.Locals)}
	if place != world.Nowhere {
		p.store[b.playerSlot] = exactly(int(place))
	}
	return p
}

// spend reports whether the run may go on. If it may not, the model can no longer prove anything.
func (r *run) spend() bool {
	if r.budget--; r.budget < 0 {
		r.Vague = true
	}
	return r.budget >= 0
}
