package terminal

import (
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"adit/internal/session"
	"adit/parser"
	"adit/world/text"

	"github.com/chzyer/readline"
	"github.com/rivo/uniseg"
)

// An editor is readline, fed only the keys that it is safe with and only while a line is wanted.
type editor struct {
	terminal *terminal
	session  *session.Session
	readline *readline.Instance
	history  history
	feed     chan string
	waiting  string // a key that readline has not yet taken

	// These belong to readline's goroutine.
	length, cursor int
	deleting       bool
}

// The Delete key is sent as these two private characters, and becomes a step
// right and a backspace. Readline would take it for Ctrl-D on an empty line.
const stepToDelete, eraseToDelete = '\uF8F0', '\uF8F1'

func newEditor(t *terminal, s *session.Session) (e *editor, err error) {
	e = &editor{terminal: t, session: s, feed: make(chan string)}
	alreadyRaw := func() error { return nil }
	e.readline, err = readline.NewEx(&readline.Config{
		Stdin: io.NopCloser(&feedReader{feed: e.feed}), Stdout: t.out,
		FuncMakeRaw: alreadyRaw, FuncExitRaw: alreadyRaw, FuncGetWidth: width,
		FuncFilterInputRune: e.filter, Listener: e, AutoComplete: e,
		HistoryLimit: historyLimit, DisableAutoSaveHistory: true, HistorySearchFold: true, EOFPrompt: "\n",
	})
	if err != nil {
		return nil, err
	}
	for _, line := range e.history.load() {
		_ = e.readline.SaveHistory(line) // it fails only on a history file, and it has none
	}
	return e, nil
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

// ReadLine starts the line afresh on Ctrl-C.
func (e *editor) ReadLine(prompt string) (string, error) {
	e.readline.SetPrompt(prompt)
	for {
		line, err := e.edit()
		if errors.Is(err, io.EOF) {
			_, _ = io.WriteString(e.terminal.out, "\n") // for the shell's prompt, if there is still a terminal
		}
		if !errors.Is(err, readline.ErrInterrupt) {
			return line, err
		}
	}
}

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

// forReadline returns what to send for a key, or "" for one that would do harm or nothing.
func forReadline(k key) string {
	r, _ := utf8.DecodeRuneInString(string(k))
	switch k {
	case "\x1b[3~":
		return string([]rune{stepToDelete, eraseToDelete})
	case "\x1b[1~", "\x1b[7~":
		return "\x01" // Home
	case "\x1b[4~", "\x1b[8~":
		return "\x05" // End
	case "\x1b[1;5D":
		return "\x1bb" // Ctrl-Left
	case "\x1b[1;5C":
		return "\x1bf" // Ctrl-Right
	}
	switch last := k[len(k)-1]; {
	case r == rune(escape[0]) && (len(k) == 2 || len(k) == 3 && strings.IndexByte("ABCDHF", last) >= 0):
	case unicode.IsControl(r) && !strings.ContainsRune("\x01\x02\x03\x04\x05\x06\x07\b\t\n\v\f\r\x0e\x10\x12\x13\x14\x15\x17\x19\x7f", r), r == utf8.RuneError:
		return ""
	}
	return string(k)
}

// filter turns what should do nothing into Ctrl-G, since dropping a rune makes readline read ahead.
func (e *editor) filter(r rune) (rune, bool) {
	switch {
	case r == stepToDelete && e.cursor < e.length:
		e.deleting = true
		return readline.CharForward, true
	case r == eraseToDelete && e.deleting:
		e.deleting = false
		return readline.CharBackspace, true
	case r == stepToDelete, r == eraseToDelete, e.length > parser.MaxLine && unicode.IsPrint(r):
		return readline.CharBell, true
	}
	return r, true
}

// OnChange follows the line as it is edited.
func (e *editor) OnChange(line []rune, cursor int, key rune) ([]rune, int, bool) {
	if key != 0 { // readline's first call comes from another goroutine
		e.length, e.cursor = len(line), cursor
	}
	return nil, 0, false
}

// Do completes the word before the cursor. It offers only what fits the terminal, or readline would panic.
func (e *editor) Do(line []rune, cursor int) (endings [][]rune, typed int) {
	before := string(line[:cursor])
	partial := before[strings.LastIndexFunc(before, func(r rune) bool { return strings.ContainsRune(" .,;", r) })+1:]
	for _, word := range e.session.Game.Complete(before) {
		if ending, ok := strings.CutPrefix(word, text.Fold(partial)); ok && uniseg.StringWidth(partial+ending)+4 < width() {
			endings = append(endings, []rune(ending+" "))
		}
	}
	return endings, utf8.RuneCountInString(partial)
}

func (e *editor) Remember(line string) {
	if line = strings.TrimSpace(line); line != "" {
		_ = e.readline.SaveHistory(line) // as in newEditor
		e.history.add(line)
	}
}
