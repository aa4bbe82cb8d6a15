//go:build unix

package terminal_test

import (
	"strings"
	"testing"
)

const leaveScreen = "\x1b[?25h\x1b[?1049l"

// startReflex plays reflex.yaml until its clock has ticked a few times.
func startReflex(t *testing.T) *player {
	t.Helper()
	p := setup{world: "reflex"}.start(t)
	p.see("Press Enter to start.")
	p.press(" ", enter) // a key before the start does not count
	p.see("late, 0 grabs, 0 kicks")
	return p
}

func TestPause(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"p", "P", escape} {
		p := startReflex(t)
		p.press(key)
		p.see("Paused.")
		p.press(" ", key)
		p.see("0 kicks")
		p.press(left)
		p.see("0 grabs, 1 kicks")
	}
}

func TestEndAndRestart(t *testing.T) {
	t.Parallel()
	p := startReflex(t)
	p.press(" ")
	p.see("1 grabs")
	p.press(" ")
	p.see("You have won.")
	if between := p.see("Press Enter to play again"); strings.Contains(between, "undo") {
		t.Errorf("the end screen offers commands that cannot be typed: %q", between)
	}
	p.press(enter)
	p.see("late, 0 grabs")
}

func TestLeavingTheScreen(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"q", ctrlC, ctrlD} {
		p := startReflex(t)
		p.press(key)
		p.see(leaveScreen)
		p.exits(0)
	}
}

func TestKeysWithoutAClockAreAutosaved(t *testing.T) {
	t.Parallel()
	s := setup{world: "steps", home: t.TempDir()}
	p := s.start(t)
	p.see("Press Enter to start.")
	p.press(enter, "ss")
	p.see("2 steps")
	p.leave()

	p = s.start(t)
	p.answer("y")
	p.see("Press Enter to start.")
	p.press(enter, "s")
	p.see("3 steps")
}
