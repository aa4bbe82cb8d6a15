package world

import (
	"fmt"
	"iter"
	"path"
	"strings"

	"adit/world/flat"
	"adit/world/source"
	"adit/world/text"
)

// Limits on a world, far above what games need. See also [source.MaxSize] and package rule.
const (
	MaxObjects    = 500_000
	MaxAttributes = 200
	MaxNesting    = 1_000     // things inside things
	maxInherited  = 256 << 20 // bytes that classes give to their members, in all
)

// Load reads a world file. The name is used in messages, and as the title if
// there is none. The error, if any, is [Problems] and holds every mistake.
func Load(name string, data []byte) (*World, error) {
	t, file, problems, err := read(name, data)
	if err != nil {
		return nil, err
	}
	defer file.Release()
	return build(t, file, problems)
}

// read decodes as much of a file as it can. The error is for one that is not YAML at all.
func read(name string, data []byte) (*Table, *source.File, Problems, error) {
	file, err := source.Parse(name, data)
	if err != nil {
		return nil, nil, nil, err
	}
	var t Table
	problems := source.Decode(file, &t, file.Keys("attributes"))
	if t.Title == "" {
		base := path.Base(strings.ReplaceAll(name, `\`, "/"))
		t.Title = strings.TrimSuffix(base, path.Ext(base))
	}
	return &t, file, problems, nil
}

// New checks and compiles a table. The error, if any, is [Problems] and holds
// every mistake. The world keeps nothing that the caller can change.
func New(t Table) (*World, error) { return build(&t, nil, nil) }

// A builder makes a World from a Table, going on after each mistake.
type builder struct {
	*World
	table    *Table
	objects  []*Object // by ID, with classes applied and exits spelt out
	classes  map[string]*Class
	verbs    map[string]int
	problems Problems
}

func build(t *Table, file *source.File, problems Problems) (*World, error) {
	b := &builder{World: &World{file: file, start: flat.NewMemory()}, table: t, problems: problems}
	if b.admit() {
		b.settings()
		b.listObjects()
		b.fillColumns()
		b.checkObjects()
		b.declareVars()
		b.declareVerbs()
		b.declareWords()
		b.compileRules()
	}
	if len(b.problems) > 0 {
		return nil, b.problems.Sorted()
	}
	return b.World, nil
}

// admit refuses what is not worth reading any further.
func (b *builder) admit() bool {
	objects := len(b.table.Objects)
	for i := range b.table.Objects {
		objects += len(b.table.Objects[i].Exits)
	}
	switch {
	case b.table.Format > Format || b.table.Format < 0:
		b.problems = nil // they may all be features of that format
		b.fail(at("format"), "this world is in format %d and this Adit reads format %d; get a newer Adit", b.table.Format, Format)
	case objects > MaxObjects:
		b.fail(at("objects"), "there are more than %d objects", MaxObjects)
	case len(b.table.Attributes) > MaxAttributes:
		b.fail(at("attributes"), "there are more than %d attributes", MaxAttributes)
	case objects == 0 && len(b.problems) > 0:
	default:
		return true
	}
	return false
}

func at(path ...string) []string { return path }

// fail reports a mistake in the value at a path.
func (b *builder) fail(path []string, format string, args ...any) {
	b.problems = append(b.problems, Problem{Position: b.locate(path...), Message: fmt.Sprintf(format, args...)})
}

// failKey reports a mistake in the last key of a path.
func (b *builder) failKey(path []string, format string, args ...any) {
	if b.fail(path, format, args...); b.file != nil {
		b.problems[len(b.problems)-1].Position = b.file.LocateKey(path...)
	}
}

// mend stops suggesting after many errors, since each search may read every id.
func (b *builder) mend(word string, candidates iter.Seq[string], advice string) string {
	if len(b.problems) > 50 {
		return advice
	}
	return text.Mend(word, candidates, advice)
}

// prose makes an author's text safe to print, and takes off the line break that a YAML block ends in.
func prose(s string) string { return strings.TrimRight(text.Plain(s), "\n") }

// oneLine is prose for the middle of a sentence.
func oneLine(s string) string { return strings.ReplaceAll(prose(s), "\n", " ") }
