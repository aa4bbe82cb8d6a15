//go:build linux || darwin

package saves_test

import (
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"adit/internal/saves"
)

func TestFailedWriteKeepsTheOldSaveAndLeavesNothing(t *testing.T) {
	home, f := newHome(t), saves.For("shed")
	must(t, f.Put("a", atTurn(1)))

	// A limit on file size fails a write half way, as a full disk does, and holds for root too.
	// It must leave room for the log that go test keeps.
	const limit = 4 << 20
	large := atTurn(2)
	large.Vars = map[string]string{"padding": strings.Repeat("x", limit)}
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: usual.Max}))
	errs := []error{f.Put("a", large), f.Autosave().Write(large)}
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	files, _ := filepath.Glob(filepath.Join(home, "games", "*", "*"))
	if slices.Contains(errs, nil) || len(files) != 1 || !slices.Equal(turns(t, f), []int32{1}) {
		t.Errorf("the errors are %v, the files %q and their turns %v", errs, files, turns(t, f))
	}
}
