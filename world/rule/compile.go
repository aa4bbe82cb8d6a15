package rule

import "adit/world/flat"

// A Compiler turns resolved code into closures. The code must be free of
// errors, and every value that it assigns to must have its cell by now.
type Compiler struct {
	bodies map[*Func]statement
	tuples map[*Node][]func(*Machine) Value // classes are large and often named
	sets   map[*Node]map[Value]bool
}

// NewCompiler returns a compiler for the code of one world.
func NewCompiler() *Compiler {
	return &Compiler{map[*Func]statement{}, map[*Node][]func(*Machine) Value{}, map[*Node]map[Value]bool{}}
}

// Compile makes code ready to run.
func (c *Compiler) Compile(code *Code) {
	if code.Result == flat.Bool {
		code.run = c.truth(code.Body)
		return
	}
	body := c.statement(code.Body)
	code.run = func(m *Machine) bool {
		body(m)
		return true
	}
}

// value compiles an expression of any type. The typed compilers leave to it
// the operations that are the same for every type.
func (c *Compiler) value(n *Node) func(*Machine) Value {
	switch n.Op {
	case Const:
		v := Value{n.Value, n.Text}
		return func(*Machine) Value { return v }
	case Local:
		slot := n.Value
		return func(m *Machine) Value { return m.stack[m.frame+slot] }
	case Choose:
		test, yes, no := c.truth(n.Args[0]), c.value(n.Args[1]), c.value(n.Args[2])
		return func(m *Machine) Value {
			if test(m) {
				return yes(m)
			}
			return no(m)
		}
	case Index:
		return c.index(n)
	case Call:
		return c.call(n)
	case Invoke:
		return c.invoke(n)
	default:
	}
	if n.Type == flat.Text {
		text := c.text(n)
		return func(m *Machine) Value { return Value{Text: text(m)} }
	}
	number := c.number(n)
	return func(m *Machine) Value { return Value{Number: number(m)} }
}

func (c *Compiler) values(nodes []*Node) []func(*Machine) Value {
	values := make([]func(*Machine) Value, len(nodes))
	for i, n := range nodes {
		values[i] = c.value(n)
	}
	return values
}

func (c *Compiler) tuple(n *Node) []func(*Machine) Value {
	if c.tuples[n] == nil {
		c.tuples[n] = c.values(n.Args)
	}
	return c.tuples[n]
}

func (c *Compiler) index(n *Node) func(*Machine) Value {
	items, index := c.tuple(n.Args[0]), c.number(n.Args[1])
	return func(m *Machine) Value {
		if i, ok := m.position(n, index(m), len(items)); ok {
			return items[i](m)
		}
		return Value{}
	}
}

func (c *Compiler) call(n *Node) func(*Machine) Value {
	if c.bodies[n.Func] == nil {
		c.bodies[n.Func] = c.statement(n.Func.Body)
	}
	body, args, locals := c.bodies[n.Func], c.values(n.Args), n.Func.Locals
	return func(m *Machine) Value {
		outer, inner := m.frame, m.push(locals)
		for i, arg := range args {
			v := arg(m) // first, since it may move the stack
			m.stack[inner+i] = v
		}
		m.result = Value{}
		if m.spend(n, 1) {
			m.frame = inner
			body(m)
		}
		m.frame, m.stack = outer, m.stack[:inner]
		if m.halted { // the result may be of another function's type
			return Value{}
		}
		return m.result
	}
}

func (c *Compiler) invoke(n *Node) func(*Machine) Value {
	var text func(*Machine) string
	var numbers []func(*Machine) int
	for _, arg := range n.Args {
		if arg.Type == flat.Text {
			text = c.text(arg)
		} else {
			numbers = append(numbers, c.number(arg))
		}
	}
	return func(m *Machine) Value {
		var given [3]int
		for i, number := range numbers {
			given[i] = number(m)
		}
		args := Args{X: given[0], Y: given[1], Z: given[2]}
		if text != nil {
			args.Text = text(m)
			m.spend(n, len(args.Text)/16)
		}
		if m.halted {
			return Value{}
		}
		if m.at = n; m.Watch != nil {
			m.Watch(n)
		}
		return m.Host.Invoke(n.Builtin, args)
	}
}
