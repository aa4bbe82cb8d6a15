package relax

import (
	"cmp"

	"adit/world"
	"adit/world/rule"
)

// hazardWeight is the cost of walking into a hazard unprepared.
const hazardWeight = 1000

// addHazards makes a location dearer to enter while a rule there would end the
// game or throw the player out: without a ticket, say. It never makes one
// impossible, but plans will fetch the ticket first.
func (b *builder) addHazards() {
	reckless := b.hub()
	b.cause(reckless, Always)
	b.hazard = reckless
	for _, r := range b.world.Reactions {
		for _, t := range r.Triggers {
			place := b.haunt(t)
			if t.Event != world.Turn && t.Event != world.Enter || b.world.Kind(place) != world.Location {
				continue
			}
			command := anyCommand
			command.unlucky = t.When == nil || b.anchor(t.When.Body) == world.Nowhere
			p := b.start(Always, r.Do.Func, place)
			run := b.newRun(command)
			run.reaction = r
			harmless := run.spares(r.Do.Body, &p, place)
			if harmless == Always {
				continue
			}
			_, idle := b.applies(t, command, place)
			if safe := b.either(idle, harmless); safe != Never && safe != Always {
				b.precautions[place] = append(b.precautions[place], b.either(safe, reckless))
			}
		}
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
		n.Op == rule.Invoke && n.Builtin == rule.Move && n.Args[0].Op == rule.Const && n.Args[0].Value == int(b.world.Player)
	if moves && n.Args[1].Op == rule.Const {
		to = world.ID(n.Args[1].Value)
	}
	return to, moves
}
