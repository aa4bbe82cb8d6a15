package commands

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/message"
	"adit/world/verb"
)

// opens refuses unless an object is the player's to open and close.
func (g *Game) opens(id world.ID) bool {
	switch {
	case !g.world.Traits(id).Openable:
		return g.refuse(message.CantOpen, about{thing: id})
	case g.owner(id) != world.Nowhere:
		return g.refuseOwned(id)
	}
	return true
}

func (g *Game) open(a world.Action) bool {
	id := a.Thing
	switch {
	case !g.opens(id):
		return false
	case g.state.Is(id, attr.Open):
		return g.refuse(message.AlreadyOpen, subjectOf(a))
	case g.state.Is(id, attr.Locked) && a.Second != world.Nowhere && !g.fits(a), !g.ensureUnlocked(id):
		return false
	}
	concealed := g.state.Conceals(id)
	g.state.Set(id, attr.Open, true)
	if contents := g.reveal(id); concealed && contents != "" {
		g.say(message.OpenedRevealing, about{thing: id, text: contents})
		return true
	}
	return g.report(message.Opened, subjectOf(a))
}

func (g *Game) close(a world.Action) bool {
	switch {
	case !g.opens(a.Thing):
		return false
	case !g.state.Is(a.Thing, attr.Open):
		return g.refuse(message.AlreadyClosed, subjectOf(a))
	}
	g.state.Set(a.Thing, attr.Open, false)
	return g.report(message.Closed, subjectOf(a))
}

func (g *Game) lock(a world.Action) bool {
	if g.state.Is(a.Thing, attr.Locked) {
		return g.refuse(message.AlreadyLocked, subjectOf(a))
	}
	if !g.fits(a) || !g.ensureClosed(a.Thing) {
		return false
	}
	g.state.Set(a.Thing, attr.Locked, true)
	return g.report(message.Locked, subjectOf(a))
}

func (g *Game) unlock(a world.Action) bool {
	if !g.state.Is(a.Thing, attr.Locked) {
		return g.refuse(message.NotLocked, subjectOf(a))
	}
	if !g.fits(a) {
		return false
	}
	g.state.Set(a.Thing, attr.Locked, false)
	return g.report(message.Unlocked, subjectOf(a))
}

// fits refuses unless the key that was named, or else one that the player has, fits a lock.
func (g *Game) fits(a world.Action) bool {
	switch key := g.state.Object(a.Thing, attr.Key); {
	case key == world.Nowhere:
		return g.refuse(message.NoLock, subjectOf(a))
	case !g.opens(a.Thing):
		return false
	case a.Second != world.Nowhere:
		return a.Second == key || g.refuse(message.WrongKey, subjectOf(a))
	case g.keyFor(a.Thing) == world.Nowhere:
		return g.refuse(message.NoKey, subjectOf(a))
	default:
		// In hand, as if it had been named: otherwise a box could be locked on its own key.
		return g.report(message.With, about{thing: key}) && g.ensureHeld(key)
	}
}

// keyFor returns the key to a lock if the player has it to hand, or Nowhere.
func (g *Game) keyFor(lock world.ID) world.ID {
	key := g.state.Object(lock, attr.Key)
	if d := g.state.Distance(key); d == world.Held || d == world.Carried {
		return key
	}
	return world.Nowhere
}

// flip switches a thing on or off.
func (g *Game) flip(a world.Action) bool {
	on, already, done := true, message.AlreadyOn, message.SwitchedOn
	if a.Verb == verb.SwitchOff {
		on, already, done = false, message.AlreadyOff, message.SwitchedOff
	}
	switch {
	case !g.world.Traits(a.Thing).Switchable:
		return g.refuse(message.CantSwitch, subjectOf(a))
	case g.owner(a.Thing) != world.Nowhere:
		return g.refuseOwned(a.Thing)
	case g.state.Is(a.Thing, attr.On) == on:
		return g.refuse(already, subjectOf(a))
	}
	g.state.Set(a.Thing, attr.On, on)
	return g.report(done, subjectOf(a))
}
