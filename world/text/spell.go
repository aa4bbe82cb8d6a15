package text

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// longestTypo keeps the quadratic comparison away from absurd words.
const longestTypo = 64

// Closest returns the candidate that word is most likely a misspelling of, or
// "" if none is near. Equally near candidates are settled alphabetically.
func Closest(word string, candidates iter.Seq[string]) string {
	if len(word) > longestTypo {
		return ""
	}
	folded := strings.ToLower(word)
	length := utf8.RuneCountInString(folded)
	best, limit := "", min(length/3, 2)
	for candidate := range candidates {
		if gap := utf8.RuneCountInString(candidate) - length; candidate == word || max(gap, -gap) > limit {
			continue
		}
		d := distance(folded, strings.ToLower(candidate))
		if d < limit || d == limit && (best == "" || candidate < best) {
			best, limit = candidate, d
		}
	}
	return best
}

// distance counts slips of the finger. A swap of two letters is one.
func distance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && slices.Equal(sortedRunes(a), sortedRunes(b)) {
		return 1
	}
	return d
}

func sortedRunes(s string) []rune {
	runes := []rune(s)
	slices.Sort(runes)
	return runes
}

// Mend is the end of an error message: a likely spelling for word if there is
// one, and otherwise the advice.
func Mend(word string, candidates iter.Seq[string], advice string) string {
	if ours := ourWords[word]; ours != "" && slices.Contains(slices.Collect(candidates), ours) {
		return fmt.Sprintf("Adit's word for that is %q", ours)
	}
	if closest := Closest(word, candidates); closest != "" {
		return fmt.Sprintf("did you mean %q?", closest)
	}
	return advice
}

// ourWords has what authors who know other systems write for a column, a kind or a function.
var ourWords = map[string]string{
	"name": "description", "desc": "description", "synonyms": "tags", "aliases": "tags", "closed": "open", "score": "points",
	"container": "capacity", "supporter": "surface", "room": "location", "place": "location", "npc": "person", "thing": "item",
	"variables": "vars", "if": "when", "then": "do", "instead": "on", "die": "lose", "has": "held", "carried": "held", "print": "say",
}
