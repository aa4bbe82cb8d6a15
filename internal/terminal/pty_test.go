//go:build unix

package terminal_test

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"adit/internal/cli"

	"github.com/chzyer/readline"
	"github.com/creack/pty"
)

// beAdit in the environment makes the test binary run as Adit itself.
const beAdit = "ADIT_TEST_BE_ADIT"

func TestMain(m *testing.M) {
	if os.Getenv(beAdit) != "" {
		os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

// patience is spent only by a test that fails.
const patience = time.Minute

const (
	enter, tab, backspace, escape     = "\r", "\t", "\x7f", "\x1b"
	up, down, right, left             = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	home, end, del, ctrlLeft          = "\x1b[1~", "\x1b[F", "\x1b[3~", "\x1b[1;5D"
	ctrlSpace, ctrlC, ctrlD, ctrlK    = "\x00", "\x03", "\x04", "\x0b"
	ctrlR, ctrlS, ctrlT, ctrlU, ctrlW = "\x12", "\x13", "\x14", "\x15", "\x17"
	ctrlY, ctrlZ                      = "\x19", "\x1a"
	prompt                            = "--> "
)

// A setup says how to start Adit. Its zero value plays echo.yaml, with a new data folder, on an xterm.
type setup struct {
	world, home, term string
	size              *pty.Winsize
}

// A player sits at a pseudo-terminal on which Adit is running.
type player struct {
	t        *testing.T
	adit     *exec.Cmd
	pty, tty *os.File
	before   readline.State
	output   chan string
	unread   string
}

func (s setup) start(t *testing.T) *player {
	t.Helper()
	s = s.withDefaults(t)
	p := &player{t: t, output: make(chan string, 1<<16)} // roomy, so that Adit can write while a test types
	self, err := os.Executable()
	p.must(err)
	p.pty, p.tty, err = pty.Open()
	p.must(err)
	p.must(pty.Setsize(p.pty, s.size))
	p.before = p.modes()

	p.adit = exec.Command(self, "play", "testdata/"+s.world+".yaml")
	p.adit.Env = append(os.Environ(), beAdit+"=1", "ADIT_HOME="+s.home, "TERM="+s.term, "GORACE=atexit_sleep_ms=0")
	p.adit.Stdin, p.adit.Stdout, p.adit.Stderr = p.tty, p.tty, p.tty
	p.adit.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	p.must(p.adit.Start())
	t.Cleanup(func() {
		_ = p.adit.Process.Kill()
		_ = p.adit.Wait()
		_ = p.tty.Close()
		_ = p.pty.Close()
	})
	go p.watch()
	return p
}

func (s setup) withDefaults(t *testing.T) setup {
	if s.world == "" {
		s.world = "echo"
	}
	if s.home == "" {
		s.home = t.TempDir()
	}
	if s.term == "" {
		s.term = "xterm"
	}
	if s.size == nil {
		s.size = &pty.Winsize{Cols: 80, Rows: 24}
	}
	return s
}

// atPrompt also waits for the first prompt, before which the terminal would edit keys itself.
func (s setup) atPrompt(t *testing.T) *player {
	t.Helper()
	p := s.start(t)
	p.see(prompt)
	return p
}

func (p *player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) watch() {
	for buffer := make([]byte, 4096); ; {
		n, err := p.pty.Read(buffer)
		if err != nil {
			return
		}
		p.output <- strings.ReplaceAll(string(buffer[:n]), "\r", "")
	}
}

func (p *player) modes() readline.State {
	p.t.Helper()
	state, err := readline.GetState(int(p.pty.Fd()))
	p.must(err)
	return *state
}

func (p *player) press(keys ...string) {
	p.t.Helper()
	_, err := p.pty.WriteString(strings.Join(keys, ""))
	p.must(err)
}

// see waits for text to be written, and returns what came between it and the text last seen.
func (p *player) see(text string) string {
	p.t.Helper()
	for timeout := time.After(patience); ; {
		if before, after, found := strings.Cut(p.unread, text); found {
			p.unread = after
			return before
		}
		select {
		case more := <-p.output:
			p.unread += more
		case <-timeout:
			p.t.Fatalf("did not see %q in %q", text, p.unread[max(len(p.unread)-2000, 0):])
		}
	}
}

// hear checks the next words that echo.yaml repeats.
func (p *player) hear(want string) {
	p.t.Helper()
	p.see("<")
	if got := p.see(">"); got != want {
		p.t.Fatalf("the game heard %q, want %q", got, want)
	}
}

// exits checks that Adit ends with a status, and leaves the terminal as it found it.
func (p *player) exits(want int) {
	p.t.Helper()
	defer time.AfterFunc(patience, func() { _ = p.adit.Process.Kill() }).Stop()
	_ = p.adit.Wait() // the status says more
	if got := p.adit.ProcessState.ExitCode(); got != want {
		p.t.Errorf("exit status %d, want %d", got, want)
	}
	if after := p.modes(); after != p.before {
		p.t.Errorf("the terminal was left as %+v, want %+v", after, p.before)
	}
}

func (p *player) leave() {
	p.t.Helper()
	p.press(ctrlD)
	p.exits(0)
}
