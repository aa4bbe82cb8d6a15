// Package rule is the language of conditions and effects, a subset of Starlark.
//
// There are three steps. A [Resolver] parses each [Source] and turns it into a
// tree of typed [Node] values in which every name is bound. The caller then
// gives a cell to each value that the trees assign to. Last, a [Compiler]
// turns the trees into closures that a [Machine] runs. The trees stay, for
// tools that want to know what a rule reads and writes.
package rule

import (
	"iter"
	"slices"

	"adit/world/flat"
)

// A Source is one piece of code and the keys that lead to it in its world.
type Source struct {
	Text string
	Path []string
}

// Pos is a place in a Source, counted from 1.
type Pos struct {
	Source       *Source
	Line, Column int32
}

// An Error is a mistake in a rule, found at load or while it runs.
type Error struct {
	Pos     Pos
	Message string
}

// Op says what a Node does.
type Op uint8

// The expressions, with their arguments.
const (
	Const Op = iota // Value, or Text
	Get             // Column at the row Args[0]
	Local           // the slot Value
	Not
	And
	Or
	Equal
	Less
	Add
	Subtract
	Multiply
	Divide
	Remainder
	Min
	Max
	Abs
	Choose   // Args[1] if Args[0] else Args[2]
	In       // Args[0] in the Tuple or text Args[1]
	Index    // Args[0][Args[1]], of a Tuple
	Letter   // Args[0][Args[1]], of text
	Slice    // Args[0][Args[1]:Args[2]], of text
	Length   // of text
	Join     // all Args, as text
	Repeat   // text * number
	Digits   // a number as text
	Parse    // text as a number
	Call     // Func(Args...)
	Invoke   // Builtin(Args...)
	Count    // how many of the Tuple Args[0] are in play, or directly in Args[1]
	Tuple    // Args, all of Type; not a value
	Range    // Args[0] up to Args[1]; only in For
	Contents // what Args[0] holds; only in For
)

// The statements, with their arguments. Call and Invoke are statements too.
const (
	Block  Op = iota + Contents + 1
	Assign    // Args[0], a Get or a Local, = Args[1]
	If        // Args[0], then Args[1], else Args[2]
	While     // Args[0], body Args[1]
	For       // the Local Args[0] in Args[1], body Args[2]
	Return    // Args[0], if there is one
	Break
	Continue
)

// A Node is a resolved expression or statement.
type Node struct {
	Op      Op
	Type    flat.Type
	Builtin Builtin
	Value   int
	Text    string
	Column  *flat.Column
	Func    *Func
	Args    []*Node
	Pos     Pos
}

// Constant returns a node for a value of any type but text.
func Constant(t flat.Type, value int) *Node { return &Node{Type: t, Value: value} }

// Read returns a node for the value at one row of a column.
func Read(c *flat.Column, row int) *Node {
	return &Node{Op: Get, Type: c.Type, Column: c, Args: []*Node{Constant(flat.Object, row)}}
}

// Literal returns a node for constant text.
func Literal(s string) *Node { return &Node{Type: flat.Text, Text: s} }

// Invokes reports whether n is a call of one of some builtins.
func (n *Node) Invokes(builtins ...Builtin) bool {
	return n.Op == Invoke && slices.Contains(builtins, n.Builtin)
}

// Ends reports whether n is a call that ends the game.
func (n *Node) Ends() bool { return n.Op == Invoke && n.Builtin.Ends() }

// Prints reports whether n is a call that shows the player some text of the author's.
func (n *Node) Prints() bool {
	printing := n.Invokes(Say, Write, Refuse) || n.Ends()
	return printing && (n.Args[0].Op != Const || n.Args[0].Text != "")
}

// A Func is a condition, an effect, or a function for one choice of argument types.
type Func struct {
	Body   *Node
	Result flat.Type
	Locals int // slots for the parameters, then the other local names
	power  Power
}

// Nodes yields every node of f and of the functions it calls, each function once.
func (f *Func) Nodes() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		entered := map[*Func]bool{}
		var walk func(*Node) bool
		walk = func(n *Node) bool {
			if !yield(n) {
				return false
			}
			for _, arg := range n.Args {
				if !walk(arg) {
					return false
				}
			}
			if n.Op != Call || entered[n.Func] {
				return true
			}
			entered[n.Func] = true
			return walk(n.Func.Body)
		}
		walk(f.Body)
	}
}
