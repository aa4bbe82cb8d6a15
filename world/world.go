package world

import (
	"iter"
	"strings"

	"adit/world/attr"
	"adit/world/flat"
	"adit/world/message"
	"adit/world/rule"
	"adit/world/source"
	"adit/world/text"
	"adit/world/verb"
)

// ID is an object's row in the table, counted from 1.
type ID int32

// Nowhere is the location of whatever is out of play, and the ID of no object.
const Nowhere ID = 0

// A World is a checked and compiled [Table]. Neither it nor anything that it
// returns may be changed.
type World struct {
	Settings
	Player    ID
	Verbs     []verb.Info // indexed by [verb.Verb]
	Reactions []*Reaction // the rules, in file order
	Timers    []*flat.Column

	// The top-level conditions; nil if they are left out.
	Win, Lose, Dark *rule.Code
	// WatchesTurn is set if one of those, or an object's condition, reads the number of turns.
	WatchesTurn bool

	rows     []row
	ids      map[string]int
	columns  []*flat.Column // the stock attributes, then the author's
	vars     []*flat.Column // the stock variables, then the author's
	start    flat.Memory
	nouns    map[string]bool   // every word of a name; true if it is part of a location's
	proper   map[string][]ID   // what has a proper name, by each word of it
	words    map[string]string // the key of each synonym in [Table.Words], and its word
	messages []string          // by ID
	actions  []ruleSet         // by verb
	events   [eventCount]ruleSet
	file     *source.File // nil for a Go literal

	statusCell int // asked for at every step of a turn
}

// Settings are the parts of a [Table] that need no compiling, with their defaults filled in.
type Settings struct {
	Title, ID, Intro, Prompt string
	Instructions             string
	MaxScore                 int
	Parser                   Dialect
	Letters                  int
	AutoLook                 bool
	Keys                     map[string]string
	Clock                    *Clock
}

// row is the part of an object that no rule can change.
type row struct {
	Traits
	names    Names
	constant bool  // no condition bears on it
	bright   bool  // it can never be dark
	seen     int32 // the cell that says whether it has been
	ruled    bool  // some trigger is filed under it
}

// Traits are the fixed facts about an object.
type Traits struct {
	ID         string
	Kind       Kind
	Directions Directions // those among its tags
	Door       ID         // of a passage: its door attribute, which never changes, kept here for speed
	Exit       bool       // it comes from the exits shorthand
	Container  bool
	Openable   bool
	Switchable bool
	Mortal     bool // it has health
	Pronoun    string
	Topics     map[string]string
	Condition  *rule.Code // or nil
	exitOf     ID
	exitKey    string
}

// Len is the number of objects, and so the highest ID.
func (w *World) Len() int { return len(w.rows) - 1 }

// All yields every object in table order.
func (w *World) All() iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for id := ID(1); int(id) < len(w.rows); id++ {
			if !yield(id) {
				return
			}
		}
	}
}

// Find returns the object with this id, or Nowhere.
func (w *World) Find(id string) ID { return ID(w.ids[id]) }

// Traits returns the fixed facts about an object.
func (w *World) Traits(id ID) *Traits { return &w.rows[id].Traits }

// Kind is what an object is.
func (w *World) Kind(id ID) Kind { return w.rows[id].Kind }

// Column returns a stock attribute's column.
func (w *World) Column(a attr.Attribute) *flat.Column { return w.columns[a] }

// Columns returns the columns of all attributes, the stock ones first.
func (w *World) Columns() []*flat.Column { return w.columns }

// Vars returns the columns of the score and of the author's variables and timers.
func (w *World) Vars() []*flat.Column { return w.vars[scoreVar:] }

// Message returns the text of a stock message in this world.
func (w *World) Message(id message.ID) string { return w.messages[id] }

// Noun reports whether a folded word is part of any object's name, and of any location's.
func (w *World) Noun(word string) (known, ofLocation bool) {
	ofLocation, known = w.nouns[word]
	return known, ofLocation
}

// Word returns the entry of [Table.Words] that typed text means, or "".
func (w *World) Word(typed string) string { return w.words[w.WordKey(typed)] }

// WordKey returns the part of typed text that decides which word it is.
func (w *World) WordKey(typed string) string {
	if w.Parser == TwoWord {
		return text.Prefix(text.Fold(typed), w.Letters)
	}
	return strings.Join(nameWords(typed), " ")
}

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
