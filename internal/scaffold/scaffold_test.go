package scaffold_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"adit/internal/scaffold"
	"adit/internal/shelf"
	"adit/internal/transcript"
	"adit/world"
)

func create(name string) (scaffold.Files, error) {
	files, err := scaffold.Name(name)
	if err != nil {
		return files, err
	}
	return files, files.Create()
}

func mustCreate(t *testing.T, name string) (scaffold.Files, *world.World) {
	t.Helper()
	files, err := create(name)
	if err != nil {
		t.Fatal(err)
	}
	w, err := shelf.Open(files.World)
	if err != nil {
		t.Fatal(err)
	}
	return files, w
}

func TestNewGameIsWonByItsTranscript(t *testing.T) {
	for _, c := range []struct{ typed, world, transcript, title string }{
		{"manor", "manor.yaml", "manor.txt", "Manor"},
		{"manor.yaml", "manor.yaml", "manor.txt", "Manor"},
		{"manor.YML", "manor.YML", "manor.txt", "Manor"},
		{"v1.2", "v1.2.yaml", "v1.2.txt", "V1.2"},
		{"a/b/old_manor", "a/b/old_manor.yaml", "a/b/old_manor.txt", "Old Manor"},
		{"little-cave", "little-cave.yaml", "little-cave.txt", "Little Cave"},
		{"null", "null.yaml", "null.txt", "Null"},
		{"---", "---.yaml", "---.txt", "---"},
		{"$ID", "$ID.yaml", "$ID.txt", "$ID"},
		{"école 洞", "école 洞.yaml", "école 洞.txt", "École 洞"},
		{"[it's] #1, {a} &b !c", "[it's] #1, {a} &b !c.yaml", "[it's] #1, {a} &b !c.txt", "[it's] #1, {a} &b !c"},
		{`"x": <thing> \n`, `"x": <thing> \n.yaml`, `"x": <thing> \n.txt`, `"x": <thing> \n`},
	} {
		t.Run(c.title, func(t *testing.T) {
			if runtime.GOOS == "windows" && strings.Contains(c.typed, ":") {
				t.Skip("no file can have this name")
			}
			t.Chdir(t.TempDir())
			files, w := mustCreate(t, c.typed)
			if want := (scaffold.Files{World: c.world, Transcript: c.transcript}); files != want || w.Title != c.title {
				t.Errorf("got %q titled %q, want %q titled %q", files, w.Title, want, c.title)
			}
			data, err := os.ReadFile(files.Transcript)
			if err != nil {
				t.Fatal(err)
			}
			steps, err := transcript.Read(files.Transcript, data, w.Prompt)
			if err != nil {
				t.Fatal(err)
			}
			if failures := (transcript.Runner{World: w}).Run(steps).Failures; failures != nil {
				t.Error(failures)
			}
			if !strings.Contains(string(data), "You have won.") {
				t.Errorf("the transcript does not win:\n%s", data)
			}
		})
	}
}

func TestGamesOfOneNameDoNotShareSaves(t *testing.T) {
	_, first := mustCreate(t, filepath.Join(t.TempDir(), "manor"))
	_, second := mustCreate(t, filepath.Join(t.TempDir(), "manor"))
	if first.ID == second.ID {
		t.Errorf("both have the id %q", first.ID)
	}
}

func TestWhatIsNoNameIsRefused(t *testing.T) {
	for _, typed := range []string{"", " ", ".", "..", ".yaml", "games/", "a\nb", "a\x1b[2J", "a\xff"} {
		if files, err := scaffold.Name(typed); err == nil {
			t.Errorf("%q gave %q", typed, files)
		}
	}
}

func TestExistingFileIsKeptAndNothingIsAdded(t *testing.T) {
	for _, existing := range []string{"manor.yaml", "manor.txt"} {
		t.Chdir(t.TempDir())
		if err := os.WriteFile(existing, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := create("manor"); err == nil || !strings.HasPrefix(err.Error(), existing+": this already exists") {
			t.Errorf("with %s there, the error is %v", existing, err)
		}
		left, _ := filepath.Glob("*")
		if data, _ := os.ReadFile(existing); string(data) != "mine" || len(left) != 1 {
			t.Errorf("%s has %q, and the folder has %q", existing, data, left)
		}
	}
}

func TestFailureLeavesNoFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := create("a/b/" + strings.Repeat("x", 300))
	if left, _ := filepath.Glob("*"); err == nil || left != nil {
		t.Errorf("the error is %v, and the folder has %q", err, left)
	}
}
