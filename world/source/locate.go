package source

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// Locate returns where the value at a path of keys and list indexes stands.
// For a mapping, or a value that is not written, it gives the nearest key.
func (f *File) Locate(path ...string) Position {
	f.mu.Lock()
	defer f.mu.Unlock()
	key, value, found := f.find(path)
	if found && value.Kind == yaml.ScalarNode {
		return f.at(value)
	}
	return f.at(key)
}

// LocateKey returns where the last key of a path stands.
func (f *File) LocateKey(path ...string) Position {
	f.mu.Lock()
	defer f.mu.Unlock()
	key, _, _ := f.find(path)
	return f.at(key)
}

// LocateIn returns where a line and column of the text at path stand in the file.
func (f *File) LocateIn(path []string, line, column int) Position {
	f.mu.Lock()
	defer f.mu.Unlock()
	key, value, found := f.find(path)
	if !found {
		return f.at(key)
	}
	at := f.offset(value.Line, value.Column)
	if value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		at = f.offset(value.Line+1, 1)
	} else if value.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		at++
	}
	// Indentation, folding and escapes only add to the file's text, so the
	// value's visible characters occur there in the same order.
	result, l, c := at, 1, 1
	for _, r := range value.Value {
		if !unicode.IsSpace(r) {
			i := strings.IndexRune(f.text[at:], r)
			if i < 0 {
				break
			}
			result, at = at+i, at+i+utf8.RuneLen(r)
			if l > line || l == line && c >= column {
				break
			}
		}
		if c++; r == '\n' {
			l, c = l+1, 1
		}
	}
	return f.position(result)
}

// find follows a path as far as it can.
func (f *File) find(path []string) (key, value *yaml.Node, found bool) {
	if f.root == nil {
		_ = f.parse() // it succeeded before
	}
	key, value = f.root, f.root
	for _, step := range path {
		switch i, err := strconv.Atoi(step); {
		case value.Kind == yaml.MappingNode:
			at, ok := f.keysOf(value)[step]
			if !ok {
				return key, value, false
			}
			key, value = value.Content[at], value.Content[at+1]
		case value.Kind == yaml.SequenceNode && err == nil && i < len(value.Content):
			key, value = value.Content[i], value.Content[i]
		}
		if value.Alias != nil {
			value = value.Alias
		}
	}
	return key, value, true
}

func (f *File) keysOf(mapping *yaml.Node) map[string]int {
	if f.keys == nil {
		f.keys = map[*yaml.Node]map[string]int{}
	}
	if f.keys[mapping] == nil {
		f.keys[mapping] = make(map[string]int, len(mapping.Content)/2)
		for i := len(mapping.Content) - 2; i >= 0; i -= 2 {
			f.keys[mapping][mapping.Content[i].Value] = i
		}
	}
	return f.keys[mapping]
}

func (f *File) offset(line, column int) int {
	if f.lines == nil {
		f.lines = []int{0}
		for l := range strings.Lines(f.text) {
			f.lines = append(f.lines, f.lines[len(f.lines)-1]+len(l))
		}
	}
	at := f.lines[min(line, len(f.lines))-1]
	for ; column > 1 && at < len(f.text); column-- {
		_, size := utf8.DecodeRuneInString(f.text[at:])
		at += size
	}
	return at
}

func (f *File) position(offset int) Position {
	offset = min(offset, len(f.text))
	line, _ := slices.BinarySearch(f.lines, offset+1)
	return Position{f.name, line, utf8.RuneCountInString(f.text[f.lines[line-1]:offset]) + 1}
}
