package world

import (
	"strconv"
	"strings"

	"adit/world/rule"
	"adit/world/source"
)

type (
	// Position is a place in a world file.
	Position = source.Position
	// Problem is one mistake, and where it is.
	Problem = source.Problem
	// Problems is the error of [Load] and [New].
	Problems = source.Problems
)

// ObjectPosition returns where an object's row, or one column of it, is written.
func (w *World) ObjectPosition(id ID, column ...string) Position {
	return w.locate(w.objectPath(id, column...)...)
}

// RulePosition returns where a rule is written.
func (w *World) RulePosition(r *Reaction) Position { return w.locate("rules", strconv.Itoa(r.Index)) }

// CodePosition returns where a piece of rule code is written.
func (w *World) CodePosition(p rule.Pos) Position {
	if w.file == nil {
		return Position{File: strings.Join(p.Source.Path, "."), Line: int(p.Line), Column: int(p.Column)}
	}
	return w.file.LocateIn(p.Source.Path, int(p.Line), int(p.Column))
}

func (w *World) objectPath(id ID, column ...string) []string {
	r := &w.rows[id]
	if !r.Exit {
		return append([]string{"objects", r.ID}, column...)
	}
	if len(column) == 1 && column[0] == "destination" {
		column = []string{"to"}
	}
	return append([]string{"objects", w.rows[r.exitOf].ID, "exits", r.exitKey}, column...)
}

func (w *World) locate(path ...string) Position {
	if w.file == nil {
		return Position{File: strings.Join(path, ".")}
	}
	return w.file.Locate(path...)
}
