package rule

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// number compiles an expression of any type but text.
func (c *Compiler) number(n *Node) func(*Machine) int {
	switch n.Op {
	case Const:
		return func(*Machine) int { return n.Value }
	case Local:
		return func(m *Machine) int { return m.stack[m.frame+n.Value].Number }
	case Get:
		return c.get(n)
	case Add, Subtract, Multiply, Divide, Remainder, Min, Max:
		left, right := c.number(n.Args[0]), c.number(n.Args[1])
		return func(m *Machine) int { return m.calculate(n, n.Op, left(m), right(m)) }
	case Abs:
		signed := c.number(n.Args[0])
		return func(m *Machine) int {
			x := signed(m)
			return max(x, m.calculate(n, Subtract, 0, x))
		}
	case Length:
		text := c.metered(n, n.Args[0])
		return func(m *Machine) int { return utf8.RuneCountInString(text(m)) }
	case Parse:
		text := c.text(n.Args[0])
		return func(m *Machine) int {
			number, err := strconv.ParseInt(strings.TrimSpace(text(m)), 10, 32)
			if err != nil {
				return 0
			}
			return int(number)
		}
	case Count:
		return c.count(n)
	case Not, And, Or, Equal, Less, In:
		truth := c.truth(n)
		return func(m *Machine) int { return Bit(truth(m)) }
	default:
		value := c.value(n)
		return func(m *Machine) int { return value(m).Number }
	}
}

// Bit is a truth as it is stored.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// cellOf returns the cell that a node always reads, or 0 if it has none.
func cellOf(n *Node) int {
	if n.Op != Get || n.Args[0].Op != Const {
		return 0
	}
	return n.Column.Cell(n.Args[0].Value)
}

func (c *Compiler) get(n *Node) func(*Machine) int {
	if cell := cellOf(n); cell != 0 {
		return func(m *Machine) int { return int(m.Numbers[cell]) }
	}
	row := c.number(n.Args[0])
	return func(m *Machine) int { return m.Number(n.Column, row(m)) }
}

func (m *Machine) calculate(n *Node, op Op, a, b int) int {
	result, ok := Calculate(op, a, b)
	switch {
	case ok:
		return result
	case b == 0:
		m.fail(n, "this divides by zero")
	default:
		m.fail(n, "this number is too large; numbers have 32 bits")
	}
	return 0
}

// position checks an index, which counts from the end if it is negative.
func (m *Machine) position(n *Node, index, length int) (int, bool) {
	if index < -length || index >= length {
		m.fail(n, fmt.Sprintf("index %d is out of range: the length is %d", index, length))
		return 0, false
	}
	return (index + length) % length, true
}

func (c *Compiler) count(n *Node) func(*Machine) int {
	members, holder := c.tuple(n.Args[0]), func(*Machine) int { return 0 }
	anywhere := len(n.Args) == 1
	if !anywhere {
		holder = c.number(n.Args[1])
	}
	return func(m *Machine) (total int) {
		in := holder(m)
		if !m.spend(n, len(members)/16) {
			return 0
		}
		for _, member := range members {
			if row := member(m).Number; anywhere {
				total += m.Host.Invoke(InPlay, Args{X: row}).Number
			} else {
				total += Bit(m.Number(n.Column, row) == in)
			}
		}
		return total
	}
}
