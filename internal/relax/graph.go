// Package relax works out what could ever happen in a world if nothing were
// ever undone: no door shut again, no thing used up, no load too heavy.
//
// The world's rules and stock verbs become one graph of "all of" and "any of"
// nodes over facts. Whatever can happen in play can happen in the graph, so
// what the graph cannot reach is proved impossible. What it does reach comes
// with a rough cost and a rough plan, which guide the solver.
package relax

import "slices"

// A Node is something that may come to hold.
type Node int32

// The two constant nodes.
const (
	Never Node = iota
	Always
)

type node struct {
	need   int32 // how many of the inputs must hold
	inputs []Node
	hub    bool  // its inputs are given later
	fact   int32 // 1 + its index in facts, or 0
	deed   int32 // 1 + its index in deeds, or 0
}

type graph struct {
	nodes []node
	pairs map[[3]Node]Node
	// The outputs of node n are outputs[firstOutput[n]:firstOutput[n+1]].
	firstOutput []int32
	outputs     []Node
}

func (g *graph) add(need int, inputs []Node) Node {
	g.nodes = append(g.nodes, node{need: int32(need), inputs: inputs})
	return Node(len(g.nodes) - 1)
}

// atLeast holds when so many of the inputs do.
func (g *graph) atLeast(need int, inputs []Node) Node {
	var open []Node
	for _, n := range inputs {
		if n == Always {
			need--
		} else if n != Never {
			open = append(open, n)
		}
	}
	switch {
	case need <= 0:
		return Always
	case need > len(open):
		return Never
	case len(open) == 1:
		return open[0]
	}
	// Rules repeat their tests, and a pair is by far the commonest.
	if len(open) > 2 {
		return g.add(need, open)
	}
	key := [3]Node{Node(need), min(open[0], open[1]), max(open[0], open[1])}
	if g.pairs[key] == Never {
		g.pairs[key] = g.add(need, open)
	}
	return g.pairs[key]
}

func (g *graph) all(inputs ...Node) Node {
	inputs = slices.Compact(inputs)
	return g.atLeast(len(inputs), inputs)
}

func (g *graph) either(inputs ...Node) Node { return g.atLeast(1, slices.Compact(inputs)) }

// hub is an "any of" node whose inputs are given later, by cause.
func (g *graph) hub() Node {
	g.nodes = append(g.nodes, node{need: 1, hub: true})
	return Node(len(g.nodes) - 1)
}

func (g *graph) cause(effect, cause Node) {
	if cause != Never && cause != effect {
		g.nodes[effect].inputs = append(g.nodes[effect].inputs, cause)
	}
}

// prune cuts off the nodes that none of the wanted ones depends on.
func (g *graph) prune(wanted []Node) {
	used := make([]bool, len(g.nodes))
	for len(wanted) > 0 {
		n := wanted[len(wanted)-1]
		if wanted = wanted[:len(wanted)-1]; n > Always && !used[n] {
			used[n], wanted = true, append(wanted, g.nodes[n].inputs...)
		}
	}
	for n := range g.nodes {
		if !used[n] {
			g.nodes[n].inputs = nil
		}
	}
}

func (g *graph) indexOutputs() {
	g.firstOutput = make([]int32, len(g.nodes)+2)
	for _, n := range g.nodes {
		for _, input := range n.inputs {
			g.firstOutput[input+2]++
		}
	}
	for i := 2; i < len(g.firstOutput); i++ {
		g.firstOutput[i] += g.firstOutput[i-1]
	}
	g.outputs = make([]Node, g.firstOutput[len(g.firstOutput)-1])
	for i, n := range g.nodes {
		for _, input := range n.inputs {
			g.outputs[g.firstOutput[input+1]] = Node(i)
			g.firstOutput[input+1]++
		}
	}
}

func truth(holds bool) Node {
	if holds {
		return Always
	}
	return Never
}
