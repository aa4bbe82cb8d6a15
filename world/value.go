package world

import (
	"strconv"

	"adit/world/flat"
	"adit/world/rule"
	"adit/world/source"
)

// parseValue reads a value as world files and saves write it.
func (w *World) parseValue(t flat.Type, written string) (v rule.Value, ok bool) {
	switch t {
	case flat.Number:
		n, err := strconv.ParseInt(written, 10, 32)
		return rule.Value{Number: int(n)}, err == nil
	case flat.Bool:
		set, ok := source.ParseBool(written)
		return rule.Value{Number: rule.Bit(set)}, ok
	case flat.Object:
		row, found := w.ids[written]
		return rule.Value{Number: row}, found || written == "nowhere"
	default:
		return rule.Value{Text: prose(written)}, true
	}
}

// parseSaved is parseValue for what [State.Written] wrote.
func (w *World) parseSaved(t flat.Type, written string) (v rule.Value, ok bool) {
	if t == flat.Object && written == "" {
		return v, true
	}
	return w.parseValue(t, written)
}

// Written is the present value at one row of a column, as world files and saves write it.
func (s *State) Written(c *flat.Column, row ID) string {
	switch c.Type {
	case flat.Number:
		return strconv.Itoa(s.machine.Number(c, int(row)))
	case flat.Bool:
		return strconv.FormatBool(s.machine.Number(c, int(row)) != 0)
	case flat.Object:
		id := ID(s.machine.Number(c, int(row)))
		if id == Nowhere && s.world.Find("nowhere") != Nowhere {
			return "" // an object has taken the word, and none can have this id
		}
		return s.world.rows[id].ID
	default:
		return s.machine.Text(c, int(row))
	}
}
