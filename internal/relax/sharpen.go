package relax

import (
	"slices"

	"adit/world"
)

// Since nothing is ever undone, the graph lets a deed need a thing both held and
// lying on the floor. A guide is sharpened by cutting out each way that
// contradicts what the same step is sure to need. That takes all of a step's
// facts to be about one moment, which is nearly always so, but is no proof.

// sharpen returns a condition without the ways that its own certainties rule out.
func (b *builder) sharpen(n Node) Node {
	for b.purpose == guiding {
		sharper := b.assuming(b.certainties(nil, n), n)
		if sharper == n {
			break
		}
		n = sharper
	}
	return n
}

// mostCertainties keeps sharpening linear.
const mostCertainties = 64

// certainties appends the facts that must hold for a node to.
func (b *builder) certainties(to []Fact, n Node) []Fact {
	switch node := &b.nodes[n]; {
	case len(to) == mostCertainties:
	case node.fact != 0:
		to = append(to, b.facts[node.fact-1].Fact)
	case !node.hub && int(node.need) == len(node.inputs):
		for _, input := range node.inputs {
			to = b.certainties(to, input)
		}
	}
	return to
}

// assuming returns a condition without the facts that some others settle.
func (b *builder) assuming(given []Fact, top Node) Node {
	return b.rewrite(top, func(n Node) Node {
		f := b.Fact(n)
		for _, g := range given {
			switch {
			case f == nil || g.slot() != f.slot() || g == *f:
			case b.excludes(g, *f) || b.excludes(*f, g):
				return Never
			case b.implies(g, *f):
				return Always
			}
		}
		return n
	})
}

// rewrite returns a condition with each of its facts, hubs and deeds replaced.
func (b *builder) rewrite(top Node, replace func(Node) Node) Node {
	done := map[Node]Node{}
	var visit func(Node) Node
	visit = func(n Node) Node {
		node := b.nodes[n]
		if node.hub || node.deed != 0 || len(done) > mostWrites {
			return replace(n)
		}
		if _, seen := done[n]; !seen {
			inputs := make([]Node, len(node.inputs))
			for i, input := range node.inputs {
				inputs[i] = visit(input)
			}
			if done[n] = n; !slices.Equal(inputs, node.inputs) {
				done[n] = b.atLeast(int(node.need), inputs)
			}
		}
		return done[n]
	}
	return visit(top)
}

// excludes reports whether one fact about a slot rules out another. It need only say so one way round.
func (b *builder) excludes(f, other Fact) bool {
	inHand := other.Relation < Here && other.compares(int32(b.world.Player))
	switch f.Relation {
	case Is:
		held := world.ID(f.Value) == b.world.Player
		return other.Relation < Here && !other.compares(f.Value) || held && (other.Relation == NotHeld || other.Relation == Here)
	case AtMost:
		return other.Relation == Above && f.Value <= other.Value
	case Held:
		return other.Relation == NotHeld || other.Relation == Here || other.Relation < Here && !inHand && b.world.Parser == world.TwoWord
	case Here:
		return other.Relation == NotHere
	default:
		return false
	}
}

// implies reports whether one fact about a slot makes another, weaker one needless.
func (b *builder) implies(f, weaker Fact) bool {
	notInHand := weaker.Relation == IsNot && world.ID(weaker.Value) == b.world.Player
	switch f.Relation {
	case Is:
		return weaker.Relation < Here && weaker.compares(f.Value)
	case Here:
		return weaker.Relation == NotHeld || notInHand
	case Held:
		return weaker.Relation == NotHere || weaker.Relation == IsNot && !notInHand && b.world.Parser == world.TwoWord
	default:
		return false
	}
}
