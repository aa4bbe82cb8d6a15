package saves_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"adit/commands"
	"adit/internal/saves"
)

func newHome(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	t.Setenv("ADIT_HOME", home)
	return home
}

func atTurn(turn int32) (s commands.Save) {
	s.Status, s.Turn = "playing", turn
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// turns lists the turn of every save in a folder, in rising order.
func turns(t *testing.T, f *saves.Folder) (all []int32) {
	t.Helper()
	names, err := f.Names()
	must(t, err)
	for _, name := range names {
		s, err := f.Get(name)
		must(t, err)
		all = append(all, s.Turn)
	}
	slices.Sort(all)
	return all
}

func TestEachGameHasItsOwnFolderInsideHome(t *testing.T) {
	home := newHome(t)
	ids := []string{"cave", "Cave", "../../cave", "/cave", "", "洞"}
	for _, id := range ids {
		if _, err := saves.For(id).Get("a"); !errors.Is(err, commands.ErrNoSave) {
			t.Errorf("%q: got %v, want no save", id, err)
		}
		must(t, saves.For(id).Put("a", atTurn(1)))
	}
	if files, _ := filepath.Glob(filepath.Join(home, "games", "*", "save-a.json")); len(files) != len(ids) {
		t.Errorf("the files are %q", files)
	}
}

func TestNamesAreNewestFirstAndOnlySaves(t *testing.T) {
	home, f := newHome(t), saves.For("shed")
	for _, name := range []string{"a", "b", "c"} {
		must(t, f.Put(name, atTurn(1)))
	}
	files, _ := filepath.Glob(filepath.Join(home, "games", "*", "*"))
	for i, hours := range []time.Duration{2, 1, 3} {
		must(t, os.Chtimes(files[i], time.Time{}, time.Now().Add(-hours*time.Hour)))
	}
	for _, stray := range []string{"save-a.json123", "save-.json", "script-1.txt", "a.json"} {
		must(t, os.WriteFile(filepath.Join(filepath.Dir(files[0]), stray), nil, 0o600))
	}
	if names, err := f.Names(); err != nil || !slices.Equal(names, []string{"b", "a", "c"}) {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestAutosavesAtOnceNeverOverwriteEachOther(t *testing.T) {
	newHome(t)
	var terminals sync.WaitGroup
	for turn := range int32(6) {
		terminals.Go(func() {
			a := saves.For("shed").Autosave()
			if err := errors.Join(a.Write(atTurn(99)), a.Write(atTurn(turn))); err != nil {
				t.Error(err)
			}
		})
	}
	terminals.Wait()
	if got := turns(t, saves.For("shed")); !slices.Equal(got, []int32{0, 1, 2, 3, 4, 5}) {
		t.Errorf("the saves are at turns %v", got)
	}
}

func TestResumedAutosaveIsDeletedUnlessItHasMovedOn(t *testing.T) {
	for movedOn, want := range map[bool][]int32{false: {3}, true: {2, 3}} {
		newHome(t)
		f := saves.For("shed")
		first, second := f.Autosave(), f.Autosave()
		must(t, first.Write(atTurn(1)))
		name, saved, _ := f.Unfinished()
		if second.Follows(name, saved); movedOn {
			must(t, first.Write(atTurn(2)))
		}
		must(t, second.Write(atTurn(3)))
		if got := turns(t, f); !slices.Equal(got, want) {
			t.Errorf("moved on: %t: the saves are at turns %v, want %v", movedOn, got, want)
		}
	}
}

func TestUnfinishedPassesOverDamageButNotAWin(t *testing.T) {
	newHome(t)
	f := saves.For("shed")
	must(t, f.Autosave().Write(atTurn(4)))
	must(t, f.Put("mine", atTurn(5)))
	empty, _, err := f.Create("save-autosave", ".json", 1)
	must(t, errors.Join(err, empty.Close()))
	if name, s, ok := f.Unfinished(); name != "autosave-1" || s.Turn != 4 || !ok {
		t.Errorf("got %q at turn %d, %t", name, s.Turn, ok)
	}
	won := atTurn(9)
	won.Status = "won"
	must(t, f.Autosave().Write(won))
	if name, _, ok := f.Unfinished(); ok {
		t.Errorf("%q is offered after a win", name)
	}
}
