package commands_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"adit/commands"
	"adit/world"
	"adit/world/flat"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the replies in testdata/cases; turns and checks stay as written")

// TestCases plays the files in testdata/cases. Their lines are:
//
//	| text          a line of a world file, for the cases that follow
//	## title        a new game of the last world, with seed 1
//	2> text         a line to type, and the change that it makes to the turn count
//	= lamp: hall    checks, joined by commas: an object's location, id.attribute, a variable or status
//	# text          a comment
//
// All else is the reply to the line typed last, and must match exactly.
func TestCases(t *testing.T) {
	files, err := filepath.Glob("../testdata/cases/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) { playFile(t, file) })
	}
}

var (
	caseEntry = regexp.MustCompile(`(?m)^(\||#|= |-?\d+>)`)
	typedLine = regexp.MustCompile(`^(-?\d+)> ?(.*)`)
)

// An entry is a marked line of a case file, with the unmarked lines under it.
type entry struct {
	number       int
	line, follow string
}

func readEntries(t *testing.T, file string) (entries []*entry) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range slices.Collect(strings.Lines(string(data))) {
		if caseEntry.MatchString(line) || i == 0 {
			entries = append(entries, &entry{number: i + 1, line: strings.TrimSuffix(line, "\n")})
		} else {
			entries[len(entries)-1].follow += line
		}
	}
	return entries
}

func playFile(t *testing.T, file string) {
	entries, source := readEntries(t, file), ""
	for i, e := range entries {
		if row, ok := strings.CutPrefix(e.line, "|"); ok {
			if i == 0 || !strings.HasPrefix(entries[i-1].line, "|") {
				source = ""
			}
			source += strings.TrimPrefix(row, " ") + "\n"
		} else if title, ok := strings.CutPrefix(e.line, "## "); ok {
			t.Run(title, func(t *testing.T) { playCase(t, load(t, source), entries[i+1:]) })
		}
	}
	if *update {
		var out strings.Builder
		for _, e := range entries {
			out.WriteString(e.line + "\n" + e.follow)
		}
		if err := os.WriteFile(file, []byte(out.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func playCase(t *testing.T, w *world.World, entries []*entry) {
	g := commands.New(w, commands.Options{Seed: 1})
	for _, e := range entries {
		switch typed := typedLine.FindStringSubmatch(e.line); {
		case strings.HasPrefix(e.line, "## "), strings.HasPrefix(e.line, "|"):
			return
		case strings.HasPrefix(e.line, "= "):
			for check := range strings.SplitSeq(e.line[2:], ", ") {
				name, want, _ := strings.Cut(check, ": ")
				if got := valueOf(t, g.State(), name); got != want {
					t.Errorf("line %d: %s is %s, want %s", e.number, name, got, want)
				}
			}
		case typed != nil:
			before, want := g.State().Turn(), strings.TrimRight(e.follow, "\n")
			got := strings.TrimRight(g.Do(typed[2]), "\n")
			if turns := strconv.Itoa(g.State().Turn() - before); turns != typed[1] {
				t.Errorf("line %d: %s took %s turns: %s", e.number, e.line, turns, got)
			}
			if *update {
				gap := strings.TrimPrefix(e.follow[len(want):], strings.Repeat("\n", min(len(want), 1)))
				e.follow = strings.TrimPrefix(got+"\n", strings.Repeat("\n", 1-min(len(got), 1))) + gap
			} else if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("line %d: %s (-want +got):\n%s", e.number, e.line, diff)
			}
		}
	}
}

// valueOf returns what a check names, as a world file would write it.
func valueOf(t *testing.T, s *world.State, name string) string {
	t.Helper()
	if name == "status" {
		return s.Status().String()
	}
	id, column, dotted := strings.Cut(name, ".")
	row, columns := s.World().Find(id), s.World().Columns()
	switch {
	case row == world.Nowhere:
		columns, column = s.World().Vars(), name
	case !dotted:
		column = "location"
	}
	at := slices.IndexFunc(columns, func(c *flat.Column) bool { return c.Name == column })
	if at < 0 {
		t.Fatalf("the world has no %s", name)
	}
	return s.Written(columns[at], row)
}

func load(tb testing.TB, source string) *world.World {
	tb.Helper()
	w, err := world.Load("case.yaml", []byte(source))
	if err != nil {
		tb.Fatal(err)
	}
	return w
}
