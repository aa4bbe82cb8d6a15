package solve

import "adit/internal/relax"

// A nodeSet is a set of a model's nodes.
type nodeSet []uint64

func newNodeSet(m *relax.Model) nodeSet { return make(nodeSet, m.Len()/64+1) }

func (s nodeSet) add(n relax.Node) { s[n/64] |= 1 << (n % 64) }

func (s nodeSet) has(n relax.Node) bool { return s[n/64]&(1<<(n%64)) != 0 }

func (s nodeSet) merge(other nodeSet) {
	for i, word := range other {
		s[i] |= word
	}
}
