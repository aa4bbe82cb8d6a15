package world

import "adit/world/flat"

// TurnVar returns the column that counts turns.
func (w *World) TurnVar() *flat.Column { return w.vars[turnVar] }

// Tags returns the folded words of each of an object's tags.
func (w *World) Tags(id ID) [][]string { return w.rows[id].names.Tags }

// SomeWord returns a word that the world knows and that is no direction, or "".
func (w *World) SomeWord() (some string) {
	for _, word := range w.words {
		if ParseDirection(word) == 0 && (some == "" || word < some) {
			some = word
		}
	}
	return some
}
