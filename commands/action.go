package commands

import (
	"adit/world"
	"adit/world/message"
	"adit/world/verb"
)

// A handler checks, performs and reports a stock verb. It returns false, by
// way of [Game.refuse], if the action cannot happen.
type handler func(*Game, world.Action) bool

var handlers [verb.Undo]handler

func init() { // not a literal, since verbs imply one another and so refer back to this table
	handlers = [...]handler{
		verb.Go: (*Game).walk, verb.Climb: (*Game).climb, verb.Exits: (*Game).exits,
		verb.Look: (*Game).look, verb.Examine: (*Game).examine, verb.Search: (*Game).search, verb.Read: (*Game).read,
		verb.Inventory: (*Game).inventory,
		verb.Get:       (*Game).get, verb.Drop: (*Game).drop, verb.Put: (*Game).put, verb.Throw: (*Game).throw,
		verb.Give: (*Game).give, verb.Show: (*Game).show, verb.Ask: (*Game).askFor, verb.Talk: (*Game).talk, verb.Attack: (*Game).attack,
		verb.Open: (*Game).open, verb.Close: (*Game).close, verb.Lock: (*Game).lock, verb.Unlock: (*Game).unlock,
		verb.SwitchOn: (*Game).flip, verb.SwitchOff: (*Game).flip,
		verb.Wear: (*Game).wear, verb.TakeOff: (*Game).takeOff, verb.Eat: (*Game).eat, verb.Drink: (*Game).drink,
		verb.Push: says(message.NothingHappens), verb.Pull: says(message.NothingHappens), verb.Turn: says(message.NothingHappens),
		verb.Touch: says(message.Felt), verb.Smell: says(message.Smelt), verb.Listen: says(message.Heard),
		verb.Jump: says(message.Jumped), verb.Wait: says(message.Waited), verb.Use: (*Game).use,
		verb.Sit: declines(message.Sat), verb.Stand: (*Game).stand, verb.Swim: declines(message.Swam), verb.Sleep: declines(message.Slept),
		verb.Wake: (*Game).wake, verb.Sing: declines(message.Sang), verb.Shout: declines(message.Shouted), verb.Pray: declines(message.Prayed),
		verb.Kiss: declines(message.Kissed), verb.Thank: (*Game).thank, verb.Knock: declines(message.Knocked), verb.Taste: declines(message.Tasted),
		verb.Find: (*Game).find, verb.About: (*Game).introduce, verb.Verbose: says(message.Verbose),
		verb.Score: (*Game).score, verb.Help: (*Game).help, verb.Saves: (*Game).listSaves,
		verb.Map: (*Game).serve, verb.Hint: (*Game).serve, verb.Script: (*Game).serve,
	}
}

// says is the handler of a verb that does nothing unless a rule makes it.
func says(id message.ID) handler {
	return func(g *Game, a world.Action) bool { return g.report(id, subjectOf(a)) }
}

func (g *Game) use(a world.Action) bool { return g.refuse(message.UseHow, subjectOf(a)) }

// act carries out an action. If it is refused, nothing has changed and
// nothing has been said: the reason is in g.refusal.
func (g *Game) act(a world.Action) bool {
	a = g.aim(a)
	start, outer, base := g.checkpoint(), g.action, len(g.triggers)
	g.action = g.inFull(a)
	happened := g.phases(a) || g.diverted
	g.action, g.triggers, g.diverted = outer, g.triggers[:base], g.diverted && g.implied
	if !happened {
		g.rollback(start)
	}
	return happened
}

// aim gives rules and verbs one name for each deed: going is by a passage, and opening is of its door.
func (g *Game) aim(a world.Action) world.Action {
	switch kind := g.world.Kind(a.Thing); a.Verb {
	case verb.Go:
		way := a.Thing
		if kind == world.Door {
			way = g.state.WayThrough(a.Thing)
		} else if kind == world.Location && a.Thing != g.state.Here() {
			way = g.state.WayTo(a.Thing)
		}
		if way != world.Nowhere {
			a.Thing = way
		}
		if a.Word == "" {
			a.Word = g.world.Traits(a.Thing).Directions.First().String()
		}
	case verb.Open, verb.Close, verb.Lock, verb.Unlock:
		a.Thing = g.state.Barrier(a.Thing)
	case verb.Put:
		if g.world.Kind(a.Second) == world.Person {
			a.Verb = verb.Give
		} else if a.Second == g.state.Here() {
			a.Verb, a.Second = verb.Drop, world.Nowhere
		}
	default:
	}
	return a
}

// inFull adds the second object that a command left unsaid, so that no rule is got round by saying less.
func (g *Game) inFull(a world.Action) world.Action {
	if a.Second != world.Nowhere || a.Thing == world.Nowhere || g.world.Parser == world.TwoWord {
		return a
	}
	switch holder := g.state.Location(a.Thing); a.Verb {
	case verb.Get:
		if holder != g.state.Here() && holder != g.world.Player {
			a.Second = holder
		}
	case verb.Ask:
		a.Second = g.owner(a.Thing)
	case verb.Lock, verb.Unlock:
		a.Second = g.keyFor(a.Thing)
	case verb.Attack:
		a.Second = g.bestWeapon(g.world.Player)
	default:
	}
	return a
}

// phases are the same for every verb: reach, the before rules, the first
// instead rule or else the stock verb, and the after rules.
func (g *Game) phases(a world.Action) bool {
	if !g.reach(a) {
		return false
	}
	base := len(g.triggers)
	g.triggers = g.state.Triggers(g.triggers, world.Instead, &g.action)
	triggers := g.triggers[base:]
	if len(triggers) == 0 {
		return g.stock(a, false)
	}
	if _, ok := g.runRules(triggers, world.Before); !ok || g.state.Status() != world.Playing && !a.Verb.IsMeta() {
		return ok
	}
	replaced, ok := g.runRules(triggers, world.Instead)
	if ok && !replaced {
		ok = g.stock(a, true)
	}
	if ok {
		_, ok = g.runRules(triggers, world.After)
	}
	return ok
}

// stock does what a verb does when no rule has taken its place.
func (g *Game) stock(a world.Action, hasRules bool) bool {
	unknownWay := g.world.Parser == world.TwoWord && a.Verb == verb.Go && a.Thing == world.Nowhere && world.ParseDirection(a.Word) == 0
	switch {
	case a.Verb < verb.Undo && !unknownWay:
		if a.Thing == world.Nowhere && !allowsNothing(a) {
			return g.refuseNothing(a)
		}
		return handlers[a.Verb](g, a)
	case hasRules:
		return g.refuse(message.NotNow, subjectOf(a))
	}
	return g.refuse(message.NoRule, subjectOf(a))
}

func allowsNothing(a world.Action) bool {
	switch a.Verb {
	case verb.Go, verb.Look, verb.Examine, verb.Inventory, verb.Smell, verb.Listen, verb.Jump, verb.Wait:
		return true
	default:
		return a.Verb.IsMeta() || a.Verb.IsMinor()
	}
}

// refuseNothing is for the two-word parser, which passes on nouns that name no object.
func (g *Game) refuseNothing(a world.Action) bool {
	if a.Word == "" {
		return g.refuse(message.NoNoun, about{})
	}
	return g.refuse(message.BeyondReach, about{text: a.Word})
}
