package terminal

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"adit/parser"

	"github.com/chzyer/readline"
)

// The Delete key is sent as these two private characters, and becomes a step
// right and a backspace. Readline would take it for Ctrl-D on an empty line.
const stepToDelete, eraseToDelete = '\uF8F0', '\uF8F1'

// safeControls are the control keys that edit. Among those left out are
// Ctrl-Space, which readline takes for the end of input, and Ctrl-Z, which can hang it.
const safeControls = "\x01\x02\x03\x04\x05\x06\x07\b\t\n\v\f\r\x0e\x10\x12\x13\x14\x15\x17\x19\x7f"

// forReadline returns what to send for a key, or "" for one that would do harm or nothing.
func forReadline(k key) string {
	switch k {
	case escape:
		return string(rune(readline.CharBell)) // Ctrl-G, which gives up a search
	case "\x1b[3~":
		return string([]rune{stepToDelete, eraseToDelete})
	case "\x1b[1~", "\x1b[7~", "\x1b[H", "\x1bOH":
		return string(rune(readline.CharLineStart))
	case "\x1b[4~", "\x1b[8~", "\x1b[F", "\x1bOF":
		return string(rune(readline.CharLineEnd))
	case "\x1b[1;5D", "\x1b[1;3D": // Ctrl-Left and Alt-Left
		return "\x1bb"
	case "\x1b[1;5C", "\x1b[1;3C":
		return "\x1bf"
	case "\x1bb", "\x1bf", "\x1bd", "\x1b\x7f": // the Alt keys that edit words
		return string(k)
	}
	switch k.name() {
	case "up", "down", "left", "right":
		return string(k)
	}
	if r, _ := utf8.DecodeRuneInString(string(k)); r == utf8.RuneError || unicode.IsControl(r) && !strings.ContainsRune(safeControls, r) {
		return ""
	}
	return string(k)
}

// A guard stops the keys that are harmful only on some lines. It belongs to readline's goroutine.
type guard struct {
	length, cursor int
	deleting       bool
}

// filter turns what should do nothing into Ctrl-G, since dropping a rune makes readline read ahead.
func (g *guard) filter(r rune) (rune, bool) {
	switch {
	case r == stepToDelete && g.cursor < g.length:
		g.deleting = true
		return readline.CharForward, true
	case r == eraseToDelete && g.deleting:
		g.deleting = false
		return readline.CharBackspace, true
	case r == stepToDelete, r == eraseToDelete,
		r == readline.CharTranspose && g.length < 2,     // it would put the cursor past the end, and panic
		unicode.IsPrint(r) && g.length > parser.MaxLine: // each key redraws the line, and this one is too long already
		return readline.CharBell, true
	}
	return r, true
}

// OnChange follows the line as it is edited.
func (g *guard) OnChange(line []rune, cursor int, key rune) ([]rune, int, bool) {
	if key != 0 { // readline's first call comes from another goroutine
		g.length, g.cursor = len(line), cursor
	}
	return nil, 0, false
}
