// Package text prepares what people write: it decodes files, removes terminal
// controls, folds case and accents, and suggests spellings.
package text

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An EncodingError is a place in a file that holds something other than text.
type EncodingError struct {
	Line, Column int
	Message      string
}

func (e *EncodingError) Error() string {
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message)
}

// Decode returns a file's text the same however an editor saved it: with or
// without a byte-order mark, as UTF-8 or UTF-16, with any line ends and with
// spaces before them. The error, if any, is an [*EncodingError].
func Decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(xunicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", &EncodingError{1, 1, "this file cannot be decoded; save it as UTF-8"}
	}
	data = bytes.TrimLeft(data, "\ufeff") // a tool may have added a mark to a file that had one
	var out strings.Builder
	out.Grow(len(data) + 1)
	number := 0
	for line := range bytes.Lines(data) {
		for part := range bytes.SplitSeq(bytes.TrimRight(line, "\r\n"), []byte("\r")) {
			number++
			if err := checkLine(part, number); err != nil {
				return "", err
			}
			out.Write(bytes.TrimRight(part, " \t"))
			out.WriteByte('\n')
		}
	}
	return out.String(), nil
}

func checkLine(line []byte, number int) error {
	for at, column := 0, 1; at < len(line); column++ {
		r, size := utf8.DecodeRune(line[at:])
		switch {
		case r == 0 || r == utf8.RuneError && size == 1:
			return &EncodingError{number, column, "this is not UTF-8 text; save the file as UTF-8"}
		case isControl(r):
			return &EncodingError{number, column, fmt.Sprintf("control character %U is not allowed; delete it", r)}
		}
		at += size
	}
	return nil
}

// Plain returns s without anything that a terminal would obey instead of
// show. Line breaks and tabs stay.
func Plain(s string) string {
	for i := range len(s) {
		if c := s[i]; c < ' ' && c != '\n' || c > '~' {
			return strings.Map(dropControl, s)
		}
	}
	return s
}

func dropControl(r rune) rune {
	if isControl(r) {
		return -1
	}
	return r
}

func isControl(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// Capitalize returns s with its first letter in upper case.
func Capitalize(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if !unicode.IsLower(r) {
		return s
	}
	return string(unicode.ToTitle(r)) + s[size:]
}

// List joins items as English does: "a, b or c".
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
