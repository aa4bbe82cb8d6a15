package scott_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"adit/commands"
	"adit/internal/cli"
	"adit/internal/scott"
	"adit/world"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func busyGame() *game {
	g := newGame(
		action{noun: 50, do: []int{9}},
		action{verb: rub, noun: keyNoun, when: [][2]int{{1, key}}, args: []int{gem, 3}, do: []int{52, 79, 73}},
		action{when: [][2]int{{16, 2}}, args: []int{ghost, vault}, do: []int{78, 62, 80}},
		action{verb: peek, do: []int{65, 85}},
	)
	g.messages[9], g.lightTime = "Two\nlines", 30
	return g
}

func TestAnyLineEndsAndEncodingsReadAlike(t *testing.T) {
	file := busyGame().file()
	want, err := scott.Translate("a.dat", file)
	if err != nil {
		t.Fatal(err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file)
	for name, data := range map[string][]byte{
		"CRLF":   bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n")),
		"CR":     bytes.ReplaceAll(file, []byte("\n"), []byte("\r")),
		"BOM":    append([]byte("\ufeff"), file...),
		"Ctrl-Z": append(bytes.Clone(file), 0x1a),
		"UTF-16": wide,
	} {
		got, err := scott.Translate("a.dat", data)
		if diff := cmp.Diff(want, got); err != nil || diff != "" || !scott.Recognize(data) {
			t.Errorf("%s: recognized: %t, error: %v\n%s", name, scott.Recognize(data), err, diff)
		}
	}
}

func TestWorldFilesAreNotTakenForGames(t *testing.T) {
	for _, start := range []string{"", "title: 1984", "# 1 2 3", "1984: {}", "---\n"} {
		if scott.Recognize([]byte(start)) {
			t.Errorf("%q was", start)
		}
	}
}

func TestCutFileSaysWhere(t *testing.T) {
	file := busyGame().file()
	for size := range bytes.LastIndexByte(file, '"') {
		_, err := scott.Translate("a.dat", file[:size])
		p, ok := errors.AsType[world.Problem](err)
		if !ok || p.Line < 1 || p.Line > 1+bytes.Count(file[:size], []byte("\n")) || !strings.Contains(p.Message, "cut short") {
			t.Fatalf("cut to %d bytes, the error is %v", size, err)
		}
	}
}

func TestSenselessFileSaysWhere(t *testing.T) {
	badExit := newGame()
	badExit.rooms[vault].exits[0] = 4
	fewMessages := newGame(action{do: []int{3}})
	fewMessages.messages = fewMessages.messages[:3]
	for want, data := range map[string][]byte{
		"a.dat:1:1: in the header: the first value should be a number":                         []byte("hello"),
		"a.dat:1:3: in the header: the number of items is 2000000000, but must be from 0 to 1": []byte("0 2000000000"),
		"a.dat:1:1: in the header: this file is larger than 4 MiB":                             make([]byte, scott.MaxSize+1),
		"a.dat:14:2: in action 0: a condition names item 10, but the last item is 9":           newGame(action{when: [][2]int{{1, 10}}}).file(),
		"a.dat:19:2: in action 0: an effect names item 10, but the last item is 9":             newGame(action{args: []int{10}, do: []int{52}}).file(),
		"a.dat:19:2: in action 0: an effect goes to room 4, but the last room is 3":            newGame(action{args: []int{4}, do: []int{54}}).file(),
		"a.dat:19:2: in action 0: an effect prints message 3, but the last message is 2":       fewMessages.file(),
		"a.dat:73:2: in room 2: an exit is 4, but must be from 0 to 3":                         badExit.file(),
	} {
		if _, err := scott.Translate("a.dat", data); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestImportPlaysAsTheOriginalDoes(t *testing.T) {
	adit := func(args ...string) string {
		var out, errs strings.Builder
		typed := strings.NewReader("get all\nn\ni\nundo\nrub key\npeek Me\nrub key\ns\ndrop all\npeek\n")
		if status := cli.Run(args, typed, &out, &errs); status != 0 {
			t.Fatalf("%v: status %d: %s", args, status, &errs)
		}
		return out.String()
	}
	original, imported := filepath.Join(t.TempDir(), "GAME"), filepath.Join(t.TempDir(), "game.yaml")
	if err := os.WriteFile(original, busyGame().file(), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(imported, []byte(adit("import", original)), 0o600); err != nil {
		t.Fatal(err)
	}
	want := adit("play", original, "--seed=5", "--json")
	if diff := cmp.Diff(want, adit("play", imported, "--seed=5", "--json")); diff != "" || !strings.Contains(want, `"won"`) {
		t.Errorf("the original plays:\n%s\nand the import differs by:\n%s", want, diff)
	}
}

// Each text is tried as every kind of word and text, since any of them may become a name in the world file.
func TestAwkwardTextsLoad(t *testing.T) {
	for _, s := range []string{
		"", " ", "*", "**", ".", "?", "#", ":", "-", "|", "a|b", "<x>", "{", "'", "`", "/", "\\", "1", "é", "\u00a0", "\u00ad", "\u00a8", "\u00bd", "ß",
		"a", "i", "n", "a b", "a,b", "the", "any", "all", "in", "to", "on", "if", "def", "null", "true", "go", "get", "drop", "undo", "save", "quit",
		"look", "turn", "start", "enter", "reply", "timer", "player", "nowhere", "here", "thing", "word", "take", "item", "counter", "darkness", "show score", "north",
	} {
		for _, letters := range []string{" 1 ", " 3 ", " 9 "} {
			g := busyGame()
			g.verbs[rub], g.verbs[peek+1], g.nouns[keyNoun], g.nouns[keyNoun+2] = s, "*"+s, s, "*"+s
			g.rooms[hall].text, g.rooms[vault].text, g.messages[9] = s, "*"+s, s
			g.items[key].text, g.items[gem].text = s+"/"+s+"/", "*"+s
			file := strings.Split(string(g.file()), "\n")
			file[8] = letters
			if err := loadAndPlay([]byte(strings.Join(file, "\n"))); err != nil {
				t.Errorf("%q with%sletters: %v", s, letters, err)
			}
		}
	}
}

func loadAndPlay(file []byte) error {
	translated, err := scott.Translate("a.dat", file)
	if err != nil {
		return err
	}
	w, err := world.Load("a.yaml", translated)
	if err != nil {
		return err
	}
	g := commands.New(w, commands.Options{})
	for _, line := range []string{"get all", "rub key", "peek", "n", "drop all"} {
		if g.Fault() == nil {
			g.Do(line)
		}
	}
	return g.Fault()
}

func FuzzTranslate(f *testing.F) {
	small := busyGame()
	small.messages = small.messages[:10]
	f.Add(small.file())
	f.Add([]byte(`0 0 0 1 1 5 1 1 3 9 0 1 151 0 0 0 0 0 9765 0 "" "" "GO" "UP" 0 0 0 0 0 0 "" 1 0 0 0 0 0 "a" "" "*b/UP/" 1 "c"`))
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := scott.Translate("a.dat", file); err != nil {
			if p, ok := errors.AsType[world.Problem](err); !ok || p.Line < 1 {
				t.Fatalf("the error has no place: %v", err)
			}
		} else if err := loadAndPlay(file); err != nil {
			t.Fatal(err)
		}
	})
}
