package relax

import (
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
	"adit/world/verb"
)

// A Model is the graph of one world. It never changes, and may be shared.
type Model struct {
	Win    Node   // the game is won
	Ending Node   // the game ends in any way
	Rules  []Node // by index: the rule runs
	Deeds  []Deed
	Prints []Print
	// Clocks are the cells that change as turns go by: true for those that run down.
	Clocks map[int]bool
	// Hinges lists, by rule, the facts that decide what it does.
	Hinges [][]Node
	// Vague is set if some rule was too long to follow. Then nothing is proved.
	Vague bool

	graph
	world   *world.World
	facts   []fact
	places  []Node // by ID: the player is in this location
	ways    []ways // by ID
	hazard  Node   // the player takes a risk
	opening Node   // the start rules have yet to run
}

// ways holds the nodes through which what an object holds is reached.
type ways struct {
	into     [2]Node // for Seen and Touched
	held     Node
	holding  Node // the player has it
	touching Node // it is within reach
	seen     Node // it can come into view, if the model was asked to follow that
	approach Node // the player stands at a passage that leads to or through it
	holds    bool // something is or may come to be in it
}

const unmade Node = -1

// A Deed is a rule running or a stock verb succeeding.
type Deed struct {
	Node    Node
	Action  world.Action   // its empty parts stand for anything
	Trigger *world.Trigger // nil for a stock verb
	Gives   bool           // it can put something in the player's hands
	Acts    bool           // it can change something or bring about a good end
}

// Typed reports whether the deed needs a command of its own.
func (d *Deed) Typed() bool { return d.Trigger == nil || d.Trigger.Event <= world.After }

// A Print is a call that shows text, and when it can happen.
type Print struct {
	Call *rule.Node
	Node Node
	Rule *world.Reaction
}

type builder struct {
	*Model
	purpose     Purpose
	station     []world.ID // by ID: the one location where it can be met, if that is known
	playerSlot  slot
	performed   map[verb.Verb]bool
	obstacles   map[shelf][]*world.Trigger
	precautions map[world.ID][]Node // what makes a location safe to enter
	locations   []world.ID
	following   *world.Trigger // whose rule is being followed, or nil
	light       Node           // some light can be at hand
	moved       Node           // the player can go somewhere
	company     Node           // there is someone else in the world
	spills      bool           // something edible may hold other things
	eager       bool           // inside a loop: writes are recorded at once

	factNodes  map[Fact]Node
	presence   map[world.ID]Node
	texts      map[string]int
	calls      map[*rule.Node]bool
	writes     map[slot][]option
	restless   map[int][]option // by cell: the writes of rules that run each turn
	wildWrites map[*flat.Column][]option
	byValue    map[slot]map[int][]option
	inexact    map[slot][]option
	summaries  map[slot][]option
}

// Purpose is what a model is for.
type Purpose uint8

// The purposes.
const (
	Proving  Purpose = iota // what it cannot reach cannot happen
	Checking                // the same, and it can say whether each object is ever seen
	Guiding                 // its plans are more often right, but it proves nothing
)

// New builds the model of a world, in time that grows no faster than the world.
func New(w *world.World, purpose Purpose) *Model {
	b := build(w, purpose, make([]world.ID, w.Len()+1))
	for pass := 0; pass < refinements && purpose == Guiding; pass++ {
		b = build(w, purpose, b.stations())
	}
	return b.Model
}

// refinements is how often a guide is built again. Each time, more rules are known to run in one place.
const refinements = 2

func build(w *world.World, purpose Purpose, station []world.ID) *builder {
	b := newBuilder(w)
	b.purpose, b.station = purpose, station
	b.survey()
	b.fileObstacles()
	if purpose == Guiding {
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

// wanted lists the nodes that the model's users can ask about.
func (m *Model) wanted() []Node {
	wanted := slices.Concat(m.essentials(), m.Rules, []Node{m.Win, m.Ending})
	for _, d := range m.Deeds {
		wanted = append(wanted, d.Node)
	}
	for _, p := range m.Prints {
		wanted = append(wanted, p.Node)
	}
	for _, w := range m.ways {
		wanted = append(wanted, w.seen)
	}
	return wanted
}

// essentials lists the facts, the deeds that change any, and what estimates reach them through.
func (m *Model) essentials() (nodes []Node) {
	for _, f := range m.facts {
		nodes = append(nodes, f.node)
	}
	for _, d := range m.Deeds {
		if d.Acts {
			nodes = append(nodes, d.Node)
		}
	}
	for _, w := range m.ways {
		nodes = append(nodes, w.into[0], w.into[1], w.held)
	}
	return nodes
}

// Focus makes estimates quicker. They then reach only facts, deeds that act, and these goals.
func (m *Model) Focus(goals []Node) {
	m.prune(append(m.essentials(), goals...))
	m.indexOutputs()
}

func newBuilder(w *world.World) *builder {
	b := &builder{
		Model:      &Model{world: w, Clocks: map[int]bool{}, Hinges: make([][]Node, len(w.Reactions)), places: make([]Node, w.Len()+1), ways: make([]ways, w.Len()+1)},
		playerSlot: slot{w.Column(attr.Location), w.Player}, performed: performed(w), obstacles: map[shelf][]*world.Trigger{},
		precautions: map[world.ID][]Node{}, factNodes: make(map[Fact]Node, 4*w.Len()), presence: map[world.ID]Node{}, texts: map[string]int{"": 0}, calls: map[*rule.Node]bool{},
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

// Place is the node for the player being in a location.
func (m *Model) Place(id world.ID) Node { return m.places[id] }

// Holding is the node for the player having an object, or Never if nothing depends on that.
func (m *Model) Holding(id world.ID) Node { return m.ways[id].holding }

// Touching is the node for an object being within reach, or Never if nothing depends on that.
func (m *Model) Touching(id world.ID) Node { return m.ways[id].touching }

// Sighting is the node for an object being seen or felt, if [New] was asked for those.
func (m *Model) Sighting(id world.ID) Node { return m.ways[id].seen }

// Fact returns the fact that a node stands for, or nil.
func (m *Model) Fact(n Node) *Fact {
	if i := m.nodes[n].fact; i != 0 {
		return &m.facts[i-1].Fact
	}
	return nil
}

// Deed returns the deed that a node stands for, or nil.
func (m *Model) Deed(n Node) *Deed {
	if i := m.nodes[n].deed; i != 0 {
		return &m.Deeds[i-1]
	}
	return nil
}

// Facts yields every fact that anything in the world depends on.
func (m *Model) Facts(yield func(Node, *Fact) bool) {
	for i := range m.facts {
		if !yield(m.facts[i].node, &m.facts[i].Fact) {
			return
		}
	}
}

// Len is the number of nodes.
func (m *Model) Len() int { return len(m.nodes) }
