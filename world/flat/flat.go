// Package flat holds everything that changes in a game as two flat arrays,
// and the columns that say where in them each value lives.
//
// Only values that a verb or a rule can change get a cell. The rest stay in
// their column, which every game shares.
package flat

import "slices"

// Type is the type of a value. All but [Text] are stored as numbers.
type Type uint8

// The types of values.
const (
	None    Type = iota // no value at all
	Number              // a 32-bit integer
	Bool                // 0 or 1
	Object              // a row of the table; 0 is nowhere
	Text                // a string
	Invalid             // stands in after an error, and agrees with every type
)

// String names the type as an author would.
func (t Type) String() string {
	return [...]string{"nothing", "a number", "true or false", "an object", "text", "a mistake"}[t]
}

// A Column is one attribute of every object. A variable is a column of one row.
type Column struct {
	Name     string
	Type     Type
	ReadOnly bool     // rules may not assign to it
	Numbers  []int32  // the starting value of each row, unless Type is Text
	Texts    []string // the starting value of each row, if Type is Text
	cells    []int32  // each row's cell, or 0; nil if no row can change
}

// NewColumn returns a column of zero values.
func NewColumn(name string, t Type, rows int) *Column {
	if t == Text {
		return &Column{Name: name, Type: t, Texts: make([]string, rows)}
	}
	return &Column{Name: name, Type: t, Numbers: make([]int32, rows)}
}

// Rows is the length of the column.
func (c *Column) Rows() int { return len(c.Numbers) + len(c.Texts) }

// Varies reports whether any row can change.
func (c *Column) Varies() bool { return c.cells != nil }

// Cell is the index in a [Memory] of the row's value, or 0 if it never changes.
func (c *Column) Cell(row int) int {
	if uint(row) >= uint(len(c.cells)) {
		return 0
	}
	return int(c.cells[row])
}

// Memory is the whole changing part of a game. Cell 0 of each array is unused.
type Memory struct {
	Numbers []int32
	Texts   []string
}

// NewMemory returns a memory with no cells.
func NewMemory() Memory { return Memory{Numbers: []int32{0}, Texts: []string{""}} }

// Allocate gives the row a cell holding its starting value, unless it has one.
func (m *Memory) Allocate(c *Column, row int) {
	if c.cells == nil {
		c.cells = make([]int32, c.Rows())
	}
	switch {
	case c.cells[row] != 0:
	case c.Type == Text:
		c.cells[row] = int32(len(m.Texts))
		m.Texts = append(m.Texts, c.Texts[row])
	default:
		c.cells[row] = int32(len(m.Numbers))
		m.Numbers = append(m.Numbers, c.Numbers[row])
	}
}

// Number is the present value of a row in a column that is not text.
func (m *Memory) Number(c *Column, row int) int {
	if cell := c.Cell(row); cell != 0 {
		return int(m.Numbers[cell])
	}
	return int(c.Numbers[row])
}

// Text is the present value of a row in a text column.
func (m *Memory) Text(c *Column, row int) string {
	if cell := c.Cell(row); cell != 0 {
		return m.Texts[cell]
	}
	return c.Texts[row]
}

// Clone returns a copy that shares nothing with m.
func (m *Memory) Clone() Memory {
	return Memory{Numbers: slices.Clone(m.Numbers), Texts: slices.Clone(m.Texts)}
}
