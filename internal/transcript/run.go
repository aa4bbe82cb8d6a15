package transcript

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"adit/commands"
	"adit/world"
	"adit/world/verb"

	"github.com/rogpeppe/go-internal/diff"
)

// A Runner replays transcripts in one world. Its games save only to memory.
type Runner struct {
	World    *world.World
	Services map[verb.Verb]commands.Service
	Coverage *Coverage // if set, it learns what the transcripts reach
}

// A Result is the outcome of one transcript.
type Result struct {
	Failures world.Problems // each with the command and a diff
	// Stubborn are the failures that rewriting the replies would not mend.
	Stubborn world.Problems

	transcript *Transcript
	steps      []Step // with the replies that the game now gives
}

// Run replays a transcript.
func (r Runner) Run(t *Transcript) Result {
	result := Result{transcript: t, steps: slices.Clone(t.Steps)}
	scripted := false // the reply names a file, which differs from one run to the next
	options := commands.Options{Seed: t.Seed, Services: map[verb.Verb]commands.Service{
		verb.Script: func(*commands.Game, string) string { scripted = true; return "" },
	}}
	maps.Copy(options.Services, r.Services)
	game, err := r.start(t, options)
	if err != nil {
		result.fail(0, true, "the starting point cannot be used: %v", err)
		return result
	}
	if r.Coverage != nil {
		defer r.Coverage.conclude(game)
	}
	for i := range result.steps {
		step, reply := &result.steps[i], game.Opening()
		switch {
		case i > 0 && i == len(t.Steps)-1 && step.Command == "" && !step.checksAnything():
			continue // the prompt at which the input ended
		case game.Left():
			result.fail(i, true, "the game has been left before this command; delete the rest")
			return result
		case i > 0:
			reply = game.Do(step.Command)
		}
		if r.Coverage != nil {
			r.Coverage.observe(game, reply)
		}
		if err := game.Fault(); err != nil {
			result.fail(i, true, "a rule failed: %v", err)
		} else if !scripted {
			result.compare(i, reply)
		}
		scripted = false
	}
	return result
}

func (r Runner) start(t *Transcript, options commands.Options) (*commands.Game, error) {
	if r.Coverage != nil {
		options.Trace, options.Calls = r.Coverage.trace, r.Coverage.call
	}
	if t.Start != nil {
		return commands.Resume(r.World, options, *t.Start)
	}
	return commands.New(r.World, options), nil
}

func (r *Result) fail(step int, stubborn bool, format string, args ...any) {
	s := &r.steps[step]
	subject := "the opening"
	if step > 0 {
		subject = r.transcript.prompt + s.Command
	}
	p := world.Problem{
		Position: world.Position{File: r.transcript.Name, Line: max(s.Line, 1), Column: 1},
		Message:  subject + ": " + fmt.Sprintf(format, args...),
	}
	if r.Failures = append(r.Failures, p); stubborn {
		r.Stubborn = append(r.Stubborn, p)
	}
}

// compare checks one reply, and keeps the step as it would have to be to pass.
func (r *Result) compare(i int, reply string) {
	step, actual := &r.steps[i], replyLines(reply)
	if slices.Equal(trimBlank(step.Lines), actual) {
		return
	}
	var above, expected, below []string // comments and loose checks go above or below the reply
	loose := false
	for _, line := range step.Lines {
		part, wanted, isCheck := looseCheck(line)
		fromGame, plain := slices.Contains(actual, line), !isCheck && !isComment(line)
		if plain && !fromGame {
			if start := r.transcript.mistyped(line); start != "" { // an update would delete it
				r.fail(i, true, "the line %q is not in the reply; start it with exactly %q, or delete it", line, start)
				return
			}
		}
		switch {
		case fromGame || plain:
			if line != "" || len(expected) > 0 {
				expected = append(expected, line)
			}
			continue
		case isCheck && strings.Contains(squeeze(reply), squeeze(part)) != wanted:
			r.fail(i, true, "the reply should %s %q, but it is:\n%s", map[bool]string{true: "contain", false: "not contain"}[wanted], part, reply)
		}
		if loose = loose || isCheck; len(expected) == 0 {
			above = append(above, line)
		} else {
			below = append(below, line)
		}
	}
	if expected = trimBlank(expected); loose && len(expected) == 0 || slices.Equal(expected, actual) {
		return
	}
	if len(r.steps) == 1 && !slices.ContainsFunc(expected, func(line string) bool { return slices.Contains(actual, line) }) {
		r.fail(i, true, "this is not a transcript of this game; start each command with the prompt %q", r.transcript.prompt)
		return // an update would leave nothing of the file
	}
	r.fail(i, false, "the reply differs (- expected, + actual):\n%s", difference(expected, actual))
	step.Lines = r.rewrite(i, above, actual, below)
}

// rewrite lays out a step with a new reply. A comment that stood just before the next command stays there.
func (r *Result) rewrite(i int, above, reply, below []string) []string {
	old, heading := r.steps[i].Lines, 0
	for heading < len(old) && isComment(old[len(old)-1-heading]) && !slices.Contains(reply, old[len(old)-1-heading]) {
		heading++
	}
	if heading == len(old) || old[len(old)-1-heading] != "" || i == len(r.steps)-1 {
		heading = 0
	}
	if len(below) >= heading {
		below = below[:len(below)-heading]
	} else {
		above = above[:len(above)-heading]
	}
	lines := slices.Concat(above, reply, below)
	if i < len(r.steps)-1 {
		lines = append(append(lines, ""), old[len(old)-heading:]...)
	}
	return lines
}

// Updated returns the transcript with the replies that the game now gives.
func (r *Result) Updated() []byte {
	var lines []string
	for i, step := range r.steps {
		if i > 0 {
			lines = append(lines, r.transcript.prompt+step.Command)
		}
		lines = append(lines, step.Lines...)
	}
	end := "\n"
	if r.transcript.crlf {
		end = "\r\n"
	}
	return []byte(strings.Join(lines, end) + end)
}

// replyLines splits a reply as a file's lines are read: without spaces at their ends.
func replyLines(reply string) []string {
	lines := strings.Split(reply, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	return trimBlank(lines)
}

func trimBlank(lines []string) []string {
	for len(lines) > 0 && lines[0] == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// squeeze lets a loose check pass over letter case and line breaks.
func squeeze(s string) string { return strings.Join(strings.Fields(strings.ToLower(s)), " ") }

// reveal names the characters that would make two different lines look alike, such as a no-break space.
func reveal(s string) string {
	var out strings.Builder
	for _, r := range s {
		if r == '\n' || unicode.IsPrint(r) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "<%U>", r)
		}
	}
	return out.String()
}

func difference(expected, actual []string) string {
	join := func(lines []string) []byte { return []byte(reveal(strings.Join(append(slices.Clip(lines), ""), "\n"))) }
	lines := strings.Split(strings.TrimSuffix(string(diff.Diff("", join(expected), "", join(actual))), "\n"), "\n")
	const header = 3
	return "    " + strings.Join(slices.DeleteFunc(lines[header:], func(line string) bool { return strings.HasPrefix(line, "@@") }), "\n    ")
}
