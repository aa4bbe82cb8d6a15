package transcript

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"adit/commands"
	"adit/internal/saves"
	"adit/world"
	"adit/world/text"
)

// MaxSize is the most bytes that a transcript may have.
const MaxSize = 256 << 20

// A Transcript is a recorded game, to be played again.
type Transcript struct {
	Name  string
	Seed  uint64
	Start *commands.Save // or nil, to start at the opening
	Steps []Step         // the first is the opening

	prompt string
	crlf   bool // it was saved with Windows line ends
}

// A Step is one command and all that follows it, up to the next.
type Step struct {
	Line    int // of the command; 0 for the opening
	Command string
	Lines   []string // the reply, with any comments and loose checks
}

// isComment reports whether a line has the shape of a comment. A reply may have such a line too.
func isComment(line string) bool { return line == "#" || strings.HasPrefix(line, "# ") }

// looseCheck reads a line of the form "~ text" or "!~ text".
func looseCheck(line string) (part string, wanted, ok bool) {
	if part, ok = strings.CutPrefix(line, "~ "); ok {
		return part, true, true
	}
	part, ok = strings.CutPrefix(line, "!~ ")
	return part, false, ok
}

// Read parses a transcript of a game with this prompt. The error, if any, is a [world.Problem].
func Read(name string, data []byte, prompt string) (*Transcript, error) {
	fail := func(line, column int, message string) error {
		return world.Problem{Position: world.Position{File: name, Line: line, Column: column}, Message: message}
	}
	if len(data) > MaxSize {
		return nil, fail(1, 1, fmt.Sprintf("this file is larger than %d MiB", MaxSize>>20))
	}
	decoded, err := text.Decode(data)
	if e, ok := errors.AsType[*text.EncodingError](err); ok {
		return nil, fail(e.Line, e.Column, e.Message)
	}
	head := string(data[:min(len(data), 4096)])
	t := &Transcript{Name: name, Seed: DefaultSeed, Steps: []Step{{}}, prompt: prompt, crlf: strings.Contains(head, "\r")}
	lines := strings.Split(strings.TrimSuffix(decoded, "\n"), "\n")
	first := 0 // of the present step's lines
	for i, line := range lines {
		if command, ok := t.command(line); ok {
			t.Steps[len(t.Steps)-1].Lines, first = lines[first:i], i+1
			t.Steps = append(t.Steps, Step{Line: i + 1, Command: command})
		} else if isComment(line) {
			if err := t.directive(line); err != nil {
				return nil, fail(i+1, 1, err.Error())
			}
		}
	}
	t.Steps[len(t.Steps)-1].Lines = lines[first:]
	if len(t.Steps) == 1 && !t.Steps[0].checksAnything() {
		return nil, fail(1, 1, fmt.Sprintf("there is nothing to test here; start each command with the prompt %q", prompt))
	}
	return t, nil
}

func (t *Transcript) command(line string) (string, bool) {
	if line == strings.TrimRight(t.prompt, " ") {
		return "", true
	}
	return strings.CutPrefix(line, t.prompt)
}

// mistyped returns how a line should start that seems meant as a command, a check or a comment, or "".
func (t *Transcript) mistyped(line string) (start string) {
	line = strings.TrimSpace(line)
	for _, start := range [...]string{t.prompt, "~ ", "!~ ", "# "} {
		mark := strings.TrimSpace(start)
		rest, found := strings.CutPrefix(line, mark)
		if !found && start == t.prompt {
			rest, found = strings.CutPrefix(line, ">")
		}
		// A line with the mark at both ends is more likely a picture.
		if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(rest)); found && unicode.IsLetter(first) && !strings.HasSuffix(rest, mark) {
			return start
		}
	}
	return ""
}

func (t *Transcript) directive(comment string) (err error) {
	key, value, _ := strings.Cut(comment[1:], ":")
	switch key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value); {
	case key != "seed" && key != "format" && (key != "start" || !strings.HasPrefix(value, "{")), value == "":
	case len(t.Steps) > 1 && key != "start" && strings.Trim(value, "0123456789") != "": // "# Seed: plant it"
	case len(t.Steps) > 1:
		return fmt.Errorf("the %s goes before the first command", key)
	case key == "seed":
		if t.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return fmt.Errorf("the seed must be a whole number, not %q", value)
		}
	case key == "format" && value != strconv.Itoa(Format):
		return fmt.Errorf("this Adit reads transcripts of format %d only", Format)
	case key == "start":
		start, err := saves.Decode([]byte(value))
		if t.Start = &start; err != nil {
			return fmt.Errorf("the starting point cannot be used: %w", err)
		}
	}
	return nil
}

func (s *Step) checksAnything() bool {
	for _, line := range s.Lines {
		if line != "" && !isComment(line) {
			return true
		}
	}
	return false
}
