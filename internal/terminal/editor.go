package terminal

import (
	"errors"
	"io"

	"adit/internal/session"

	"github.com/chzyer/readline"
)

// An editor is readline, fed only the keys that it is safe with and only while a line is wanted.
type editor struct {
	terminal *terminal
	readline *readline.Instance
	history  *history
	feed     chan string
	waiting  string // a key that readline has not yet taken
}

func newEditor(t *terminal, s *session.Session) (*editor, error) {
	e := &editor{terminal: t, history: loadHistory(), feed: make(chan string)}
	guard, completer := &guard{}, &completer{session: s}
	alreadyRaw := func() error { return nil }
	// Readline spins for ever on Left if it is told that the prompt fills the line.
	narrowest := 1 + readline.Runes{}.WidthAll([]rune(s.World().Prompt+resumePrompt))
	var err error
	e.readline, err = readline.NewEx(&readline.Config{
		Stdin: io.NopCloser(&feedReader{feed: e.feed}), Stdout: t.out,
		FuncMakeRaw: alreadyRaw, FuncExitRaw: alreadyRaw,
		FuncGetWidth:        func() int { return max(width(), narrowest) },
		FuncFilterInputRune: guard.filter, Listener: guard, AutoComplete: completer,
		HistoryLimit: historyLimit, DisableAutoSaveHistory: true, HistorySearchFold: true, EOFPrompt: "\n",
	})
	if err != nil {
		return nil, err
	}
	completer.abovePrompt = e.readline.Stdout()
	return e, nil
}

// ReadLine starts the line afresh on Ctrl-C.
func (e *editor) ReadLine(prompt string) (string, error) {
	e.readline.SetPrompt(prompt)
	for {
		e.refillHistory()
		if line, err := e.edit(); !errors.Is(err, readline.ErrInterrupt) {
			return line, err
		}
	}
}

func (e *editor) Remember(line string) { e.history.add(line) }

// refillHistory gives readline a new copy for each line, since it edits the
// entries that Ctrl-R finds and loses its place after a blank line.
func (e *editor) refillHistory() {
	lines := e.history.lines
	if len(lines) == 0 {
		lines = []string{""} // or leaving a search would panic
	}
	e.readline.ResetHistory()
	for _, line := range lines {
		_ = e.readline.SaveHistory(line) // it fails only on a history file, and it has none
	}
}

// edit passes keys to readline until it has a line.
func (e *editor) edit() (string, error) {
	done := make(chan *readline.Result, 1)
	go func() { done <- e.readline.Line() }()
	for {
		keys, feed := e.terminal.keys, e.feed
		if e.waiting == "" {
			feed = nil
		} else {
			keys = nil
		}
		select {
		case result := <-done:
			return result.Line, result.Error
		case feed <- e.waiting:
			e.waiting = ""
		case k, open := <-keys:
			if !open {
				return "", io.EOF
			}
			e.waiting = forReadline(k)
		}
	}
}

type feedReader struct {
	feed <-chan string
	rest string
}

func (r *feedReader) Read(p []byte) (int, error) {
	if r.rest == "" {
		r.rest = <-r.feed
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}
