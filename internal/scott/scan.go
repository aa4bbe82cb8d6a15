package scott

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"adit/world"
	"adit/world/text"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that a game may have. Real ones have about 20,000.
const MaxSize = 4 << 20

func decode(data []byte) string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(charmap.ISO8859_1.NewDecoder()), data) // every byte is a letter
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
}

// Recognize reports whether a file starts as a game does, with a number on its own.
func Recognize(data []byte) bool {
	return regexp.MustCompile(`^\s*-?\d+(\s+-?\d|\s*$)`).MatchString(decode(data[:min(len(data), 256)]))
}

// A scanner reads numbers and quoted texts. After the first error it reads only zeros and empty texts.
type scanner struct {
	name, input string
	at, start   int // the next byte, and the first of the last token
	section     string
	index       int // which of the section's entries is being read, or -1
	err         error
}

func (s *scanner) fail(format string, args ...any) {
	if s.err != nil {
		return
	}
	before, where := s.input[:s.start], s.section
	if s.index >= 0 {
		where += " " + strconv.Itoa(s.index)
	}
	s.err = world.Problem{
		Position: world.Position{
			File: s.name, Line: strings.Count(before, "\n") + 1,
			Column: utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
		},
		Message: "in " + where + ": " + fmt.Sprintf(format, args...),
	}
}

const (
	cutShort = "the file ends too soon; it has been cut short, so fetch it again"
	notGame  = "; the file is damaged, or is not in the ScottFree format"
)

// next moves to the next token and returns the input from there, or "" after an error.
func (s *scanner) next() string {
	rest := strings.TrimLeft(s.input[s.at:], " \t\n\v\f")
	if s.start = len(s.input) - len(rest); rest == "" {
		s.fail(cutShort)
	}
	if s.err != nil {
		return ""
	}
	return rest
}

// number reads a number and checks its range.
func (s *scanner) number(what string, least, most int) int {
	rest := s.next()
	token := rest[:len(rest)-len(strings.TrimLeft(rest, "+-0123456789"))]
	s.at = s.start + len(token)
	n, err := strconv.Atoi(token)
	switch {
	case token == "":
		s.fail("%s should be a number"+notGame, what)
	case err != nil || n < least || n > most:
		s.fail("%s is %.20s, but must be from %d to %d"+notGame, what, token, least, most)
	default:
		return n
	}
	return max(least, 0)
}

// text reads a quoted text, in which a doubled quote or a backtick is a quotation mark.
func (s *scanner) text() string {
	rest, ok := strings.CutPrefix(s.next(), `"`)
	if !ok {
		s.fail("there should be a text in quotes here" + notGame)
		return ""
	}
	for end := 0; ; end += 2 {
		quote := strings.IndexByte(rest[end:], '"')
		if quote < 0 {
			s.fail(cutShort)
			return ""
		}
		if end += quote; !strings.HasPrefix(rest[end:], `""`) {
			s.at = s.start + end + 2
			return text.Plain(strings.ReplaceAll(strings.ReplaceAll(rest[:end], `""`, `"`), "`", `"`))
		}
	}
}

// each reads the entries of a section, numbered from 0 to last.
func (s *scanner) each(section string, last int, read func()) {
	s.section = section
	for s.index = 0; s.index <= last && s.err == nil; s.index++ {
		read()
	}
}
