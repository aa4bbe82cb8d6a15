package commands

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/message"
)

func (g *Game) attack(a world.Action) bool {
	target, player := a.Thing, g.world.Player
	switch {
	case !g.world.Traits(target).Mortal || target == player:
		return g.refuse(message.NoViolence, subjectOf(a))
	case g.state.Dead(target):
		return g.refuse(message.IsDead, subjectOf(a))
	case a.Second == world.Nowhere:
		if a.Second = g.bestWeapon(player); a.Second != world.Nowhere {
			g.say(message.With, about{thing: a.Second})
		}
	}
	g.wound(target, max(g.blow(player, a.Second), 1))
	if g.state.Dead(target) {
		return g.fell(a)
	}
	g.report(message.Hit, subjectOf(a))
	if damage := g.blow(target, g.bestWeapon(target)); damage > 0 && g.world.Kind(target) == world.Person {
		g.wound(player, damage)
		g.say(message.HitBack, about{thing: target, number: damage})
	}
	return true
}

func (g *Game) blow(striker, weapon world.ID) int {
	return max(g.state.Number(striker, attr.Damage), g.state.Number(weapon, attr.Damage))
}

// bestWeapon returns what a person holds that would hurt more than their hands, or Nowhere.
func (g *Game) bestWeapon(person world.ID) (best world.ID) {
	for id := range g.state.Contents(person) {
		if g.blow(person, id) > g.blow(person, best) && g.state.Present(id) {
			best = id
		}
	}
	return best
}

func (g *Game) wound(id world.ID, damage int) {
	g.state.SetNumber(id, attr.Health, max(g.state.Number(id, attr.Health)-damage, 0))
}

// fell lets go of all that the dead held.
func (g *Game) fell(a world.Action) bool {
	for id := range g.state.Contents(a.Thing) {
		if g.state.Portable(id) {
			g.state.Move(id, g.state.Here(), world.BeyondCapacity)
		}
	}
	if g.world.Kind(a.Thing) == world.Person {
		return g.report(message.Killed, subjectOf(a))
	}
	return g.report(message.Destroyed, subjectOf(a))
}
