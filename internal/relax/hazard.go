package relax

import (
	"cmp"
	"slices"

	"adit/world"
	"adit/world/rule"
)

// hazardWeight is the cost of walking into a hazard unprepared.
const hazardWeight = 1000

// addHazards finds the rules that would end the game or throw the player out. They never
// make a step impossible, but much dearer while it is unsafe, so plans fetch the ticket first.
func (b *builder) addHazards() {
	b.Hazard = b.hub()
	b.cause(b.Hazard, Always)
	for _, r := range b.world.Reactions {
		if !slices.Contains(b.welcome, r) {
			for _, t := range r.Triggers {
				b.fileTrap(t)
				b.guardEntry(t)
			}
		}
	}
}

// precaution holds when the player is safe or takes the risk. It asks nothing if nothing would help.
func (b *builder) precaution(safe Node) Node {
	if safe == Never {
		return Always
	}
	return b.either(safe, b.Hazard)
}

// guardEntry notes what makes a rule's location safe to enter.
func (b *builder) guardEntry(t *world.Trigger) {
	place := b.haunt(t)
	if t.Event != world.Turn && t.Event != world.Enter || b.world.Kind(place) != world.Location {
		return
	}
	command := anyCommand
	command.unlucky = t.When == nil || b.anchor(t.When.Body) == world.Nowhere
	p := b.start(Always, t.Do.Func, place)
	run := b.newRun(command)
	run.reaction = t.Reaction
	if harmless := run.spares(t.Do.Body, &p, place); harmless != Always {
		_, idle := b.applies(t, command, place)
		b.precautions[place] = append(b.precautions[place], b.precaution(b.either(idle, harmless)))
	}
}

// haunt returns the location where a rule is likely to run, or Nowhere.
func (b *builder) haunt(t *world.Trigger) world.ID {
	place := t.Place.ID
	if t.Event == world.Enter {
		place = cmp.Or(place, t.Thing.ID)
	}
	if t.When == nil {
		return place
	}
	return cmp.Or(place, b.setting(t.When.Body), world.ID(b.playerSlot.column.Numbers[b.anchor(t.When.Body)]))
}

// spares holds when a statement neither ends the game without a win nor leaves the player elsewhere.
func (r *run) spares(n *rule.Node, p *path, place world.ID) Node {
	switch to, moves := r.displaces(n); {
	case moves:
		return truth(to == place)
	case n.Op == rule.Invoke:
		return truth(n.Builtin != rule.Lose && n.Builtin != rule.End)
	case n.Op == rule.If:
		x, y := p.fork(Always), p.fork(Always)
		then, otherwise := r.spares(n.Args[1], &x, place), r.spares(n.Args[2], &y, place)
		if then == otherwise {
			return then
		}
		yes, no := r.both(n.Args[0], p)
		return r.either(r.all(yes, then), r.all(no, otherwise))
	case n.Op != rule.Block:
		return Always
	}
	safe, last := Always, Always // only the last move counts, since old games move the player to look at another room
	for _, s := range n.Args {
		if to, moves := r.displaces(s); !moves {
			safe = r.all(safe, r.spares(s, p, place))
		} else if last = truth(to == place); to != world.Nowhere {
			p.store[r.playerSlot] = exactly(int(to))
		}
	}
	return r.all(safe, last)
}

// displaces reports whether a statement moves the player, and where to if that is a constant.
func (b *builder) displaces(n *rule.Node) (to world.ID, moves bool) {
	moves = n.Op == rule.Assign && b.locationOf(n.Args[0]) == b.world.Player ||
		n.Invokes(rule.Move) && n.Args[0].Op == rule.Const && n.Args[0].Value == int(b.world.Player)
	if moves && n.Args[1].Op == rule.Const {
		to = world.ID(n.Args[1].Value)
	}
	return to, moves
}
