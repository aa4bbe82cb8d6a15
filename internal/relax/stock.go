package relax

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/verb"
)

// addStockVerbs adds what the stock verbs can do to each object. It must allow
// all that package commands does; a test plays at random to hold it to that.
func (b *builder) addStockVerbs() {
	killing, eating := b.hub(), b.hub()
	for id := range b.world.All() {
		switch traits := b.world.Traits(id); {
		case traits.Kind == world.Location:
			b.set(b.slot(id, attr.Visited), 1, b.playerIn(id))
			b.scores(id, b.playerIn(id))
		case traits.Kind == world.Passage:
			b.addPassage(id)
		case traits.Kind == world.Item && b.world.Parser == world.TwoWord:
			b.addTaggedItem(id)
		case traits.Kind == world.Item:
			b.addItem(id, killing, eating)
		}
		if b.world.Parser != world.TwoWord || len(b.performed) > 0 {
			b.addMechanism(id)
			b.addFight(id, killing)
		}
		b.cause(b.light, b.all(b.is(id, attr.Light, true), b.shining(id)))
	}
	for _, timer := range b.world.Timers {
		b.Clocks[timer.Cell(0)] = true
		b.write(slot{column: timer}, option{guard: Always, form: lowered, source: slot{column: timer}})
	}
	turn := slot{column: b.world.TurnVar()}
	b.Clocks[turn.cell()] = false
	b.write(turn, option{guard: Always, form: raised, source: turn})
}

func (b *builder) shining(id world.ID) Node {
	if b.is(id, attr.Light, true) == Never {
		return Never
	}
	// A light shows through glass, which is more than this model follows.
	near := b.either(b.where(Touched, id), b.where(Nested, id))
	if b.world.Traits(id).Switchable {
		return b.all(near, b.is(id, attr.On, true))
	}
	return near
}

func (b *builder) set(s slot, to int, guard Node) {
	if guard != Never && b.traps[s] != nil {
		guard = b.cautiously(guard, map[slot]value{s: exactly(to)})
	}
	b.write(s, option{guard: guard, form: constant, number: to})
}

func (b *builder) scores(id world.ID, guard Node) {
	if points := b.slot(id, attr.Points); points.cell() != 0 {
		b.set(points, 0, guard)
		b.write(slot{column: b.world.Vars()[0]}, option{guard: guard})
	}
}

// stock returns the deed of a stock verb on one object, given what the verb checks.
func (b *builder) stock(v verb.Verb, id world.ID, checks ...Node) Node {
	if checked := b.all(checks...); checked != Never && b.enabled(v) {
		a := world.Action{Verb: v, Thing: id}
		return b.addDeed(b.all(checked, b.near(id, v, b.world.Verbs[v].Thing), b.unhindered(a, world.Nowhere, nil)), Deed{Action: a, Acts: true})
	}
	return Never
}

func (b *builder) addPassage(id world.ID) {
	from, here := b.startOf(id)
	door, to := world.ID(b.world.Column(attr.Door).Numbers[id]), b.fixed(id, attr.Destination)
	there := b.all(here, b.present(id), b.present(to))
	passable := b.open(id)
	if door != world.Nowhere {
		b.cause(b.where(Seen, door), there)
		b.cause(b.where(Touched, door), there)
		if passable = b.open(door); b.world.Traits(door).Condition != nil {
			passable = b.either(passable, b.condition(b.world.Traits(door).Condition, false))
		}
	}
	for _, end := range []world.ID{door, to} {
		if approach := b.ways[end].approach; approach != Never {
			b.cause(approach, there)
		}
	}
	if !b.enabled(verb.Go) {
		return
	}
	// With several directions, each may be the way round a rule about another.
	a := world.Action{Verb: verb.Go, Thing: id}
	if directions := b.world.Traits(id).Directions; directions&(directions-1) == 0 {
		a.Word = directions.First().String()
	}
	deed := b.addDeed(b.all(there, passable, b.unhindered(a, from, nil)), Deed{Action: a, Acts: true})
	for _, o := range (path{}).read(b.slot(id, attr.Destination)) {
		o.guard = deed
		b.write(b.playerSlot, o)
	}
}

// startOf returns where a passage always lies, or Nowhere if rules may move it, and when the player is there.
func (b *builder) startOf(passage world.ID) (world.ID, Node) {
	s := b.slot(passage, attr.Location)
	if len(b.writes[s]) > 0 || len(b.wildWrites[s.column]) > 0 {
		return world.Nowhere, b.where(Here, passage)
	}
	from := world.ID(s.column.Numbers[passage])
	return from, b.playerIn(from)
}

func (b *builder) portable(id world.ID) Node {
	return b.all(b.is(id, attr.Fixed, false), b.is(id, attr.Scenery, false))
}

// addTaggedItem is addItem for the two-word parser, whose rules know an item by its words.
func (b *builder) addTaggedItem(id world.ID) {
	portable, location := b.portable(id), b.slot(id, attr.Location)
	if portable == Never {
		return
	}
	words := []string{""} // "get all" takes even what has no word
	if tags := b.world.Tags(id); len(tags) > 0 {
		words = nil
		for _, tag := range tags {
			words = append(words, tag[0])
		}
	}
	for _, word := range words {
		deed := func(v verb.Verb, near Node) Node {
			a := world.Action{Verb: v, Thing: id, Word: word}
			if b.performed[v] {
				return b.addDeed(portable, Deed{Action: a, Acts: true})
			}
			return b.addDeed(b.all(truth(b.enabled(v)), portable, near, b.unhindered(a, world.Nowhere, nil)), Deed{Action: a, Acts: true})
		}
		taken := deed(verb.Get, b.where(Here, id))
		b.set(location, int(b.world.Player), taken)
		b.scores(id, taken)
		b.write(location, option{guard: deed(verb.Drop, b.where(Held, id)), form: copied, source: b.playerSlot})
	}
}

func (b *builder) addItem(id world.ID, killing, eating Node) {
	portable, location, player := b.portable(id), b.slot(id, attr.Location), int(b.world.Player)
	if portable != Never {
		held, nested := b.where(Held, id), b.where(Nested, id)
		taken := b.either(b.stock(verb.Get, id, portable), b.stock(verb.Ask, id, portable, nested, b.company))
		b.set(location, player, taken)
		b.scores(id, taken)
		dropped := b.either(b.stock(verb.Drop, id, portable, held), b.release(verb.Throw, id))
		b.write(location, option{guard: dropped, form: copied, source: b.playerSlot})
		b.write(location, option{guard: b.either(b.release(verb.Put, id), b.release(verb.Give, id)), form: stowed})
		b.write(location, option{guard: b.all(killing, nested), form: copied, source: b.playerSlot})
	}
	eaten := b.either(b.stock(verb.Eat, id, portable, b.is(id, attr.Edible, true)), b.stock(verb.Drink, id, portable, b.is(id, attr.Drinkable, true)))
	if b.set(location, 0, eaten); b.ways[id].holds {
		b.cause(eating, eaten)
	}
	if b.spills {
		b.write(location, option{guard: b.all(eating, b.where(Nested, id))})
	}
	if worn := b.slot(id, attr.Worn); worn.cell() != 0 {
		b.set(worn, 1, b.stock(verb.Wear, id, b.is(id, attr.Wearable, true), b.where(Held, id)))
		b.set(worn, 0, b.stock(verb.TakeOff, id, b.where(Held, id)))
		for _, moved := range append(b.writes[location], b.wildWrites[location.column]...) {
			b.set(worn, 0, moved.guard)
		}
	}
}

// release is the deed of a verb that lets go of a held thing, toward some second object.
func (b *builder) release(v verb.Verb, id world.ID) Node {
	return b.addDeed(b.all(truth(b.enabled(v)), b.portable(id), b.where(Held, id), b.where(Touched, id)), Deed{Action: world.Action{Verb: v, Thing: id}})
}

func (b *builder) addMechanism(id world.ID) {
	traits := b.world.Traits(id)
	if traits.Switchable {
		b.set(b.slot(id, attr.On), 1, b.stock(verb.SwitchOn, id))
		b.set(b.slot(id, attr.On), 0, b.stock(verb.SwitchOff, id))
	}
	if !traits.Openable {
		return
	}
	key := Always
	if b.slot(id, attr.Key).cell() == 0 {
		key = b.all(b.where(Held, b.fixed(id, attr.Key)), b.where(Touched, b.fixed(id, attr.Key)))
	}
	b.set(b.slot(id, attr.Open), 1, b.stock(verb.Open, id, b.is(id, attr.Locked, false)))
	b.set(b.slot(id, attr.Open), 0, b.stock(verb.Close, id))
	b.set(b.slot(id, attr.Locked), 1, b.stock(verb.Lock, id, key))
	b.set(b.slot(id, attr.Locked), 0, b.stock(verb.Unlock, id, key))
}

func (b *builder) addFight(id world.ID, killing Node) {
	if !b.world.Traits(id).Mortal || id == b.world.Player {
		return
	}
	blow := b.stock(verb.Attack, id)
	b.cause(killing, blow)
	for _, wounded := range []world.ID{id, b.world.Player} {
		health := b.slot(wounded, attr.Health)
		b.write(health, option{guard: blow, form: lowered, source: health})
	}
}
