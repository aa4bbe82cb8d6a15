package verb

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adit/world/text"
)

// Slot is what a part of a pattern stands for.
type Slot uint8

// The slots. Way and Name are for the stock grammar only.
const (
	Literal Slot = iota // one of the part's Words
	Thing               // <thing>: the object acted on
	Things              // <things>: the same, or a list of them, or all
	Second              // <second>: the other object
	Words               // <words>: any words
	Way                 // <way>: a direction, a passage or a place, as the Thing
	Name                // <name>: the rest of the command as it was typed
)

var slotNames = []string{Thing: "thing", Things: "things", Second: "second", Words: "words", Way: "way", Name: "name"}

// A Part is one word or one slot of a pattern.
type Part struct {
	Slot  Slot
	Words []string // folded; the first is the usual one
	Need  Need     // if the slot names one, as in <thing:held>
}

// A Pattern is one way to type a verb, such as "put <things> in|into <second>".
type Pattern []Part

// Has reports whether the pattern has a part of any of these slots.
func (p Pattern) Has(slots ...Slot) bool {
	return slices.ContainsFunc(p, func(part Part) bool { return slices.Contains(slots, part.Slot) })
}

// String is the pattern with the usual word of each part.
func (p Pattern) String() string {
	parts := make([]string, len(p))
	for i, part := range p {
		if parts[i] = "<" + slotNames[part.Slot] + ">"; part.Slot == Literal {
			parts[i] = part.Words[0]
		}
	}
	return strings.Join(parts, " ")
}

// ParsePattern reads a pattern.
func ParsePattern(s string) (Pattern, error) {
	var p Pattern
	for field := range strings.FieldsSeq(s) {
		parts, err := parseField(field, p)
		if err != nil {
			return nil, err
		}
		p = append(p, parts...)
	}
	switch {
	case len(p) == 0 || p[0].Slot != Literal:
		return nil, errors.New("a pattern starts with a word, as in ring <thing>")
	case p.Has(Second) && !p.Has(Thing, Things):
		return nil, errors.New("a pattern with <second> needs a <thing> too")
	}
	return p, nil
}

func parseField(field string, before Pattern) ([]Part, error) {
	if strings.ContainsAny(field, "<>{}") {
		part, err := parseSlot(field, before)
		return []Part{part}, err
	}
	var parts []Part
	if !strings.Contains(field, "|") {
		for _, word := range text.Words(field) {
			parts = append(parts, Part{Words: []string{word}})
		}
	} else if words := text.Words(field); len(words) == strings.Count(field, "|")+1 {
		parts = []Part{{Words: words}}
	}
	if parts == nil {
		return nil, fmt.Errorf("%q is not a word, nor words joined by |", field)
	}
	return parts, nil
}

func parseSlot(field string, before Pattern) (Part, error) {
	name, need, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(field, "<"), ">"), ":")
	slot := slices.Index(slotNames, name)
	needs := slices.Index([]string{Unused: "", Seen: "seen", Touched: "touched", Held: "held"}, need)
	switch {
	case slot <= 0 || field[0] != '<':
		return Part{}, fmt.Errorf("unknown slot %s; write <thing>, <things>, <second> or <words>", field)
	case needs < 0:
		return Part{}, fmt.Errorf("%s: after the colon comes seen, touched or held", field)
	case before.Has(Slot(slot)), Slot(slot) <= Things && before.Has(Thing, Things):
		return Part{}, fmt.Errorf("%s comes twice; call the other object <second>", field)
	}
	return Part{Slot: Slot(slot), Need: Need(needs)}, nil
}
