package world

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostNamesakes keeps a look-up from costing more in a larger world.
const mostNamesakes = 16

// IsProper reports whether a description is a name, such as "Miss Bell" or "the Sphinx".
func IsProper(description string) bool {
	article, _ := Definite(description)
	initial, _ := utf8.DecodeRuneInString(description[strings.LastIndexByte(description, ' ')+1:])
	return article == "" && unicode.IsUpper(initial)
}

// ProperlyNamed returns the people and items that start with a folded word in their proper name.
func (w *World) ProperlyNamed(word string) []ID { return w.proper[word] }

func (b *builder) indexProperName(id ID) {
	if kind := b.Kind(id); kind != Person && kind != Item || !IsProper(description(b.objects[id])) {
		return
	}
	for _, word := range b.rows[id].names.Description {
		if len(b.proper[word]) < mostNamesakes {
			b.proper[word] = append(b.proper[word], id)
		}
	}
}
