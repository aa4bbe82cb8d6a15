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

// history is the file of typed lines, which only its owner may read. It is a
// convenience, so play goes on in silence if it cannot be used.
type history struct{ path string }

func (h *history) load() []string {
	home, err := saves.Home()
	if err != nil {
		return nil
	}
	h.path = filepath.Join(home, "history")
	data, _ := os.ReadFile(h.path)
	lines := strings.FieldsFunc(text.Plain(string(data)), func(r rune) bool { return r == '\n' })
	if len(lines) > 2*historyLimit {
		lines = lines[len(lines)-historyLimit:]
		_ = atomic.WriteFile(h.path, strings.NewReader(strings.Join(lines, "\n")+"\n"))
	}
	return lines
}

func (h *history) add(line string) {
	if h.path == "" || os.MkdirAll(filepath.Dir(h.path), 0o700) != nil {
		return
	}
	if file, err := os.OpenFile(h.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		_, _ = file.WriteString(line + "\n")
		_ = file.Close()
	}
}
