package relax

import (
	"maps"
	"slices"

	"adit/world"
	"adit/world/rule"
)

// A trap is a rule that runs by itself and does harm, such as drowning. In a
// guide, a deed that could spring one also needs whatever escapes it.

// largestTrap bounds the nodes of a trap's code, which is followed again for each deed that could spring it.
const largestTrap = 500

// fileTrap notes the values that could spring a rule, if it can do harm.
func (b *builder) fileTrap(t *world.Trigger) {
	if t.Event != world.Turn || t.When == nil || size(t.When)+size(t.Do) > largestTrap || b.escape(t, nil) == Always {
		return
	}
	springs, _ := b.applies(t, anyCommand, world.Nowhere)
	b.rewrite(springs, func(n Node) Node {
		if f := b.Fact(n); f != nil && f.slot() != b.playerSlot { // to enter a location has its own precautions
			if traps := b.traps[f.slot()]; len(traps) < mostObstacles && !slices.Contains(traps, t) {
				b.traps[f.slot()] = append(traps, t)
			}
		}
		return n
	})
}

func size(code *rule.Code) (nodes int) {
	for range code.Nodes() {
		nodes++
	}
	return nodes
}

// escape holds when a trap does no harm after some changes. To be in some other location does not count.
func (b *builder) escape(t *world.Trigger, changes map[slot]value) Node {
	run := b.newRun(anyCommand)
	run.reaction = t.Reaction
	when, do := b.start(Always, t.When.Func, world.Nowhere), b.start(Always, t.Do.Func, world.Nowhere)
	maps.Copy(when.store, changes)
	maps.Copy(do.store, changes)
	_, idle := run.both(t.When.Body, &when)
	place, _ := changes[b.playerSlot].only()
	return b.rewrite(b.either(idle, run.spares(t.Do.Body, &do, world.ID(place))), func(n Node) Node {
		if f := b.Fact(n); f != nil && (f.Relation == Here || f.Relation == Is && f.slot() == b.playerSlot) {
			return Never
		}
		return n
	})
}

// cautiously adds to a guard that some changes spring no trap.
func (b *builder) cautiously(guard Node, changes map[slot]value) Node {
	following, needs := b.following, []Node{guard}
	b.following = nil // that rule does not hinge on what a trap tests
	for _, s := range slotsOf(path{store: changes}) {
		for _, t := range b.traps[s] {
			if t != following {
				needs = append(needs, b.precaution(b.escape(t, changes)))
			}
		}
	}
	b.following = following
	return b.all(needs...)
}

// alongside returns the constants that a path writes whenever a guard holds.
func (p path) alongside(guard Node) map[slot]value {
	changes := map[slot]value{}
	for s, v := range p.store {
		for _, o := range v {
			if o.form == constant && (o.guard == guard || len(v) == 1) {
				changes[s] = exactly(o.number)
			}
		}
	}
	return changes
}
