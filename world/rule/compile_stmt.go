package rule

// flow says where to go on after a statement.
type flow uint8

const (
	next flow = iota
	broke
	continued
	returned // also after a halt
)

type statement func(*Machine) flow

func (c *Compiler) statement(n *Node) statement {
	switch n.Op {
	case Block:
		return c.block(n.Args)
	case Assign:
		return c.assign(n)
	case If:
		test, yes, no := c.truth(n.Args[0]), c.statement(n.Args[1]), c.statement(n.Args[2])
		return func(m *Machine) flow {
			if test(m) {
				return yes(m)
			}
			return no(m)
		}
	case While:
		test, body := c.truth(n.Args[0]), c.statement(n.Args[1])
		return func(m *Machine) flow { return m.loop(n, body, func(int) bool { return test(m) }) }
	case For:
		return c.forLoop(n)
	case Return:
		value := func(*Machine) Value { return Value{} }
		if len(n.Args) == 1 {
			value = c.value(n.Args[0])
		}
		return func(m *Machine) flow {
			m.result = value(m)
			return returned
		}
	case Break:
		return func(*Machine) flow { return broke }
	case Continue:
		return func(*Machine) flow { return continued }
	default:
		call := c.value(n)
		return func(m *Machine) flow {
			call(m)
			return next
		}
	}
}

func (c *Compiler) block(nodes []*Node) statement {
	statements := make([]statement, len(nodes))
	for i, n := range nodes {
		statements[i] = c.statement(n)
	}
	return func(m *Machine) flow {
		m.steps += len(statements)
		for _, s := range statements {
			if m.halted {
				return returned
			}
			if f := s(m); f != next {
				return f
			}
		}
		return next
	}
}

func (c *Compiler) assign(n *Node) statement {
	target, value := n.Args[0], c.value(n.Args[1])
	if target.Op == Local {
		return func(m *Machine) flow {
			v := value(m) // first, since it may move the stack
			m.stack[m.frame+target.Value] = v
			return next
		}
	}
	row := c.number(target.Args[0])
	return func(m *Machine) flow {
		v, r := value(m), row(m)
		if !m.halted {
			m.at = n
			m.Host.Assign(target.Column, r, v)
		}
		return next
	}
}

// loop runs body for as long as more(0), more(1), ... hold.
func (m *Machine) loop(n *Node, body statement, more func(i int) bool) flow {
	for i := 0; m.spend(n, 1) && more(i); i++ {
		switch body(m) {
		case broke:
			return next
		case returned:
			return returned
		default:
		}
	}
	return next
}

func (c *Compiler) forLoop(n *Node) statement {
	slot, items, body := n.Args[0].Value, n.Args[1], c.statement(n.Args[2])
	each := func(m *Machine, count int, item func(i int) Value) flow {
		return m.loop(n, body, func(i int) bool {
			if i < count {
				v := item(i)
				m.stack[m.frame+slot] = v
			}
			return i < count
		})
	}
	switch items.Op {
	case Range:
		from, to := c.number(items.Args[0]), c.number(items.Args[1])
		return func(m *Machine) flow {
			first := from(m)
			return each(m, to(m)-first, func(i int) Value { return Value{Number: first + i} })
		}
	case Contents:
		holder := c.number(items.Args[0])
		return func(m *Machine) flow {
			rows := m.Host.Contents(holder(m)) // a copy, since the body may move them
			m.spend(n, len(rows)/16)
			return each(m, len(rows), func(i int) Value { return Value{Number: rows[i]} })
		}
	default:
		values := c.tuple(items)
		return func(m *Machine) flow {
			return each(m, len(values), func(i int) Value { return values[i](m) })
		}
	}
}
