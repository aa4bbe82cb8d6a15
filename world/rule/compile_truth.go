package rule

import (
	"slices"
	"strings"

	"adit/world/flat"
)

func (c *Compiler) truth(n *Node) func(*Machine) bool {
	switch n.Op {
	case Not:
		inner := c.truth(n.Args[0])
		return func(m *Machine) bool { return !inner(m) }
	case And:
		left, right := c.truth(n.Args[0]), c.truth(n.Args[1])
		return func(m *Machine) bool { return left(m) && right(m) }
	case Or:
		left, right := c.truth(n.Args[0]), c.truth(n.Args[1])
		return func(m *Machine) bool { return left(m) || right(m) }
	case Less:
		left, right := c.number(n.Args[0]), c.number(n.Args[1])
		return func(m *Machine) bool { return left(m) < right(m) }
	case Equal:
		return c.equal(n.Args[0], n.Args[1])
	case In:
		return c.in(n)
	default:
		if cell := cellOf(n); cell != 0 {
			return func(m *Machine) bool { return m.Numbers[cell] != 0 }
		}
		number := c.number(n)
		return func(m *Machine) bool { return number(m) != 0 }
	}
}

func (c *Compiler) equal(a, b *Node) func(*Machine) bool {
	if a.Type == flat.Text {
		left, right := c.text(a), c.text(b)
		return func(m *Machine) bool { return left(m) == right(m) }
	}
	// Nearly all conditions compare a cell with a constant or with another cell.
	switch cell, other := cellOf(a), cellOf(b); {
	case cell != 0 && b.Op == Const:
		want := int32(b.Value)
		return func(m *Machine) bool { return m.Numbers[cell] == want }
	case cell != 0 && other != 0:
		return func(m *Machine) bool { return m.Numbers[cell] == m.Numbers[other] }
	}
	left, right := c.number(a), c.number(b)
	return func(m *Machine) bool { return left(m) == right(m) }
}

func (c *Compiler) in(n *Node) func(*Machine) bool {
	whole := n.Args[1]
	if whole.Op != Tuple {
		part, text := c.text(n.Args[0]), c.metered(n, whole)
		return func(m *Machine) bool { return strings.Contains(text(m), part(m)) }
	}
	wanted := c.value(n.Args[0])
	if set := c.set(whole); set != nil {
		return func(m *Machine) bool { return set[wanted(m)] }
	}
	items := c.tuple(whole)
	return func(m *Machine) bool {
		v := wanted(m)
		for _, item := range items {
			if item(m) == v {
				return true
			}
		}
		return false
	}
}

// set returns a long constant tuple as a set, so that asking about a class
// does not cost its size. It returns nil for any other tuple.
func (c *Compiler) set(tuple *Node) map[Value]bool {
	const long = 8
	if c.sets[tuple] == nil && len(tuple.Args) > long && !slices.ContainsFunc(tuple.Args, func(n *Node) bool { return n.Op != Const }) {
		c.sets[tuple] = make(map[Value]bool, len(tuple.Args))
		for _, item := range tuple.Args {
			c.sets[tuple][Value{item.Value, item.Text}] = true
		}
	}
	return c.sets[tuple]
}
