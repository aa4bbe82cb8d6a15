package world_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"adit/world"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

var update = flag.Bool("update", false, "rewrite the marks in testdata/*.yaml")

// Each file in testdata is a faulty world. Under each faulty line is a comment
// with a ^ at the column, and then the message.
func TestLoadPointsAtEachMistake(t *testing.T) {
	for _, file := range faultyWorlds(t) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, source := readFaulty(t, file)
			got := marked(t, source)
			if *update {
				if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func faultyWorlds(tb testing.TB) []string {
	files, err := filepath.Glob("testdata/*.yaml")
	if err != nil || len(files) == 0 {
		tb.Fatalf("no worlds: %v", err)
	}
	return files
}

// readFaulty returns a file with its marks, and without.
func readFaulty(tb testing.TB, file string) (whole, source string) {
	data, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if !strings.HasPrefix(strings.TrimLeft(line, "# "), "^") {
			source += line
		}
	}
	return string(data), source
}

func marked(t *testing.T, source string) string {
	lines := strings.SplitAfter(source, "\n")
	for _, p := range problems(t, source) {
		lines[p.Line-1] += fmt.Sprintf("#%*s %s\n", p.Column-1, "^", p.Message)
	}
	return strings.Join(lines, "")
}

func problems(t *testing.T, source string) world.Problems {
	t.Helper()
	_, err := world.Load("w.yaml", []byte(source))
	found, ok := errors.AsType[world.Problems](err)
	if !ok {
		t.Fatalf("got %v, want problems", err)
	}
	return found
}

const tiny = "objects:\n  player: {location: den}\n  den: {}\n"

func TestLoadRefusesWhatItCannotReadOn(t *testing.T) {
	bomb := tiny + "words:\n  a: &a [" + strings.Repeat("word, ", 2000) + "word]\n"
	for i := range 200 {
		bomb += fmt.Sprintf("  b%d: *a\n", i)
	}
	for _, tt := range []struct{ name, source, want string }{
		{"empty", "# nothing\n", "1:1: this file is empty"},
		{"a list", "- den\n", "1:1: the file must be a mapping, such as {name: value}"},
		{"no player", "title: T\nobjects: {den: {}}\n", "2:1: there is no player; add a row such as player: {description: yourself, location: ...}"},
		{"a later format", "format: 2\nweather: fine\n", "1:9: this world is in format 2 and this Adit reads format 1; get a newer Adit"},
		{"two documents", tiny + "---\ntitle: T\n", "4:1: a second document starts here; delete the --- line"},
		{"Latin-1", "title: caf\xe9\n", "1:11: this is not UTF-8 text; save the file as UTF-8"},
		{"an escape", "title: é\x1b[2J\n", "1:9: control character U+001B is not allowed; delete it"},
		{"a tab", "objects:\n\tden: {}\n", "2:1: found character that cannot start any token; indent with spaces, not tabs"},
		{"a no-break space", "title:\u00a0X\nobjects:\n  a: {}\n", "1:7: this is a no-break space; type a plain one after the colon"},
		{"a colon", "title: Adit: the game\n", `1:12: mapping values are not allowed in this context; check the indentation, and put quotes round text that has ": " in it`},
		{"an open bracket", "objects:\n  den: {dark: true\n  pit: {}\n", "2:8: did not find expected ',' or '}'; close each bracket, and put quotes round text that has any of : # [ ] { } in it"},
		{"an alias bomb", bomb, "121:9: aliases make this file too large; use classes to share columns"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if diff := cmp.Diff("w.yaml:"+tt.want, problems(t, tt.source).Error()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestLoadReadsAFileHoweverItWasSaved(t *testing.T) {
	const source = tiny + "code: |\n  A = 'é'\n  B = 'é' + C\n"
	const want = `w.yaml:6:13: unknown name "C"; declare it under vars, or put text in quotes`
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(source)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, saved := range map[string]string{
		"UTF-8": source, "BOM": "\uFEFF" + source, "UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"CRLF": strings.ReplaceAll(source, "\n", "\r\n"), "CR": strings.ReplaceAll(source, "\n", "\r"), "no last break": strings.TrimSpace(source),
	} {
		if got := problems(t, saved).Error(); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestNewNamesThePathToAMistake(t *testing.T) {
	_, err := world.New(world.Table{
		Objects: []world.Object{{ID: "player", Location: "den"}, {ID: "den"}, {ID: "den"}},
		Rules:   []world.Rule{{On: []string{"jump"}, Do: "pass\nsay(dne)"}},
	})
	want := `objects.den: each object needs an id of its own, and "den" is empty or taken
rules.0.do:2:5: unknown name "dne"; did you mean "den"?`
	if diff := cmp.Diff(want, fmt.Sprint(err)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func FuzzLoad(f *testing.F) {
	for _, file := range faultyWorlds(f) {
		_, source := readFaulty(f, file)
		f.Add(source)
	}
	f.Add(tiny + "  a: &a {location: den, class: c, condition: not held(a)}\n  b: *a\nclasses: {c: {weight: 1}}\nwin: 'lit()'\n")
	f.Add(tiny + "verbs: {tie: [tie <thing> to <second>]}\ntimers: {t: 1}\nrules:\n- {on: [timer t, tie any], in: den, do: t = 2}\n")
	f.Fuzz(func(t *testing.T, source string) {
		w, err := world.Load("w.yaml", []byte(source))
		if err == nil {
			s := w.NewState(0)
			s.Scope(nil)
			_ = s.TakeFault() // a condition may fail, but must have a place to name
			if _, err := w.Restore(s.Progress()); err != nil {
				t.Errorf("the start cannot be restored: %v", err)
			}
			return
		}
		for _, p := range problems(t, source) {
			if p.Line < 1 || p.Column < 1 || strings.ContainsRune(p.Error(), '\x1b') {
				t.Errorf("misplaced or unsafe: %q", p.Error())
			}
		}
	})
}
