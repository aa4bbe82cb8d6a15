package terminal

import (
	"fmt"
	"io"
	"strings"

	"adit/internal/session"
	"adit/world/text"
)

// A completer answers Tab. It never gives readline a choice, because readline's
// menu uses colour, overruns a small screen, and panics on some keys and widths.
type completer struct {
	session     *session.Session
	abovePrompt io.Writer
}

// Do extends the word before the cursor as far as is certain. If it cannot, it lists the choices.
func (c *completer) Do(line []rune, cursor int) (endings [][]rune, typed int) {
	before := string(line[:cursor])
	partial := text.Fold(before[strings.LastIndexAny(before, " .,;")+1:])
	var words []string
	for _, word := range c.session.Game.Complete(before) {
		if strings.HasPrefix(word, partial) {
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return nil, 0
	}
	ending := commonPrefix(words)[len(partial):]
	if len(words) == 1 {
		ending += " "
	}
	if ending == "" {
		_, _ = fmt.Fprintln(c.abovePrompt, wrap(strings.Join(words, "  "), width())) // the next reply reports a broken terminal
		return nil, 0
	}
	return [][]rune{[]rune(ending)}, 0
}

func commonPrefix(words []string) string {
	prefix := []rune(words[0])
	for _, word := range words[1:] {
		for !strings.HasPrefix(word, string(prefix)) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return string(prefix)
}
