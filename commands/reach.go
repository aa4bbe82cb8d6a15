package commands

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/message"
	"adit/world/verb"
)

// reach brings an action's objects as near as its verb needs, by implied steps if it can.
func (g *Game) reach(a world.Action) bool {
	switch {
	case a.Verb == verb.Go || g.world.Parser == world.TwoWord:
		return true
	case (a.Verb == verb.Examine || a.Verb == verb.Read || a.Verb == verb.Search) && !g.state.Lit():
		return g.refuse(message.TooDark, subjectOf(a))
	case a.Verb == verb.Put && g.state.Location(a.Thing) == a.Second:
		return g.refuse(message.AlreadyInside, subjectOf(a))
	}
	info := &g.world.Verbs[a.Verb]
	return g.bring(a.Thing, info.Thing) && g.bring(a.Second, info.Second)
}

func (g *Game) bring(id world.ID, need verb.Need) bool {
	if id == world.Nowhere {
		return true
	}
	switch d := g.state.Distance(id); {
	case d == world.Held, d == world.Shut && need <= verb.Seen, d.CanTouch() && need < verb.Held:
		return true
	case d == world.Next:
		return g.refuse(message.TooFar, about{thing: id})
	case d > world.Shut:
		return g.refuse(message.BeyondReach, about{thing: id})
	case need == verb.Held:
		return g.ensureHeld(id)
	}
	shut := world.Nowhere
	for holder := g.state.Location(id); holder != world.Nowhere; holder = g.state.Location(holder) {
		if g.state.Closed(holder) {
			shut = holder
		}
	}
	if g.state.Is(shut, attr.Locked) && g.keyFor(shut) == world.Nowhere {
		return g.refuse(message.ShutIn, about{thing: id, second: shut})
	}
	return g.ensureOpen(shut) && g.bring(id, need)
}

// imply takes an obvious step for the player, through the same rules and
// checks as a typed one, and reports whether the action can go on. If a rule
// made something else of the step, what it did stands and the action stops there.
func (g *Game) imply(announcement message.ID, v verb.Verb, id world.ID, done func() bool) bool {
	if g.world.Verbs[v].Off {
		return g.refuse(message.NoRule, about{thing: id})
	}
	g.say(announcement, about{thing: id})
	outer, here := g.implied, g.state.Here()
	g.implied = true
	happened := g.act(world.Action{Verb: v, Thing: id})
	g.implied = outer
	g.diverted = happened && (!done() || g.state.Here() != here || g.state.Status() != world.Playing)
	return happened && !g.diverted
}

func (g *Game) ensureHeld(id world.ID) bool {
	held := func() bool { return g.state.Location(id) == g.world.Player }
	return held() || g.imply(message.FirstTaking, verb.Get, id, held)
}

func (g *Game) ensureOpen(id world.ID) bool {
	open := func() bool { return !g.state.Closed(id) }
	return open() || g.ensureUnlocked(id) && g.imply(message.FirstOpening, verb.Open, id, open)
}

func (g *Game) ensureUnlocked(id world.ID) bool {
	unlocked := func() bool { return !g.state.Is(id, attr.Locked) }
	if !unlocked() && g.keyFor(id) == world.Nowhere {
		return g.refuse(message.IsLocked, about{thing: id})
	}
	return unlocked() || g.imply(message.FirstUnlocking, verb.Unlock, id, unlocked)
}

func (g *Game) ensureClosed(id world.ID) bool {
	closed := func() bool { return g.state.Closed(id) }
	return closed() || g.imply(message.FirstClosing, verb.Close, id, closed)
}

func (g *Game) ensureNotWorn(id world.ID) bool {
	off := func() bool { return !g.state.Is(id, attr.Worn) }
	return off() || g.imply(message.FirstTakingOff, verb.TakeOff, id, off)
}
