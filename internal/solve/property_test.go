package solve_test

import (
	"fmt"
	"slices"
	"testing"

	"adit/commands"
	"adit/internal/solve"
	"adit/internal/worldtest"
	"adit/world"
	"adit/world/flat"

	"pgregory.net/rapid"
)

// An oracle knows every state of a small world, from typing every command in each. It shares nothing with the solver.
type oracle struct {
	game     *commands.Game
	index    map[string]int
	states   []flat.Memory
	depth    []int
	next     [][]int
	playing  []bool
	winnable []bool
	shortest int // moves to a win, or -1
}

func newOracle(w *world.World) *oracle {
	o := &oracle{game: commands.New(w, commands.Options{}), index: map[string]int{}, shortest: -1}
	o.note(o.game.State(), 0)
	for i := 0; i < len(o.states); i++ {
		for _, line := range worldtest.Moves {
			if o.game.State().Load(&o.states[i]); o.playing[i] {
				o.game.Do(line)
				to := o.note(o.game.State(), o.depth[i]+1)
				o.next[i] = append(o.next[i], to)
			}
		}
	}
	for grown := true; grown; {
		grown = false
		for i, next := range o.next {
			if !o.winnable[i] && slices.ContainsFunc(next, func(to int) bool { return o.winnable[to] }) {
				o.winnable[i], grown = true, true
			}
		}
	}
	return o
}

func (o *oracle) note(s *world.State, depth int) int {
	p := s.Progress()
	p.Turn = 0
	for id, values := range p.Objects {
		if delete(values, "seen"); len(values) == 0 {
			delete(p.Objects, id)
		}
	}
	key := fmt.Sprint(p)
	if _, known := o.index[key]; !known {
		o.index[key], o.states, o.depth, o.next = len(o.states), append(o.states, s.Memory().Clone()), append(o.depth, depth), append(o.next, nil)
		o.playing, o.winnable = append(o.playing, s.Status() == world.Playing), append(o.winnable, s.Status() == world.Won)
		if s.Status() == world.Won && o.shortest < 0 {
			o.shortest = depth
		}
	}
	return o.index[key]
}

// firstDeadEnd is the fewest moves after which the game goes on but cannot be won, or -1.
func (o *oracle) firstDeadEnd() int {
	for i := range o.states {
		if o.playing[i] && !o.winnable[i] {
			return o.depth[i]
		}
	}
	return -1
}

func TestSolveAgreesWithTryingEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := worldtest.Puzzle(t)
		want := newOracle(w).shortest
		got, err := solve.Solve(t.Context(), w, solve.Options{})
		switch {
		case err != nil:
			t.Fatal(err)
		case want < 0 && got.Verdict != solve.Impossible:
			t.Fatalf("there is no win, but the verdict is %d with %q", got.Verdict, got.Commands)
		case want >= 0 && (got.Verdict != solve.Winnable || !got.Shortest || len(got.Commands) != want):
			t.Fatalf("the shortest win has %d moves, but the verdict is %d with %q", want, got.Verdict, got.Commands)
		}
	})
}

func TestDeadEndsAgreeWithTryingEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := worldtest.Puzzle(t)
		o, got := newOracle(w), solve.DeadEnds(t.Context(), w, solve.Options{})
		if o.shortest < 0 {
			if o.playing[0] && got.Verdict != solve.Impossible {
				t.Fatalf("there is no win, but got %+v", got)
			}
			return
		}
		first := -1
		if len(got.DeadEnds) > 0 {
			first = len(got.DeadEnds[0].Commands)
		}
		if !got.Complete || first != o.firstDeadEnd() {
			t.Fatalf("the first dead end takes %d moves, but got %+v", o.firstDeadEnd(), got)
		}
		for _, d := range got.DeadEnds {
			g := commands.New(w, commands.Options{})
			for _, line := range d.Commands {
				g.Do(line)
			}
			if i := o.note(g.State(), 0); o.winnable[i] || !o.playing[i] {
				t.Fatalf("%q is no dead end", d.Commands)
			}
		}
	})
}
