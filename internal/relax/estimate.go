package relax

import (
	"math/bits"

	"adit/world"
)

// An Estimate says what can be reached from one state, at what cost and by
// what. It is reused from state to state, by one goroutine.
type Estimate struct {
	*Model
	// Weights is the cost of each node over that of its inputs. Those of deeds may be changed, but not to 0.
	Weights []int32
	// Given is the nodes that hold already.
	Given []Node

	progress []progress
	blank    []progress
	buckets  [highestCost + 1]Node          // each the head of a list of nodes to settle, by cost
	filled   [(highestCost + 1) / 64]uint64 // a bit for each bucket that is not empty
	settled  int32
	// For each fact about an object's place, the next that waits on the same node.
	nextTenant []Node
}

type progress struct {
	missing int32 // inputs still to come
	cost    int32
	order   int32 // when it was settled, from 1; 0 if it never was
	support Node  // the input that completed it; Never if it holds already
	next    Node  // in its bucket
	tenant  Node  // the first fact that this node makes true by where things now are
}

const highestCost = 1<<14 - 1

// DeedWeight is the usual cost of a deed.
const DeedWeight = 2

// NewEstimate returns an estimate to call [Estimate.From] on.
func (m *Model) NewEstimate() *Estimate {
	size := len(m.nodes)
	e := &Estimate{Model: m, Weights: make([]int32, size), progress: make([]progress, size), blank: make([]progress, size), nextTenant: make([]Node, size)}
	for i, n := range m.nodes {
		e.blank[i].missing = n.need
	}
	for _, d := range m.Deeds {
		e.Weights[d.Node] = DeedWeight
	}
	if m.Hazard != Never {
		e.Weights[m.Hazard] = hazardWeight
	}
	return e
}

// From works out the estimate for a state. Opening says that its start rules have not run.
func (e *Estimate) From(s *world.State, opening bool) {
	copy(e.progress, e.blank)
	e.settled, e.Given = 0, e.Given[:0]
	if e.hold(Always); opening {
		e.hold(e.opening)
	}
	cells := s.Memory().Numbers
	for i := range e.facts {
		if f := &e.facts[i]; f.Relation >= Here {
			e.locate(f, s)
		} else if f.compares(cells[f.cell]) {
			e.hold(f.node)
		}
	}
	for word := 0; word < len(e.filled); {
		if e.filled[word] == 0 {
			word++
			continue
		}
		cost := word*64 + bits.TrailingZeros64(e.filled[word])
		for n := e.buckets[cost]; n != Never; n = e.buckets[cost] {
			e.buckets[cost] = e.progress[n].next
			e.settle(n)
		}
		e.filled[word] &^= 1 << (cost % 64)
	}
}

// settle passes a node's final cost on to all that wait for it.
func (e *Estimate) settle(n Node) {
	p := &e.progress[n]
	e.settled++
	p.order = e.settled
	for _, output := range e.outputs[e.firstOutput[n]:e.firstOutput[n+1]] {
		e.arrive(output, n, p.cost)
	}
	for tenant := p.tenant; tenant != Never; tenant = e.nextTenant[tenant] {
		e.arrive(tenant, n, p.cost)
	}
	if p.cost == 0 && e.nodes[n].fact != 0 {
		e.Given = append(e.Given, n)
	}
}

func (e *Estimate) hold(n Node) {
	e.progress[n].missing = 1
	e.arrive(n, Never, 0)
}

func (e *Estimate) arrive(n, from Node, cost int32) {
	p := &e.progress[n]
	if p.missing <= 0 {
		return
	}
	// Inputs come cheapest first. A plain sum would count what they share many times over.
	p.cost = min(p.cost/4+cost, highestCost)
	if p.missing--; p.missing > 0 {
		return
	}
	if p.cost > 0 || e.nodes[n].fact == 0 { // what holds already is free
		p.cost = min(p.cost+e.Weights[n], highestCost)
	}
	p.support, p.next, e.buckets[p.cost] = from, e.buckets[p.cost], n
	e.filled[p.cost/64] |= 1 << (p.cost % 64)
}

// locate makes a fact about an object's place hold, or wait on whatever would bring the player to it.
func (e *Estimate) locate(f *fact, s *world.State) {
	holder, player := s.Location(f.Object), e.world.Player
	nested := holder != world.Nowhere && holder != player && e.places[holder] == Never
	var after Node
	switch ways := &e.ways[holder]; {
	case f.Relation == Here:
		after = e.places[holder]
	case f.Relation == NotHere:
		after = truth(holder != s.Here())
	case f.Relation == NotHeld:
		after = truth(holder != player)
	case f.Relation == Apart:
		after = truth(holder != s.Location(world.ID(f.Value)))
	case f.Relation == Nested:
		after = truth(nested)
	case holder == player || holder == world.Nowhere:
		after = truth(holder == player)
	case !ways.holds: // a rule has put it in something that the model did not expect
		after = Always
	case f.Relation == Held:
		after = ways.held
	default:
		after = ways.into[f.Relation-Seen]
	}
	if after == Always {
		e.hold(f.node)
	} else if after != Never {
		e.nextTenant[f.node], e.progress[after].tenant = e.progress[after].tenant, f.node
	}
}

// Possible reports whether a node might come to hold. If not, it is proved that it cannot.
func (e *Estimate) Possible(n Node) bool { return e.Vague || e.Reached(n) }

// Reached reports whether the estimate has a way to a node.
func (e *Estimate) Reached(n Node) bool { return e.progress[n].order != 0 }

// Holds reports whether a node holds already.
func (e *Estimate) Holds(n Node) bool { return e.Reached(n) && e.Cost(n) == 0 }

// Cost is the sum of the weights on the way to a node that has been reached.
func (e *Estimate) Cost(n Node) int { return int(e.progress[n].cost) }

// Supports appends the inputs by which a node was reached. There are none if it holds already.
func (e *Estimate) Supports(to []Node, n Node) []Node {
	p, need := &e.progress[n], e.nodes[n].need
	switch {
	case p.support == Never:
	case need == 1:
		to = append(to, p.support)
	default:
		for _, input := range e.nodes[n].inputs {
			if order := e.progress[input].order; order != 0 && order <= e.progress[p.support].order {
				to = append(to, input)
			}
		}
	}
	return to
}
