// Package source reads a YAML file into structs, reporting every mistake with
// its line and column, and can later say where any value stood.
//
// Structs describe the format with two tags. The doc tag says what a field
// means. The yaml tag gives its key, then any of these options:
//
//	key      takes the mapping key that the struct stands under
//	keyed    a slice written as a mapping; its structs have a key field
//	short    a scalar or a list may stand for the whole struct, and fills this field
//	rest     a map that takes the extra keys given to [Decode]
//	zeros    lists the keys that were written with a zero value
//	prose    text that a "#" must not cut short unnoticed
//	literal  text that keeps its double quotes if it was quoted
//
// A scalar may always stand for a list of one.
package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adit/world/text"
)

// Position is a place in a file, counted from 1.
type Position struct {
	File         string // for a table with no file, the keys that lead to the value
	Line, Column int
}

func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Problem says what is wrong at one place, and how to mend it.
type Problem struct {
	Position
	Message string
}

func (p Problem) Error() string { return text.Plain(p.String() + ": " + p.Message) }

// Problems is an error made of several, one to a line.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Sorted puts the problems in file order and drops repeats.
func (ps Problems) Sorted() Problems {
	slices.SortFunc(ps, func(a, b Problem) int {
		return cmp.Or(a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.File, b.File), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(ps)
}
