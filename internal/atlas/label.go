package atlas

import (
	"strings"

	"adit/world/text"

	"github.com/rivo/uniseg"
)

const (
	labelWidth   = 24  // columns, past which a label goes on to another line
	longestLabel = 300 // letters; Graphviz refuses very long strings
)

// fold breaks text into the lines of a label.
func fold(s string) (lines []string) {
	if start := text.Prefix(s, longestLabel); start != s {
		s = start + "..."
	}
	for word := range strings.FieldsSeq(text.Plain(s)) {
		if last := len(lines) - 1; last >= 0 && uniseg.StringWidth(lines[last]+" "+word) <= labelWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// clip shortens text to a number of columns, ending it with "~" if any is lost.
func clip(s string, width int) string {
	if uniseg.StringWidth(s) <= width {
		return s
	}
	end := 0
	for letters := uniseg.NewGraphemes(s); letters.Next() && letters.Width() < width; {
		width -= letters.Width()
		_, end = letters.Positions()
	}
	return s[:end] + "~"
}
