package session_test

import (
	"os"
	"strings"
	"testing"

	"adit/internal/session"
	"adit/internal/transcript"
	"adit/world"
)

func TestScriptReplays(t *testing.T) {
	for name, c := range map[string]struct {
		lines    string
		commands int
		midGame  bool
	}{
		"from the start":     {"script|roll|take key|frob||undo|restart|roll|quit", 8, false},
		"mid-game":           {"roll|take key|script|drop it|roll|script|n", 2, true},
		"first in a chain":   {"script, take key|i|roll", 2, true},
		"last in a chain":    {"take key. script|i|roll", 2, true},
		"asked for twice":    {"script|script on|roll", 2, false},
		"with its own saves": {"script|save|n|restore|roll", 4, false},
		"after the end":      {"jump|script|look|restart|roll", 3, true},
		"inspecting":         {"script|/inspect key|roll", 1, false},
		"teleporting":        {"script|roll|/goto shed|look", 1, false},
		"after a teleport":   {"/goto shed|script|look", 1, true},
	} {
		t.Run(name, func(t *testing.T) {
			home := newHome(t)
			s := start(t, session.Config{Reload: func() (*world.World, error) { return nil, nil }})
			for line := range strings.SplitSeq(c.lines, "|") {
				s.Do(line)
			}
			data, err := os.ReadFile(gameFiles(home, "script*.txt")[0])
			must(t, err)
			recorded, err := transcript.Read("script", data, s.World().Prompt)
			must(t, err)
			failures := transcript.Runner{World: s.World()}.Run(recorded).Failures
			if failures != nil || len(recorded.Steps)-1 != c.commands || (recorded.Start != nil) != c.midGame {
				t.Errorf("%v\nwant %d commands in:\n%s", failures, c.commands, data)
			}
		})
	}
}

func TestScriptNeverOverwritesAnother(t *testing.T) {
	newHome(t)
	s := start(t, session.Config{})
	expect(t, s, "script win", "script-win-1.txt")
	expect(t, s, "script off", "script-win-1.txt")
	expect(t, s, "script off", "No transcript is being recorded.")
	expect(t, s, "script win", "script-win-2.txt")
}
