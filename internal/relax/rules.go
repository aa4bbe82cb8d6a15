package relax

import (
	"cmp"
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/rule"
	"adit/world/verb"
)

// A shelf is where the triggers that could stop an action are filed.
type shelf struct {
	verb   verb.Verb
	object world.ID
	word   string
}

func (b *builder) fileObstacles() {
	for _, r := range b.world.Reactions {
		last := len(r.Do.Body.Args) - 1
		refuses := last >= 0 && r.Do.Body.Args[last].Invokes(rule.Refuse) &&
			!slices.ContainsFunc(slices.Collect(r.Do.Nodes()), func(n *rule.Node) bool { return n.Op == rule.Return || n.Ends() })
		for _, t := range r.Triggers {
			if t.Event != world.Instead && (t.Event != world.Before || !refuses) {
				continue
			}
			key := shelf{t.Verb, t.Thing.ID, t.Word}
			if t.Place.ID != world.Nowhere {
				key.object = t.Place.ID
			}
			b.obstacles[key] = append(b.obstacles[key], t)
		}
	}
}

// mostObstacles bounds the work for one action. Leaving a condition out can only make more seem possible.
const mostObstacles = 48

// unhindered holds when no rule takes an action over or refuses it, of those
// that are tried before this trigger; or of all, if it is nil. The action's
// empty parts stand for anything.
func (b *builder) unhindered(a world.Action, place world.ID, before *world.Trigger) Node {
	command := b.bind(a)
	var given []*rule.Node
	if before != nil && before.When != nil {
		command.anchor, given = b.anchor(before.When.Body), conjuncts(nil, before.When.Body)
	} else if before == nil && a.Verb == verb.Get && b.world.Parser == world.TwoWord && !b.performed[a.Verb] {
		command.anchor = a.Thing
	}
	things := []world.ID{a.Thing}
	if a.Verb == verb.Go && b.world.Kind(a.Thing) == world.Passage {
		things = append(things, b.fixed(a.Thing, attr.Door), b.fixed(a.Thing, attr.Destination))
	}
	var conditions []Node
	for _, object := range slices.Compact(slices.Sorted(slices.Values(append([]world.ID{world.Nowhere, place}, things...)))) {
		for _, word := range slices.Compact([]string{"", a.Word}) {
			triggers := b.obstacles[shelf{a.Verb, object, word}]
			for _, t := range triggers[:min(len(triggers), mostObstacles)] {
				earlier := before == nil || t.Event < before.Event || t.Event == before.Event && t.Index < before.Index
				if earlier && slices.ContainsFunc(things, t.Thing.Picks) && t.Second.Picks(a.Second) {
					if command.given = nil; given != nil && t.Event == before.Event {
						command.given = given
					}
					_, no := b.applies(t, command, place)
					conditions = append(conditions, no)
				}
			}
		}
	}
	return b.all(conditions...)
}

// fixed returns an attribute that names an object, or Nowhere if rules can change it.
func (b *builder) fixed(id world.ID, a attr.Attribute) world.ID {
	if s := b.slot(id, a); s.cell() == 0 {
		return world.ID(s.column.Numbers[id])
	}
	return world.Nowhere
}

func (b *builder) bind(a world.Action) binding {
	bound := anyCommand
	if a.Thing != world.Nowhere && (a.Verb != verb.Go || b.world.Kind(a.Thing) == world.Passage) {
		bound.thing = exactly(int(a.Thing))
	}
	if a.Second != world.Nowhere {
		bound.second = exactly(int(a.Second))
	}
	if a.Word != "" && (a.Verb != verb.Go || b.world.Parser == world.TwoWord) {
		bound.word = b.text(a.Word)
	}
	return bound
}

// applies returns when a trigger's place and condition can hold, and when they can fail.
func (b *builder) applies(t *world.Trigger, command binding, place world.ID) (yes, no Node) {
	yes, no = Always, Never
	if t.When != nil {
		p := b.start(Always, t.When.Func, place)
		yes, no = b.newRun(command).both(t.When.Body, &p)
	}
	switch {
	case t.Place == (world.Selector{}):
		return yes, no
	case place != world.Nowhere:
		return b.all(yes, truth(t.Place.Picks(place))), b.either(no, truth(!t.Place.Picks(place)))
	case t.Place.Class == nil:
		return b.all(yes, b.playerIn(t.Place.ID)), b.either(no, b.fact(IsNot, b.playerSlot, int(t.Place.ID)))
	}
	return b.all(yes, b.anyOf(t.Place, b.playerIn)), Always
}

// anyOf holds when something holds of one of the objects selected.
func (b *builder) anyOf(s world.Selector, each func(world.ID) Node) Node {
	switch {
	case s.Class != nil && len(s.Class.Members) <= mostWrites:
		nodes := make([]Node, len(s.Class.Members))
		for i, id := range s.Class.Members {
			nodes[i] = each(id)
		}
		return b.either(nodes...)
	case s.ID != world.Nowhere:
		return each(s.ID)
	}
	return Always
}

// setting returns the one location in which a condition can hold, or Nowhere.
func (b *builder) setting(n *rule.Node) world.ID {
	switch {
	case n.Op == rule.And:
		return cmp.Or(b.setting(n.Args[0]), b.setting(n.Args[1]))
	case n.Op == rule.Equal && b.locationOf(n.Args[0]) == b.world.Player && n.Args[1].Op == rule.Const:
		return world.ID(n.Args[1].Value)
	case n.Invokes(rule.Near) && n.Args[0].Op == rule.Const:
		return b.station[n.Args[0].Value]
	}
	return b.station[b.anchor(n)]
}

// anchor returns something that must lie in the player's location for a condition to hold, or Nowhere.
func (b *builder) anchor(n *rule.Node) world.ID {
	switch {
	case n.Op == rule.And:
		return cmp.Or(b.anchor(n.Args[0]), b.anchor(n.Args[1]))
	case n.Op == rule.Equal && b.locationOf(n.Args[1]) == b.world.Player:
		return b.locationOf(n.Args[0])
	}
	return world.Nowhere
}

// locationOf returns the object whose location an expression is, or Nowhere.
func (b *builder) locationOf(n *rule.Node) world.ID {
	if n.Op == rule.Get && n.Column == b.playerSlot.column && n.Args[0].Op == rule.Const {
		return world.ID(n.Args[0].Value)
	}
	return world.Nowhere
}

func (b *builder) addRules() {
	for _, r := range b.world.Reactions {
		runs := b.hub()
		for _, t := range r.Triggers {
			b.following = t
			b.cause(runs, b.addTrigger(t))
		}
		b.following = nil
		b.Rules = append(b.Rules, runs)
	}
}

// addTrigger follows a rule from one trigger, and returns when it can run.
func (b *builder) addTrigger(t *world.Trigger) Node {
	a := world.Action{Verb: t.Verb, Thing: t.Thing.ID, Second: t.Second.ID, Word: t.Word}
	// Knowing the location makes "here" exact. An earlier rule may have moved the
	// player since the triggers were picked, so only a rule's own condition can be trusted for it.
	place, inPlace := world.Nowhere, Always
	if t.When != nil {
		if place = b.setting(t.When.Body); place != world.Nowhere {
			inPlace = b.playerIn(place)
		}
	}
	command := b.bind(a)
	if t.Event > world.After {
		command = anyCommand
	}
	if t.When != nil {
		command.anchor = b.anchor(t.When.Body)
	}
	holds, _ := b.applies(&world.Trigger{Reaction: t.Reaction}, command, place)
	guard := b.all(inPlace, holds, b.anyOf(t.Place, b.playerIn), b.occasion(t, a, place))
	if guard == Never || t.Event == world.Reply {
		return guard
	}
	deed := b.addDeed(guard, Deed{Action: a, Trigger: t})
	if deed == Never {
		return Never
	}
	command.anchor = world.Nowhere // the rule may move it
	r := b.newRun(command)
	r.reaction = t.Reaction
	b.trunk = trunk{deed, map[Node]Node{}}
	p, _ := r.body(t.Do.Func, b.start(deed, t.Do.Func, place))
	acts := b.flush(p) || r.acts
	b.Deed(deed).Acts, b.trunk = acts, trunk{}
	for i := b.nodes[deed].deed - 1; int(i) < len(b.Deeds); i++ { // it and its branches
		b.Deeds[i].Gives = r.gives
	}
	return deed
}

// occasion holds when what a trigger waits for can happen.
func (b *builder) occasion(t *world.Trigger, a world.Action, place world.ID) Node {
	switch t.Event {
	case world.Start:
		return b.opening
	case world.Turn, world.Reply:
		return Always
	case world.Enter:
		return b.anyOf(t.Thing, b.playerIn)
	case world.Timer:
		return b.fact(Above, slot{column: b.world.Timer(t)}, 0)
	case world.Instead:
		return b.all(b.typeable(t), b.unhindered(a, place, t))
	default:
		return b.typeable(t)
	}
}

// typeable holds when an action that a trigger matches can get past the reach phase.
func (b *builder) typeable(t *world.Trigger) Node {
	info := &b.world.Verbs[t.Verb]
	switch {
	case !b.enabled(t.Verb):
		return Never
	case b.world.Parser == world.TwoWord, t.Verb == verb.Go && b.performed[verb.Go]:
		return Always
	case t.Verb == verb.Go:
		return b.anyOf(t.Thing, func(id world.ID) Node { return b.either(b.reach(id, Touched), b.ways[id].approach) })
	}
	return b.all(
		b.anyOf(t.Thing, func(id world.ID) Node { return b.near(id, t.Verb, info.Thing) }),
		b.anyOf(t.Second, func(id world.ID) Node { return b.near(id, t.Verb, info.Second) }))
}

func (b *builder) enabled(v verb.Verb) bool {
	info := &b.world.Verbs[v]
	typed := len(info.Patterns) > 0 || v < verb.Own && !info.Off && (b.world.Parser != world.TwoWord || v == verb.Go || v == verb.Look || v == verb.Inventory || v.IsMeta())
	// Putting a thing on a person is giving it, and on the floor dropping it; climbing a passage is going.
	redirected := (v == verb.Give || v == verb.Drop) && b.enabled(verb.Put) || v == verb.Go && b.enabled(verb.Climb)
	return typed || redirected || b.performed[v]
}

// near holds when an object is as near as a verb needs.
func (b *builder) near(id world.ID, v verb.Verb, need verb.Need) Node {
	seen := b.reach(id, Seen)
	if b.performed[v] || b.world.Kind(id) == world.Door || b.world.Kind(id) == world.Passage {
		seen = b.either(seen, b.reach(id, Touched)) // these can be acted on in the dark
	}
	switch need {
	case verb.Held:
		return b.fact(Is, b.slot(id, attr.Location), int(b.world.Player))
	case verb.Touched:
		return b.all(seen, b.reach(id, Touched))
	default:
		return seen
	}
}
