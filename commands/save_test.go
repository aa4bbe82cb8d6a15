package commands_test

import (
	"errors"
	"strings"
	"testing"

	"adit/commands"

	"github.com/google/go-cmp/cmp"
)

const firstEdition = `
id: inn
vars: {tab: 0}
objects:
  player: {location: bar}
  bar: {exits: {up: loft}}
  loft: {exits: {down: bar}}
  mug: {description: a mug, location: bar}
  bag: {description: a bag, location: bar, capacity: 5}
  die: {description: a die, location: bar}
  mop: {description: a mop, location: bar}
  safe: {description: a safe, location: loft, capacity: 5, open: false}
rules:
  - {after: get any, do: tab += 1}
`

func TestSaveOutlivesEdits(t *testing.T) {
	g := commands.New(load(t, firstEdition), commands.Options{})
	g.Do("take mug, bag and die. put die in bag. up. open safe. drop mug")
	save := g.Save()

	const (
		mug = "  mug: {description: a mug, location: bar}\n"
		bag = "  bag: {description: a bag, location: bar, capacity: 5}\n"
	)
	type values = map[string]string
	for _, tt := range []struct {
		name  string
		edits []string // old and new text, in pairs
		want  values
	}{
		{"none", nil, values{"player": "loft", "mug": "loft", "die": "bag", "safe.open": "true", "tab": "3"}},
		{"added", []string{mug, "  cat: {location: loft}\n" + mug}, values{"cat": "loft", "mug": "loft", "die": "bag"}},
		{"reordered", []string{mug + bag, bag + mug}, values{"mug": "loft", "bag": "player", "die": "bag"}},
		{"reworded", []string{"a mug", "a tankard"}, values{"mug": "loft", "mug.description": "a tankard"}},
		{"an untouched thing moved", []string{"a mop, location: bar", "a mop, location: safe"}, values{"mop": "safe"}},
		{"a holder removed", []string{bag, ""}, values{"die": "player"}},
		{"the player's place removed", []string{"loft", "attic"}, values{"player": "bar", "mug": "bar", "bag": "player"}},
		{"an opened thing given a lock", []string{"open: false", "locked: true"}, values{"safe.open": "true", "safe.locked": "false"}},
		{"a holder put inside its contents", []string{"a bag, location: bar", "a bag, location: die"}, values{"bag": "player", "die": "bag"}},
		{"a variable of another type", []string{"tab: 0", "tab: false", "tab += 1", "tab = True"}, values{"tab": "false"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g, err := commands.Resume(load(t, strings.NewReplacer(tt.edits...).Replace(firstEdition)), commands.Options{}, save)
			if err != nil {
				t.Fatal(err)
			}
			got := values{}
			for name := range tt.want {
				got[name] = valueOf(t, g.State(), name)
			}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// oneSave is a store that has the same save, or the same error, under every name.
type oneSave struct {
	save commands.Save
	err  error
}

func (s oneSave) Put(string, commands.Save) error   { return s.err }
func (s oneSave) Get(string) (commands.Save, error) { return s.save, s.err }
func (s oneSave) Names() ([]string, error)          { return nil, s.err }

func TestRefusedSaveLeavesTheGameAlone(t *testing.T) {
	w := load(t, firstEdition)
	damaged := commands.New(w, commands.Options{}).Save()
	damaged.Status = "paused"
	for _, tt := range []struct {
		store      oneSave
		line, want string
	}{
		{oneSave{save: damaged}, "restore", `The game was not restored: it is damaged: no game is "paused" at turn 0.`},
		{oneSave{save: commands.New(load(t, diary), commands.Options{}).Save()}, "restore", `The game was not restored: it belongs to another game, "case".`},
		{oneSave{err: errors.New("the disk is full")}, "save. drop mug", "The game was not saved: the disk is full."},
		{oneSave{}, "save ../up", "The game was not saved: a name has only letters, digits, spaces, hyphens, underscores and dots, and is not a path."},
	} {
		g := commands.New(w, commands.Options{Saves: tt.store})
		g.Do("take mug")
		before := g.Save()
		if got := g.Do(tt.line); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.line, got, tt.want)
		}
		if diff := cmp.Diff(before, g.Save()); diff != "" {
			t.Errorf("%s changed the game:\n%s", tt.line, diff)
		}
	}
}
