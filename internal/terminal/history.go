package terminal

import (
	"os"
	"path/filepath"
	"strings"

	"adit/internal/saves"
	"adit/world/text"

	"github.com/natefinch/atomic"
)

const historyLimit = 500

// history is the lines last typed, kept in a file that only its owner may read.
// It is a convenience, so play goes on in silence if the file cannot be used.
type history struct {
	path  string // empty if there is no data folder
	lines []string
}

func loadHistory() *history {
	home, err := saves.Home()
	if err != nil {
		return &history{}
	}
	path := filepath.Join(home, "history")
	data, _ := os.ReadFile(path)
	all := strings.FieldsFunc(text.Plain(string(data)), func(r rune) bool { return r == '\n' })
	h := &history{path: path, lines: latest(all)}
	if len(all) > 2*historyLimit { // seldom, since another terminal may be adding to it
		_ = atomic.WriteFile(path, strings.NewReader(strings.Join(h.lines, "\n")+"\n"))
	}
	return h
}

func latest(lines []string) []string { return lines[max(len(lines)-historyLimit, 0):] }

// add leaves out blank lines and repeats.
func (h *history) add(line string) {
	line = strings.TrimSpace(line)
	if line == "" || len(h.lines) > 0 && line == h.lines[len(h.lines)-1] {
		return
	}
	h.lines = latest(append(h.lines, line))
	if h.path == "" || os.MkdirAll(filepath.Dir(h.path), 0o700) != nil {
		return
	}
	if file, err := os.OpenFile(h.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		_, _ = file.WriteString(line + "\n")
		_ = file.Close()
	}
}
