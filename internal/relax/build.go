package relax

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
	"adit/world/verb"
)

type builder struct {
	*Model
	purpose    Purpose
	playerSlot slot
	locations  []world.ID
	performed  map[verb.Verb]bool // by rules, for the player
	obstacles  map[shelf][]*world.Trigger
	light      Node // some light can be at hand
	moved      Node // the player can go somewhere
	company    Node // there is someone else in the world
	spills     bool // something edible may hold other things

	// These are empty unless the model is a guide.
	station     []world.ID                // by ID: the one location where it can be met, if that is known
	welcome     []*world.Reaction         // those whose endings are no harm
	precautions map[world.ID][]Node       // what makes a location safe to enter
	traps       map[slot][]*world.Trigger // by the values that can spring them

	following *world.Trigger // whose rule is being followed, or nil
	trunk     trunk
	eager     bool // inside a loop: writes are recorded at once

	writes     map[slot][]option
	wildWrites map[*flat.Column][]option // to some row, it is not known which
	restless   map[int][]option          // by cell: the writes of rules that run each turn

	// These remember what has been worked out.
	factNodes map[Fact]Node
	presence  map[world.ID]Node         // its condition holds
	texts     map[string]int            // a number for each constant text
	calls     map[*rule.Node]bool       // whether it calls a function
	byValue   map[slot]map[int][]option // of a slot with many writes: the constant ones
	inexact   map[slot][]option         // and the others
	summaries map[slot][]option
}

func (b *builder) build() *builder {
	w, purpose := b.world, b.purpose
	b.survey()
	b.fileObstacles()
	if purpose == guiding {
		b.addHazards()
	}
	b.addRules()
	b.addStockVerbs()
	b.cause(b.Win, b.condition(w.Win, true))
	b.cause(b.Ending, b.either(b.Win, b.condition(w.Lose, true), truth(w.Traits(w.Player).Mortal)))
	for _, write := range b.writes[b.playerSlot] {
		b.cause(b.moved, write.guard)
	}
	for _, write := range b.wildWrites[b.playerSlot.column] {
		b.cause(b.moved, write.guard)
	}
	for id := range w.All() {
		if b.ways[id].holds {
			b.into(id, Seen)
			b.into(id, Touched)
			b.ways[id].held = b.placedIn(id, Held)
		}
		b.ways[id].holding = b.factNodes[Fact{Relation: Held, Column: b.playerSlot.column, Object: id}]
		b.ways[id].touching = b.factNodes[Fact{Relation: Touched, Column: b.playerSlot.column, Object: id}]
		if purpose == Checking && !w.Traits(id).Exit {
			b.ways[id].seen = b.either(b.reach(id, Seen), b.reach(id, Touched))
		}
	}
	b.link()
	b.pairs = nil
	b.prune(b.wanted())
	b.indexOutputs()
	return b
}

func newBuilder(w *world.World, purpose Purpose) *builder {
	b := &builder{
		purpose: purpose, station: make([]world.ID, w.Len()+1),
		Model:      &Model{world: w, Clocks: map[int]bool{}, Hinges: make([][]Node, len(w.Reactions)), places: make([]Node, w.Len()+1), ways: make([]ways, w.Len()+1)},
		playerSlot: slot{w.Column(attr.Location), w.Player}, performed: performed(w), obstacles: map[shelf][]*world.Trigger{},
		traps: map[slot][]*world.Trigger{}, precautions: map[world.ID][]Node{}, factNodes: make(map[Fact]Node, 4*w.Len()), presence: map[world.ID]Node{}, texts: map[string]int{"": 0}, calls: map[*rule.Node]bool{},
		writes: make(map[slot][]option, 2*w.Len()), wildWrites: map[*flat.Column][]option{},
		restless: map[int][]option{}, byValue: map[slot]map[int][]option{}, inexact: map[slot][]option{}, summaries: map[slot][]option{},
	}
	b.pairs = map[[3]Node]Node{}
	b.nodes = append(make([]node, 0, 16*w.Len()), node{need: 1, hub: true}, node{hub: true})
	b.Win, b.Ending, b.opening, b.light, b.moved = b.hub(), b.hub(), b.hub(), b.hub(), b.hub()
	return b
}

// survey notes what each object is, before any rule is followed.
func (b *builder) survey() {
	w, starts := b.world, b.playerSlot.column.Numbers
	for id := range w.All() {
		b.ways[id].into = [2]Node{unmade, unmade}
		kind := w.Kind(id)
		if kind == world.Location {
			b.places[id], b.locations = b.fact(Is, b.playerSlot, int(id)), append(b.locations, id)
		}
		if kind == world.Person && id != w.Player {
			b.company = Always
		}
		b.ways[id].holds = b.ways[id].holds || kind == world.Location || b.accepts(id) != Never
		b.ways[starts[id]].holds = true
	}
	b.ways[world.Nowhere].holds, b.ways[w.Player].holds = false, false
	for id := range w.All() {
		b.spills = b.spills || b.ways[id].holds && (b.is(id, attr.Edible, true) != Never || b.is(id, attr.Drinkable, true) != Never)
	}
	for _, r := range w.Reactions {
		for _, t := range r.Triggers {
			if t.Event <= world.After && t.Verb == verb.Go {
				b.anyOf(t.Thing, b.approach)
			}
		}
	}
}

func (b *builder) approach(id world.ID) Node {
	if b.ways[id].approach == Never {
		b.ways[id].approach = b.hub()
		if b.world.Column(attr.Destination).Varies() {
			b.cause(b.ways[id].approach, Always)
		}
	}
	return b.ways[id].approach
}

func (b *builder) addDeed(guard Node, d Deed) Node {
	if guard = b.sharpen(guard); guard == Never {
		return Never
	}
	d.Node = b.add(1, []Node{guard})
	b.Deeds = append(b.Deeds, d)
	b.nodes[d.Node].deed = int32(len(b.Deeds))
	return d.Node
}
