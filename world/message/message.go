// Package message names everything that Adit says of its own accord, so that a
// world can say it differently.
//
// A message may have these placeholders:
//
//	<thing> <Thing>     the object, as in "the lamp" or "The lamp"
//	<second> <Second>   the other object
//	<description>       the object as it is listed, as in "a lamp"
//	<is>                "is" or "are", to suit the object
//	<text> <number>     whatever else the message is about
package message

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"adit/world/text"
)

// ID identifies a stock message.
type ID uint16

type entry struct{ name, text string }

var entries = make([]entry, 0, 256)

func define(name, text string) ID {
	entries = append(entries, entry{name, text})
	return ID(len(entries) - 1)
}

// String is the message's name in a world file.
func (id ID) String() string { return entries[id].name }

// Default is the message's stock text.
func (id ID) Default() string { return entries[id].text }

// Defaults returns the stock text of every message, by ID.
func Defaults() []string {
	texts := make([]string, len(entries))
	for i, e := range entries {
		texts[i] = e.text
	}
	return texts
}

// ByName returns every message.
func ByName() map[string]ID {
	ids := make(map[string]ID, len(entries))
	for i, e := range entries {
		ids[e.name] = ID(i)
	}
	return ids
}

// Check reports a misspelt placeholder in the text of a message.
func Check(s string) error {
	known := []string{"<thing>", "<Thing>", "<second>", "<Second>", "<description>", "<is>", "<text>", "<number>"}
	for _, after := range strings.Split(s, "<")[1:] {
		name, _, closed := strings.Cut(after, ">")
		isWord := closed && len(name) >= 2 && !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
		if found := "<" + name + ">"; isWord && !slices.Contains(known, found) {
			alike := slices.DeleteFunc(slices.Clone(known), func(k string) bool { return k[1] < 'a' && found[1] >= 'a' }) // no capital unless one was meant
			return fmt.Errorf("unknown placeholder %s; %s", found, text.Mend(found, slices.Values(alike), "write "+text.List(known, "or")))
		}
	}
	return nil
}
