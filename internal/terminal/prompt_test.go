//go:build unix

package terminal_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

func TestRepliesFollowTheWidth(t *testing.T) {
	t.Parallel()
	p := setup{size: &pty.Winsize{}}.start(t)
	p.see("Its walls give back every word that is spoken between them.\n")
	p.see(prompt)
	p.must(pty.Setsize(p.pty, &pty.Winsize{Cols: 20, Rows: 24}))
	p.press("look", enter)
	p.see("Its walls give back\nevery word that is\nspoken between them.\n")
}

func TestQuit(t *testing.T) {
	t.Parallel()
	p := setup{}.atPrompt(t)
	p.press("quit", enter)
	p.see("Bye!\n")
	p.exits(0)
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			p := setup{}.atPrompt(t)
			p.must(p.adit.Process.Signal(signal))
			p.see("\n")
			p.exits(128 + int(signal))

			p = startReflex(t)
			p.must(p.adit.Process.Signal(signal))
			p.see(leaveScreen)
			p.exits(128 + int(signal))
		})
	}
}

func TestDumbTerminalGetsNoEscapes(t *testing.T) {
	t.Parallel()
	p := setup{term: "dumb"}.start(t)
	shown := p.see(prompt)
	p.press("echo a", enter)
	if shown += p.see("<a>") + p.see(prompt); strings.Contains(shown, escape) {
		t.Errorf("got %q", shown)
	}
	p.press(ctrlD)
	p.see("\n")
	p.exits(0)
}

// holdLamp plays one turn in a new data folder, and leaves that game running.
func holdLamp(t *testing.T) (setup, *player) {
	t.Helper()
	s := setup{home: t.TempDir()}
	p := s.atPrompt(t)
	p.press("get lamp", enter)
	p.see("You pick up the lamp.")
	return s, p
}

func (p *player) answer(keys string) {
	p.t.Helper()
	p.see("Resume it?")
	p.see("[Y/n] ")
	p.press(keys, enter)
}

func (p *player) hasLamp() {
	p.t.Helper()
	p.press("inventory", enter)
	p.see("You have:\na lamp\n")
}

// restoreKept follows the advice on getting an earlier game back.
func (p *player) restoreKept() {
	p.t.Helper()
	p.see("type: ")
	command := p.see(")")
	p.press("inventory", enter)
	p.see("You are empty-handed.")
	p.press(command, enter)
}

func TestResumeAfterBeingKilled(t *testing.T) {
	t.Parallel()
	s, p := holdLamp(t)
	p.must(p.adit.Process.Kill())
	p = s.start(t)
	p.answer("perhaps")
	p.answer("")
	p.hasLamp()
}

func TestLeavingAtTheOfferKeepsTheGame(t *testing.T) {
	t.Parallel()
	s, p := holdLamp(t)
	p.leave()
	p = s.start(t)
	p.see("[Y/n] ")
	p.leave()
	p = s.start(t)
	p.answer("Yes")
	p.hasLamp()
}

func TestDecliningKeepsTheGame(t *testing.T) {
	t.Parallel()
	s, p := holdLamp(t)
	p.leave()
	p = s.start(t)
	p.answer("n")
	p.restoreKept()
	p.hasLamp()
}

func TestRestartingKeepsTheGame(t *testing.T) {
	t.Parallel()
	_, p := holdLamp(t)
	p.press("restart", enter)
	p.restoreKept()
	p.hasLamp()
}

func TestTwoTerminalsKeepTwoGames(t *testing.T) {
	t.Parallel()
	s, first := holdLamp(t)
	second := s.start(t)
	second.answer("y")
	second.press("drop lamp", enter)
	second.see("You drop the lamp.")
	first.press("north", enter)
	first.see("You are in a vault.")

	second.press("restore autosave-1", enter)
	second.see("You are in a vault.")
	first.press("restore autosave-2", enter, "inventory", enter)
	first.see("You are empty-handed.")
}

func TestPlayGoesOnWithoutADataFolder(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file") // permissions would not stop root
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := setup{home: filepath.Join(file, "home")}.atPrompt(t)
	const warning = "not being saved"
	p.press("echo a", enter)
	p.see(warning)
	p.press(up, "b", enter)
	if strings.Contains(p.see("<ab>"), warning) {
		t.Error("the warning was repeated")
	}
	p.leave()
}
