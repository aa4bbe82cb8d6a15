package source

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"adit/world/text"

	"go.yaml.in/yaml/v4"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 64 << 20

// A File is a well-formed YAML file. Its methods may be called concurrently.
type File struct {
	name, text string

	mu    sync.Mutex
	root  *yaml.Node                    // nil while released
	keys  map[*yaml.Node]map[string]int // where each key is in a mapping
	lines []int                         // the offset of each line
}

// Parse checks a file's encoding and syntax. The error, if any, is [Problems].
func Parse(name string, data []byte) (*File, error) {
	if len(data) > MaxSize {
		return nil, Problems{{Position{name, 1, 1}, fmt.Sprintf("this file is larger than %d MiB", MaxSize>>20)}}
	}
	decoded, err := text.Decode(data)
	if e, ok := errors.AsType[*text.EncodingError](err); ok {
		return nil, Problems{{Position{name, e.Line, e.Column}, e.Message}}
	}
	f := &File{name: name, text: decoded}
	if problem := f.parse(); problem != nil {
		return nil, Problems{*problem}
	}
	return f, nil
}

// Known returns a file that has passed [Parse] before, as it is after [File.Release].
func Known(name string, data []byte) *File { return &File{name: name, text: string(data)} }

// Release frees the syntax tree. It is read again if a position is asked for.
func (f *File) Release() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.root, f.keys = nil, nil
}

func (f *File) parse() *Problem {
	var first, second yaml.Node
	loader, err := yaml.NewLoader(strings.NewReader(f.text), yaml.WithUniqueKeys(false))
	if err == nil {
		err = loader.Load(&first)
	}
	if errors.Is(err, io.EOF) {
		return &Problem{Position{f.name, 1, 1}, "this file is empty"}
	}
	if err == nil {
		err = loader.Load(&second)
	}
	switch {
	case err == nil && second.Content[0].Tag != "!!null":
		return &Problem{f.at(&second), "a second document starts here; delete the --- line"}
	case err != nil && !errors.Is(err, io.EOF):
		return f.syntaxProblem(err)
	}
	f.root = first.Content[0]
	return nil
}

func (f *File) syntaxProblem(err error) *Problem {
	e, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return &Problem{Position{f.name, 1, 1}, err.Error()}
	}
	mark := e.Mark
	if unclosed := strings.Contains(e.ContextMsg, "flow") || strings.Contains(e.ContextMsg, "scanning a"); unclosed && e.ContextMark.Line < mark.Line {
		mark = e.ContextMark // what was left open says more than where that was noticed
	}
	at := Position{f.name, max(mark.Line, 1), max(mark.Column, 1)}
	line, _, _ := strings.Cut(f.text[f.offset(at.Line, 1):], "\n")
	if colon := strings.Index(f.text, ":\u00a0"); colon >= 0 && colon < f.offset(at.Line+1, 1) { // as in text copied from a web page
		return &Problem{f.position(colon + 1), "this is a no-break space; type a plain one after the colon"}
	}
	return &Problem{at, e.Message + "; " + syntaxMend(e.Message, line)}
}

func syntaxMend(message, line string) string {
	switch {
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		return "indent with spaces, not tabs"
	case strings.HasPrefix(line, "```"):
		return "delete the lines of backticks round the world"
	case regexp.MustCompile(`\{(things?|second|words)\}`).MatchString(line):
		return "write a slot with angle brackets, as in <thing>"
	case strings.Contains(message, "mapping values"):
		return `check the indentation, and put quotes round text that has ": " in it`
	case strings.Contains(message, "',' or"):
		return "close each bracket, and put quotes round text that has any of : # [ ] { } in it"
	case strings.Contains(message, "depth"):
		return "nest it less deeply"
	}
	return "check the indentation and the quotes, and put quotes round text that starts with punctuation"
}

func (f *File) at(n *yaml.Node) Position { return Position{f.name, n.Line, n.Column} }

// Keys returns the keys of the mapping under one top-level key.
func (f *File) Keys(section string) []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	var keys []string
	if _, n, found := f.find([]string{section}); found && n.Kind == yaml.MappingNode {
		for i := 0; i < len(n.Content); i += 2 {
			keys = append(keys, n.Content[i].Value)
		}
	}
	return keys
}
