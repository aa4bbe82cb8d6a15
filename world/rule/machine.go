package rule

import (
	"fmt"

	"adit/world/flat"
)

// Limits on one run of a rule, with everything that it calls or performs.
const (
	MaxSteps = 1_000_000 // a statement, a call, a turn of a loop and 16 bytes of text each count one
	MaxText  = 64 << 10  // bytes in one computed text
	MaxDepth = 64        // rules and conditions inside each other
)

// A Value is a local, an argument list's result, or anything else of unknown type.
type Value struct {
	Number int
	Text   string
}

// Args are a builtin's arguments: its text, and the others in order.
type Args struct {
	Text    string
	X, Y, Z int
}

// A Host is the game that rules run in. It reports trouble with [Machine.Fail].
type Host interface {
	Invoke(b Builtin, args Args) Value
	Assign(c *flat.Column, row int, v Value)
	Contents(holder int) []int
}

// A Machine runs compiled code for one game.
type Machine struct {
	flat.Memory // read directly; written only through the Host
	Host        Host
	Watch       func(*Node) // if set, told of each builtin before it is invoked

	fault  *Error
	halted bool
	at     *Node // the statement that the Host is carrying out
	steps  int
	depth  int
	stack  []Value
	frame  int
	result Value
}

// Halt stops the code that is running, with no error.
func (m *Machine) Halt() { m.halted = true }

// Fail stops all code until [Machine.TakeFault], blaming what the Host was asked to do.
func (m *Machine) Fail(message string) { m.fail(m.at, message) }

func (m *Machine) fail(n *Node, message string) {
	if m.fault == nil {
		m.fault = &Error{n.Pos, message}
	}
	m.halted = true
}

// Faulted reports whether code has failed since the last [Machine.TakeFault].
func (m *Machine) Faulted() bool { return m.fault != nil }

// TakeFault returns and forgets the first failure, or nil.
func (m *Machine) TakeFault() *Error {
	fault := m.fault
	m.fault, m.halted = nil, false
	return fault
}

// spend counts steps and reports whether the code may go on.
func (m *Machine) spend(n *Node, steps int) bool {
	if m.steps += steps; m.steps > MaxSteps {
		m.fail(n, fmt.Sprintf("this has run for %d steps; is it an endless loop?", MaxSteps))
	}
	return !m.halted
}

// Code is a compiled [Func].
type Code struct {
	*Func
	Start Pos
	run   func(*Machine) bool
}

// Run runs code and returns a condition's value. After a fault it is false.
func (m *Machine) Run(c *Code) bool {
	if m.depth == 0 {
		m.steps = 0
	}
	if m.steps++; m.depth == MaxDepth || m.steps > MaxSteps {
		m.fail(&Node{Pos: c.Start}, "this sets itself off again and again")
	}
	if m.fault != nil {
		return false
	}
	m.depth++
	halted, at, frame := m.halted, m.at, m.frame
	m.halted = false
	if c.Locals > 0 {
		m.frame = m.push(c.Locals)
	}
	result := c.run(m)
	m.stack = m.stack[:len(m.stack)-c.Locals]
	m.halted, m.frame = halted || m.fault != nil, frame
	if m.depth--; m.depth > 0 {
		m.at = at
	}
	return result && m.fault == nil
}

// push makes room for n zero locals and returns where they start.
func (m *Machine) push(n int) int {
	start := len(m.stack)
	m.stack = append(m.stack, make([]Value, n)...)
	return start
}
