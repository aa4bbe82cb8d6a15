package relax

import (
	"slices"

	"adit/world"
	"adit/world/rule"
)

// A Model is the graph of one world. After any [Model.Focus] it never changes, and may be shared.
type Model struct {
	Win    Node   // the game is won
	Ending Node   // the game ends in any way
	Hazard Node   // the player takes a risk; Never unless the model is a guide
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

// Purpose is what a model is for.
type Purpose uint8

// The purposes.
const (
	Proving  Purpose = iota // what it cannot reach cannot happen
	Checking                // the same, and it can say whether each object is ever seen
	guiding
)

// New builds the model of a world, in time that grows no faster than the world.
func New(w *world.World, purpose Purpose) *Model { return newBuilder(w, purpose).build().Model }

// NewGuide builds a model whose plans are more often right, but which proves nothing.
// Start is a game that has just begun. The welcome rules are not shunned for ending it.
func NewGuide(w *world.World, start *world.State, welcome []*world.Reaction) *Model {
	// Each time that it is built, more rules are known to run in one place.
	const refinements = 2
	station := make([]world.ID, w.Len()+1)
	for pass := 0; ; pass++ {
		b := newBuilder(w, guiding)
		b.station, b.welcome = station, welcome
		if b.build(); pass == refinements {
			return b.Model
		}
		if station = b.stations(start); slices.Equal(station, b.station) { // it would come out the same again
			return b.Model
		}
	}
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

// Place is the node for the player being in a location.
func (m *Model) Place(id world.ID) Node { return m.places[id] }

// Holding is the node for the player having an object, or Never if nothing depends on that.
func (m *Model) Holding(id world.ID) Node { return m.ways[id].holding }

// Touching is the node for an object being within reach, or Never if nothing depends on that.
func (m *Model) Touching(id world.ID) Node { return m.ways[id].touching }

// Sighting is the node for an object being seen or felt, in a model for [Checking].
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
