package commands_test

import (
	"testing"

	"adit/commands"

	"github.com/google/go-cmp/cmp"
)

const diary = `
vars: {entry: "none"}
objects:
  player: {location: study}
  study: {}
rules:
  - on: turn
    do: entry = "day %d, %d" % (turn, random(1, 100))
`

func TestUndoReachesItsLimitAfterOlderTurnsAreForgotten(t *testing.T) {
	g := commands.New(load(t, diary), commands.Options{})
	wait := func(turns int) {
		for range turns {
			g.Do("wait")
		}
	}
	wait(commands.UndoLimit + 1) // so that the last turn below is the first to forget any
	want := g.State().Memory().Clone()
	wait(commands.UndoLimit)

	if got := g.Undoable(); got != commands.UndoLimit+1 {
		t.Errorf("%d turns are remembered, want %d", got, commands.UndoLimit+1)
	}
	if diff := cmp.Diff(want, g.Earlier(commands.UndoLimit)); diff != "" {
		t.Errorf("Earlier (-want +got):\n%s", diff)
	}
	for range commands.UndoLimit {
		g.Do("undo")
	}
	if diff := cmp.Diff(&want, g.State().Memory()); diff != "" {
		t.Errorf("after undoing (-want +got):\n%s", diff)
	}
}
