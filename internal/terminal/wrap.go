package terminal

import (
	"strings"

	"github.com/rivo/uniseg"
)

// wrap breaks text into lines of at most width columns. It splits a word only if that is wider than a line.
func wrap(text string, width int) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	for i, line := range lines {
		if uniseg.StringWidth(line) > width {
			lines[i] = wrapLine(line, width)
		}
	}
	return strings.Join(lines, "\n")
}

func wrapLine(line string, width int) string {
	var out strings.Builder
	column, spaces := 0, ""
	put := func(piece string, pieceWidth int) {
		if column > 0 && column+len(spaces)+pieceWidth > width {
			out.WriteByte('\n')
			column = 0
		}
		if column > 0 || out.Len() == 0 && len(spaces)+pieceWidth <= width {
			out.WriteString(spaces)
			column += len(spaces)
		}
		out.WriteString(piece)
		column, spaces = column+pieceWidth, ""
	}
	for state := -1; line != ""; {
		var segment string
		segment, line, _, state = uniseg.FirstLineSegmentInString(line, state)
		word := strings.TrimRight(segment, " ")
		if wordWidth := uniseg.StringWidth(word); wordWidth <= width {
			put(word, wordWidth)
		} else {
			for letters := uniseg.NewGraphemes(word); letters.Next(); {
				put(letters.Str(), letters.Width())
			}
		}
		spaces = segment[len(word):]
	}
	return out.String()
}
