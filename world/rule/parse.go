package rule

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/syntax"
)

// Limits on the code of one world.
const (
	MaxSource  = 256 << 10 // bytes in one condition or effect
	MaxNesting = 500       // levels of expressions, statements and calls
)

var keywords = []string{
	"and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del", "elif", "else", "except",
	"finally", "for", "from", "global", "if", "import", "in", "is", "lambda", "load", "nonlocal", "not", "or",
	"pass", "raise", "return", "try", "while", "with", "yield",
}

// IsName reports whether code can use a word as a name.
func IsName(word string) bool {
	for i, r := range word {
		if r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return word != "" && !reserved(word)
}

// reserved reports whether the language keeps a name for itself.
func reserved(name string) bool {
	if b, ok := builtinNamed(name); ok && b.isValue() {
		return true
	}
	_, fixed := fixedValue(name)
	return fixed || slices.Contains(keywords, name)
}

// parse returns the statements of a source, or reports why there are none.
func (r *Resolver) parse(source *Source) ([]syntax.Stmt, bool) {
	if len(source.Text) > MaxSource {
		r.report(Pos{source, 1, 1}, "this code is longer than %d KiB; split it up", MaxSource>>10)
		return nil, false
	}
	options := syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true}
	file, err := options.Parse("", source.Text, 0)
	if err == nil {
		return file.Stmts, true
	}
	pos, message := Pos{source, 1, 1}, err.Error()
	if e, ok := errors.AsType[syntax.Error](err); ok {
		pos.Line, pos.Column, message = e.Pos.Line, e.Pos.Col, e.Msg
	}
	r.report(pos, "%s", r.explain(message, pos))
	return nil, false
}

// explain adds the likely cause to a syntax error.
func (r *Resolver) explain(message string, pos Pos) string {
	lines := strings.Split(pos.Source.Text, "\n")
	line := regexp.MustCompile(`"[^"]*"|'[^']*'`).ReplaceAllString(lines[min(max(int(pos.Line), 1), len(lines))-1], "")
	for _, name := range regexp.MustCompile(`\w+`).FindAllString(line, -1) {
		if _, isID := r.names.Object(name); isID && reserved(name) {
			return reservedID(name)
		}
	}
	switch {
	case strings.Contains(line, "&&"), strings.Contains(line, "||"), strings.Contains(message, "'!'"):
		return message + "; write and, or and not as words"
	case strings.HasPrefix(message, "got '='"):
		return message + "; write == to compare"
	}
	return "syntax error: " + message
}

func reservedID(name string) string {
	return fmt.Sprintf("rules reserve the word %q, so they cannot name the object with that id; give it another id", name)
}
