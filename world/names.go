package world

import (
	"strings"

	"adit/world/text"
)

// Names are the folded words that an object answers to.
type Names struct {
	Description []string // without its articles
	Tags        [][]string
	sketch      Sketch
}

// A Sketch has one bit for each of some words, so that most names can be passed over without reading them.
type Sketch uint64

// SketchOf returns the sketch of one word.
func SketchOf(word string) Sketch {
	if word == "" {
		return 0
	}
	return 1 << ((uint(word[0])*7 + uint(word[len(word)-1])*13 + uint(len(word))) % 64)
}

// MayHave reports whether the names could have all the words of a sketch.
func (n *Names) MayHave(words Sketch) bool { return n.sketch&words == words }

func newNames(description []string, tags [][]string) Names {
	n := Names{Description: description, Tags: tags}
	for _, words := range append([][]string{description}, tags...) {
		for _, word := range words {
			n.sketch |= SketchOf(word)
		}
	}
	return n
}

func nameWords(s string) []string {
	words := text.Words(s)
	kept := words[:0]
	for _, word := range words {
		if !text.IsArticle(word) {
			kept = append(kept, word)
		}
	}
	if len(kept) == 0 {
		return words // a thing may be called just "a"
	}
	return kept
}

// Definite splits a description so that article+rest reads "the lamp" for "a lamp".
func Definite(description string) (article, rest string) {
	first, rest, _ := strings.Cut(description, " ")
	switch first {
	case "a", "an", "some", "A", "An", "Some":
		if rest != "" {
			return "the ", rest
		}
	}
	return "", description
}

// The returns an object's description with "the" in place of "a".
func (s *State) The(id ID) string {
	article, rest := Definite(s.Description(id))
	return article + rest
}
