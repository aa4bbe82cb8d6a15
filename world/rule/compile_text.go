package rule

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"adit/world/text"
)

func (c *Compiler) text(n *Node) func(*Machine) string {
	switch n.Op {
	case Const:
		return func(*Machine) string { return n.Text }
	case Get:
		row := c.number(n.Args[0])
		return func(m *Machine) string { return m.Text(n.Column, row(m)) }
	case Digits:
		number := c.number(n.Args[0])
		return func(m *Machine) string { return strconv.Itoa(number(m)) }
	case Join:
		return c.join(n)
	case Repeat:
		part, times := c.text(n.Args[0]), c.number(n.Args[1])
		return func(m *Machine) string {
			s, count := part(m), min(max(times(m), 0), MaxText+1)
			if !m.builds(n, min(len(s), MaxText/max(count, 1)+1)*count) {
				return ""
			}
			return strings.Repeat(s, count)
		}
	case Letter:
		whole, index := c.metered(n, n.Args[0]), c.number(n.Args[1])
		return func(m *Machine) string {
			s := whole(m)
			i, _ := m.position(n, index(m), utf8.RuneCountInString(s))
			return letters(s, i, i+1)
		}
	case Slice:
		whole, from, to := c.metered(n, n.Args[0]), c.number(n.Args[1]), c.number(n.Args[2])
		return func(m *Machine) string { return letters(whole(m), from(m), to(m)) }
	default:
		value := c.value(n)
		return func(m *Machine) string { return value(m).Text }
	}
}

// metered compiles text that its user will read through, and charges for that.
func (c *Compiler) metered(user, n *Node) func(*Machine) string {
	compute := c.text(n)
	return func(m *Machine) string {
		s := compute(m)
		m.spend(user, len(s)/16)
		return s
	}
}

func (c *Compiler) join(n *Node) func(*Machine) string {
	parts := c.values(n.Args)
	return func(m *Machine) string {
		joined := make([]byte, 0, 256)
		for _, part := range parts {
			if joined = append(joined, part(m).Text...); len(joined) > MaxText {
				break
			}
		}
		if !m.builds(n, len(joined)) {
			return ""
		}
		return string(joined)
	}
}

// builds reports whether a text of this size may be made.
func (m *Machine) builds(n *Node, size int) bool {
	if size > MaxText {
		m.fail(n, fmt.Sprintf("this text grows past %d KiB", MaxText>>10))
	}
	return m.spend(n, size/16)
}

// letters is s[from:to], counting letters, and from the end where negative.
func letters(s string, from, to int) string {
	offset := func(i int) int {
		if i < 0 {
			i += utf8.RuneCountInString(s)
		}
		if i <= 0 {
			return 0
		}
		return len(text.Prefix(s, i))
	}
	start := offset(from)
	return s[start:max(start, offset(to))]
}
