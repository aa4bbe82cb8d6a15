package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"adit/internal/saves"
	"adit/internal/session"
	"adit/world"

	"github.com/google/go-cmp/cmp"
)

const shed = `
id: shed
win: held(cup)
verbs: {roll: roll}
objects:
  player: {location: garden}
  garden: {description: a garden, exits: {north: shed}}
  shed: {description: a shed, exits: {south: garden}}
  key: {description: a key, location: garden}
  cup: {description: a cup, location: shed}
rules:
  - {on: roll, do: 'say(str(random(1, 1000000)))'}
  - {on: jump, do: lose()}
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newHome(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	t.Setenv("ADIT_HOME", home)
	return home
}

func start(t *testing.T, config session.Config) *session.Session {
	t.Helper()
	w, err := world.Load("shed.yaml", []byte(shed))
	must(t, err)
	config.World, config.Seed = w, 7
	s := session.New(config)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// sit starts a session as a terminal does, and returns what was asked and told.
func sit(t *testing.T, resume bool) (s *session.Session, said string) {
	t.Helper()
	s = start(t, session.Config{})
	remark, err := s.StartAutosave(func(question string) (bool, error) { said = question; return resume, nil })
	must(t, err)
	return s, said + remark
}

func expect(t *testing.T, s *session.Session, line, part string) {
	t.Helper()
	if reply := string(s.Do(line)); !strings.Contains(reply, part) {
		t.Errorf("%s: got %q, want %q in it", line, reply, part)
	}
}

func gameFiles(home, pattern string) []string {
	files, _ := filepath.Glob(filepath.Join(home, "games", "*", pattern))
	return files
}

func TestSaveOpensInAnotherSession(t *testing.T) {
	newHome(t)
	first, second := start(t, session.Config{}), start(t, session.Config{})
	expect(t, first, "take key. roll. n. save My Game", `Saved as "my game".`)
	expect(t, second, "restore my game", "You are in a shed.")
	expect(t, second, "roll. i", string(first.Do("roll. i")))
}

func TestBadSaveIsRefusedAndTheGameUntouched(t *testing.T) {
	home := newHome(t)
	s := start(t, session.Config{})
	s.Do("save a")
	foreign := s.Game.Save()
	foreign.Game = "barn"
	s.Do("take key. n")
	before := s.Game.Save()
	for data, why := range map[string]string{
		`{"format": 1, "ga`:               "the file is damaged",
		`{"format": 2}`:                   "needs a newer Adit",
		string(saves.Encode(foreign, "")): `it belongs to another game, "barn"`,
	} {
		must(t, os.WriteFile(gameFiles(home, "save-a.json")[0], []byte(data), 0o600))
		expect(t, s, "restore a", why)
		if diff := cmp.Diff(before, s.Game.Save()); diff != "" {
			t.Errorf("%s:\n%s", why, diff)
		}
	}
}

func TestNameIsNeverAPath(t *testing.T) {
	home := newHome(t)
	s := start(t, session.Config{})
	for _, verb := range []string{"save ", "restore ", "script "} {
		for _, name := range []string{"../x", "a/../../x", `a\x`, "c:x", "/x"} {
			expect(t, s, verb+name, "is not a path")
		}
	}
	if made, _ := os.ReadDir(home); len(made) > 0 {
		t.Errorf("%v was made", made)
	}
}

func TestUnwritableHomeStillPlaysAndSaysSoOnce(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	t.Setenv("ADIT_HOME", file) // permissions would not stop root
	s, _ := sit(t, false)
	expect(t, s, "take key", "Your progress is not being saved")
	if reply := string(s.Do("wait")); reply != "Time passes." {
		t.Errorf("the next reply is %q", reply)
	}
	expect(t, s, "save", "The game was not saved")
	expect(t, s, "script", "No transcript is being recorded")
	expect(t, s, "n. take cup", "You have won.")
}

func TestAutosaveOffersOnlyAGameInProgress(t *testing.T) {
	for line, turn := range map[string]string{"help": "", "n. take cup": "", "take key": "turn 2", "jump": "turn 1"} {
		newHome(t)
		s, _ := sit(t, false)
		if line != "help" {
			s.Do("wait")
		}
		s.Do(line)
		if _, said := sit(t, true); !strings.Contains(said, turn) || (said == "") != (turn == "") {
			t.Errorf("after %q, the next sitting says %q", line, said)
		}
	}
}

func TestResumingGoesOnInOneFile(t *testing.T) {
	home := newHome(t)
	for range 3 {
		s, _ := sit(t, true)
		s.Do("wait")
	}
	if s, _ := sit(t, true); s.Game.View().Turn != 3 || len(gameFiles(home, "*")) != 1 {
		t.Errorf("it is turn %d, and the files are %q", s.Game.View().Turn, gameFiles(home, "*"))
	}
}

func TestDecliningAndRestartingKeepProgress(t *testing.T) {
	newHome(t)
	first, _ := sit(t, false)
	first.Do("n")
	s, said := sit(t, false)
	if !strings.Contains(said, "restore autosave-1") {
		t.Errorf("declining says %q", said)
	}
	expect(t, s, "take key. restart", "restore autosave-2")
	s.Do("wait")
	expect(t, s, "restore autosave-2. i", "a key")
	expect(t, s, "restore autosave-1", "You are in a shed.")
}
