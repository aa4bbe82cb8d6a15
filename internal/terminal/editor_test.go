//go:build unix

package terminal_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/google/go-cmp/cmp"
)

func TestEditing(t *testing.T) {
	for _, test := range []struct{ name, keys, want string }{
		{"backspace", "echo cafés" + backspace, "café"},
		{"arrows", "echo ac" + left + left + right + "b", "abc"},
		{"Home and End", "cho a" + home + "e" + end + "b", "ab"},
		{"words", "echo a c d" + ctrlW + ctrlLeft + "b ", "a b c"},
		{"kill and yank", "a" + ctrlU + "echo " + ctrlY + "bc" + left + ctrlK, "ab"},
		{"Delete", "echo abc" + left + left + del, "ac"},
		{"Delete at the end", del + "echo ab" + del, "ab"},
		{"Ctrl-D in a line", "echo ab" + left + ctrlD, "a"},
		{"Ctrl-C", "echo a" + ctrlC + ctrlC + "echo b", "b"},
		{"Ctrl-T", "e" + ctrlT + "cho ab" + ctrlT, "ba"},
		{"Ctrl-Space", ctrlSpace + "echo a", "a"},
		{"Ctrl-Z", ctrlZ + "echo a", "a"},
		{"Escape", escape + "echo a" + escape + "x", "ax"},
		{"unknown keys", "echo a\x1b[15~\x1bOP\xffb", "ab"},
		{"giving up a search with no history", ctrlR + ctrlC + "echo a", "a"},
		{"Tab on a verb", "inve" + tab + home + "echo ", "inventory"},
		{"Tab on a thing", "echo LAM" + tab + "a", "LAMp a"},
		{"Tab on a shared start", "echo l" + tab, "la"},
		{"Tab on unseen things", "echo lap" + tab + " lac" + tab, "lap lac"},
		{"Ctrl-K after a list", tab + tab + ctrlK + "echo a", "a"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			p := setup{}.atPrompt(t)
			p.press(test.keys, enter)
			p.hear(test.want)
			p.leave()
		})
	}
}

func TestTabListsWhatIsInView(t *testing.T) {
	t.Parallel()
	p := setup{}.atPrompt(t)
	p.press("get la", tab)
	p.see("ladder  lamp\n")
	p.press(ctrlU, "open box", enter, "get la", tab)
	p.see("lace  ladder  lamp\n")
}

func TestPastedLines(t *testing.T) {
	t.Parallel()
	p := setup{}.atPrompt(t)
	p.press("echo a\r\necho b\necho c\r")
	if got := p.see("<c>"); strings.Contains(got, "Type a command") || !strings.Contains(got, "<a>") || !strings.Contains(got, "<b>") {
		t.Errorf("want one reply for each line, got %q", got)
	}
}

func TestHistory(t *testing.T) {
	for _, test := range []struct{ name, keys, want string }{
		{"Up and Down", up + up + down, "two"},
		{"search", ctrlR + "ON", "one"},
		{"search given up", "echo x" + ctrlR + "one" + escape + "y", "xy"},
		{"after a blank line", up + up + ctrlU + enter + up, "two"},
		{"after editing a found line", ctrlR + "one" + end + ctrlU + "wait" + enter + up + up + up, "one"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			p := setup{}.atPrompt(t)
			p.press("echo one", enter, "echo two", enter)
			p.see("<two>")
			p.press(test.keys, enter)
			p.hear(test.want)
			p.press(up, "s", enter)
			p.hear(test.want + "s")
		})
	}
}

func TestHistoryIsKeptInAPrivateFile(t *testing.T) {
	t.Parallel()
	s := setup{home: t.TempDir()}
	path := filepath.Join(s.home, "history")
	check := func(want string) {
		t.Helper()
		p := s.atPrompt(t)
		p.press(" score", enter, enter, "score", enter) // it takes no turn, so there is nothing to resume
		p.leave()
		data, err := os.ReadFile(path)
		p.must(err)
		if diff := cmp.Diff(want, string(data)); diff != "" {
			t.Errorf("history (-want +got):\n%s", diff)
		}
		info, err := os.Stat(path)
		p.must(err)
		if mode := info.Mode().Perm(); mode != 0o600 {
			t.Errorf("history has mode %o, want 600", mode)
		}
	}
	check("score\n")
	if err := os.WriteFile(path, []byte(strings.Repeat("echo old\n", 2000)), 0o600); err != nil {
		t.Fatal(err)
	}
	check(strings.Repeat("echo old\n", 500) + "score\n")

	p := s.atPrompt(t)
	p.press(up, up, enter)
	p.hear("old")
}

// Readline's faults lie in odd orders of keys, and at widths near that of the prompt.
func TestNoKeysCrashOrHangTheEditor(t *testing.T) {
	t.Parallel()
	keys := []string{
		"la", "x", " ", "洞", "x" + ctrlD, enter, tab, backspace, escape + " ", up, down, left, right,
		home, end, del, ctrlLeft, ctrlC, ctrlK, ctrlR, ctrlS, ctrlT, ctrlU, ctrlW, ctrlY,
	}
	for _, columns := range []uint16{0, 1, 2, 4, 5, 20, 80} {
		p := setup{size: &pty.Winsize{Cols: columns}}.atPrompt(t)
		dice := rand.New(rand.NewPCG(uint64(columns), 0))
		p.press("ab", left)
		for range 400 {
			p.press(keys[dice.IntN(len(keys))])
		}
		p.press(ctrlC, ctrlC)
		p.leave()
	}
}
