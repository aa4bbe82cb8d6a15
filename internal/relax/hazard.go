package relax

import (
	"adit/world"
	"adit/world/rule"
)

// hazardWeight is the cost of walking into a hazard unprepared.
const hazardWeight = 200

// addHazards makes a location dearer to enter while a rule there would end the
// game or throw the player out: without a ticket, say. It never makes one
// impossible, so proofs are not affected, but plans will fetch the ticket first.
func (b *builder) addHazards() {
	reckless := b.add(1, []Node{Always})
	b.hazard = reckless
	for _, r := range b.world.Reactions {
		if r.When == nil || !b.expels(r.Do.Body) {
			continue
		}
		for _, t := range r.Triggers {
			place := max(b.setting(r.When.Body), t.Place.ID)
			if t.Event == world.Enter {
				place = max(place, t.Thing.ID)
			}
			if t.Event != world.Turn && t.Event != world.Enter || b.world.Kind(place) != world.Location {
				continue
			}
			if _, safe := b.applies(t, binding{anything, anything, anything, world.Nowhere, true}, place); safe != Never && safe != Always {
				b.precautions[place] = append(b.precautions[place], b.either(safe, reckless))
			}
		}
	}
}

// expels reports whether statements are sure to move the player or to end the game without a win.
func (b *builder) expels(n *rule.Node) bool {
	switch n.Op {
	case rule.Block:
		for _, s := range n.Args {
			if b.expels(s) {
				return true
			}
		}
	case rule.Assign:
		return b.locationOf(n.Args[0]) == b.world.Player
	case rule.Invoke:
		return n.Builtin == rule.Lose || n.Builtin == rule.End || n.Builtin == rule.Move && n.Args[0].Op == rule.Const && n.Args[0].Value == int(b.world.Player)
	default:
	}
	return false
}
