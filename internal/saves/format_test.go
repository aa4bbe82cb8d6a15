package saves_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"adit/commands"
	"adit/internal/saves"
	"adit/world"
	"adit/world/text"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const shed = `
id: shed
vars: {motto: "", knocks: 0}
verbs: {chant: chant <words>, roll: roll}
objects:
  player: {location: garden}
  garden: {description: a garden, exits: {north: shed}}
  shed: {description: a shed, exits: {south: garden}}
  pot: {description: a pot, location: garden, capacity: 2, open: false}
  key: {description: a key, location: pot}
rules:
  - {on: chant, do: "motto, knocks = typed, knocks + 1"}
  - {on: roll, do: 'say("%s %d %d" % (motto, knocks, random(1, 1000000)))'}
`

func load(t testing.TB) *world.World {
	t.Helper()
	w, err := world.Load("shed.yaml", []byte(shed))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func played(t testing.TB) *commands.Game {
	t.Helper()
	g := commands.New(load(t), commands.Options{Seed: 1<<64 - 1})
	g.Do(someWay)
	return g
}

const someWay = "open pot. take key. n. roll. chant Où <b> & c"

func TestRoundTrip(t *testing.T) {
	want := played(t).Save()
	file := saves.Encode(want, "  ")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file)
	for name, data := range map[string][]byte{
		"indented": file, "one line": saves.Encode(want, ""), "UTF-16": wide, "CRLF": bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n")),
	} {
		got, err := saves.Decode(data)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

// Players have files like this one. If the test fails, mend the code and leave the file as it is.
func TestFormat1AlwaysOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	saved, err := saves.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	g, err := commands.Resume(load(t), commands.Options{}, saved)
	if err != nil {
		t.Fatal(err)
	}
	if v := g.View(); v.Turn != 5 || v.Location != "a shed" || !cmp.Equal(v.Inventory, []string{"a key"}) {
		t.Errorf("the game opens as %+v", v)
	}
	if got, want := g.Do("roll"), "Où <b> & c 1 16789"; got != want {
		t.Errorf("the variables and dice give %q, want %q", got, want)
	}
}

func TestNoCutOrFlippedBitGoesUnnoticed(t *testing.T) {
	want := played(t).Save()
	file := saves.Encode(want, "")
	for i := range len(file) - 1 {
		flipped := bytes.Clone(file)
		flipped[i] ^= 1
		for _, data := range [][]byte{file[:i], flipped} {
			if got, err := saves.Decode(data); err == nil && !cmp.Equal(want, got) {
				t.Errorf("this was read as another game:\n%s", data)
			}
		}
	}
}

func TestRefusalGivesTheReason(t *testing.T) {
	good := string(saves.Encode(played(t).Save(), ""))
	for data, want := range map[string]string{
		"":                                       "the file is damaged",
		"\x00\x01":                               "the file is damaged",
		"[]":                                     "the file is damaged",
		`{"name": "a package"}`:                  "the file is not a saved game",
		`{"format": 2, "objects": [1]}`:          "it is in format 2, which needs a newer Adit",
		strings.Replace(good, "key", "kex", 1):   "its checksum is wrong",
		strings.Replace(good, "checksum", "", 1): "its checksum is wrong",
	} {
		if _, err := saves.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(saves.Encode(played(f).Save(), ""))
	f.Add([]byte(`{"game":"shed","status":"won","objects":{"pot":{"location":"key"},"key":{"location":"pot"},"player":{"location":"key"}}}`))
	w := load(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		saved, err := saves.Decode(data)
		// Hardly any change keeps the checksum right, so the values also go round it.
		if err != nil && json.Unmarshal(data, &saved) != nil {
			return
		}
		g, err := commands.Resume(w, commands.Options{}, saved)
		if err != nil {
			return
		}
		if reply := g.Opening() + g.Do("take all. i. roll. n. s. drop all. undo"); reply != text.Plain(reply) {
			t.Errorf("control characters came out: %q", reply)
		}
		again, err := saves.Decode(saves.Encode(g.Save(), ""))
		if err == nil {
			_, err = w.Restore(again.Progress)
		}
		if err != nil {
			t.Errorf("the restored game cannot be saved and restored: %v", err)
		}
	})
}
