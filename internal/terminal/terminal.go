// Package terminal plays a game for a person at a terminal: at a prompt with
// line editing, or by single keys on a screen that is redrawn in place.
package terminal

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"adit/internal/pipe"
	"adit/internal/session"

	"github.com/chzyer/readline"
)

// Is reports whether both ends are the process's own, and a terminal.
func Is(in io.Reader, out io.Writer) bool {
	return in == os.Stdin && out == os.Stdout && readline.IsTerminal(int(os.Stdin.Fd())) && readline.IsTerminal(int(os.Stdout.Fd()))
}

// Play plays on the process's terminal until the player leaves.
func Play(s *session.Session) error {
	if os.Getenv("TERM") == "dumb" {
		return leave(converse(s, plainLines{pipe.NewLines(os.Stdin)}, os.Stdout))
	}
	t, err := open()
	if err != nil {
		return err
	}
	defer t.restore()
	if s.World().Clock != nil {
		return t.playByKeys(s)
	}
	editor, err := newEditor(t, s)
	if err != nil {
		return err
	}
	if len(s.World().Keys) == 0 {
		return leave(converse(s, editor, t.out))
	}
	if err := offerToResume(s, editor, t.out); err != nil {
		return leave(err)
	}
	return t.playByKeys(s)
}

// leave treats the end of input as leaving, and gives the shell's prompt a line of its own.
func leave(err error) error {
	if errors.Is(err, io.EOF) {
		_, _ = io.WriteString(os.Stdout, "\n") // there may be no terminal any more
		return nil
	}
	return err
}

// A terminal is raw from open until restore, so that keys mean the same at
// the prompt and between prompts.
type terminal struct {
	keys <-chan key
	out  io.Writer

	mu       sync.Mutex // held while the screen is drawn, and by restore
	cooked   *readline.State
	onScreen bool // the alternate screen is showing
}

func open() (*terminal, error) {
	t := &terminal{out: readline.Stdout}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	var err error
	if t.cooked, err = readline.MakeRaw(int(os.Stdin.Fd())); err != nil {
		return nil, err
	}
	go func() {
		received, _ := (<-signals).(syscall.Signal)
		t.mu.Lock() // for good, so that no picture is drawn after this
		if !t.onScreen {
			_, _ = io.WriteString(t.out, "\n") // as in leave
		}
		t.reset()
		os.Exit(128 + int(received)) // saves and transcripts are never half written
	}()
	t.keys = readKeys(readline.Stdin)
	return t, nil
}

// restore leaves the terminal as it was found. The line editor is never
// closed, since that hangs while it is reading.
func (t *terminal) restore() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.reset()
}

// reset is restore for a caller that holds the lock.
func (t *terminal) reset() {
	if t.onScreen {
		_, _ = io.WriteString(t.out, leaveScreen) // there is nobody left to tell of a failure
		t.onScreen = false
	}
	_ = readline.Restore(int(os.Stdin.Fd()), t.cooked)
}

// size falls back to the usual one, since a terminal may say 0.
func size() (width, height int) {
	width, height, err := readline.GetSize(int(os.Stdout.Fd()))
	if err != nil || width < 2 || height < 1 {
		return 80, 24
	}
	return width, height
}

func width() int {
	width, _ := size()
	return width
}
