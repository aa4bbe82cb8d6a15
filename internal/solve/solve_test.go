package solve_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"adit/commands"
	"adit/internal/shelf"
	"adit/internal/solve"
	"adit/world"
	"adit/world/bundled"
	"adit/world/verb"

	"github.com/google/go-cmp/cmp"
)

func load(t *testing.T, file string) *world.World {
	t.Helper()
	w, err := world.Load("t.yaml", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// mustWin solves a world, and checks the walkthrough in a game of its own.
func mustWin(t *testing.T, w *world.World, seed uint64) solve.Result {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	result, err := solve.Solve(ctx, w, solve.Options{Seed: seed})
	g := commands.New(w, commands.Options{Seed: seed})
	for _, line := range result.Commands {
		g.Do(line)
	}
	if err != nil || g.State().Status() != world.Won {
		t.Fatalf("no win, with verdict %d, error %v and commands %q", result.Verdict, err, result.Commands)
	}
	return result
}

func TestWinsTheBundledGames(t *testing.T) {
	for _, name := range bundled.Names() {
		t.Run(name, func(t *testing.T) {
			w, err := shelf.Open(name)
			if err != nil {
				t.Fatal(err)
			}
			if result := mustWin(t, w, 5); name == "arrowfall" && (len(result.Commands) != 4 || !result.Shortest) {
				t.Errorf("got %q, and not a win of 4 moves known to be the shortest", result.Commands)
			}
		})
	}
}

const cell = "objects: {player: {location: cell}, cell: {}, safe: {location: cell, fixed: true}}\n"

func TestTypesACombinationThatTheDiceHaveSet(t *testing.T) {
	result := mustWin(t, load(t, cell+`
vars: {code: 0}
verbs: {dial: dial <words>}
rules:
  - {on: start, do: 'code = random(1000, 9999)'}
  - {on: dial, when: int(typed) == code, do: win()}
`), 3)
	if len(result.Commands) != 1 {
		t.Errorf("got %q", result.Commands)
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		name, rules string
		want        solve.Verdict
	}{
		{"no rule wins", "rules: [{on: push safe, do: lose()}]\nwin: safe.location == player", solve.Impossible},
		{"two wishes and one gift", `
vars: {left: false, right: false}
win: left and right
rules:
  - {on: push safe, when: not right, do: left = True}
  - {on: pull safe, when: not left, do: right = True}`, solve.Impossible},
		{"the only roll fails", "rules: [{on: push safe, do: 'if random(1, 1000) == 7: win()'}, {on: turn, do: lose()}]", solve.Unlucky},
		{"a count that never ends", "vars: {n: 0}\nwin: n % 2 == 1\nrules: [{on: push safe, do: n += 2}]", solve.Unknown},
	} {
		t.Run(c.name, func(t *testing.T) {
			limit := time.Minute
			if c.want == solve.Unknown {
				limit = 100 * time.Millisecond
			}
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			defer cancel()
			if got, err := solve.Solve(ctx, load(t, cell+c.rules), solve.Options{Seed: 1}); err != nil || got.Verdict != c.want {
				t.Errorf("got verdict %d and error %v, want verdict %d", got.Verdict, err, c.want)
			}
		})
	}
}

// Far too many states to try, so only the explorers can win it.
func TestWinsALargeWorldWithAHiddenDanger(t *testing.T) {
	const rooms = 12
	file := `
vars: {lungs: 0}
verbs: {gasp: gasp}
win: here == room12
rules:
  - {on: gasp, do: lungs = 3}
  - {on: turn, when: lungs > 0, do: lungs -= 1}
  - {on: turn, when: here == room7 and lungs == 0, do: lose("Drowned.")}
objects:
  player: {location: room0, capacity: 2}
  room12: {}
`
	for i := range rooms {
		file += fmt.Sprintf(`  room%[1]d: {exits: {east: {to: room%[2]d, door: door%[1]d}, west: room%[3]d}}
  door%[1]d: {kind: door, locked: true, key: key%[1]d}
  key%[1]d: {location: room%[4]d, weight: 1}
`, i, i+1, max(i-1, 0), i/2)
	}
	if result := mustWin(t, load(t, file), 1); result.Shortest {
		t.Error("this world was meant to be too large to try in full")
	}
}

const pit = `
win: box.open
objects:
  player: {location: yard}
  yard: {description: a yard, exits: {down: pit, east: shed}}
  shed: {description: a shed, exits: {west: yard}}
  pit: {description: a pit}
  key: {description: a key, location: shed}
  box: {description: a box, location: pit, fixed: true, capacity: 1, locked: true, key: key}
`

func TestHints(t *testing.T) {
	g := commands.New(load(t, pit), commands.Options{Services: map[verb.Verb]commands.Service{verb.Hint: new(solve.Hinter).Hint}})
	var got []string
	for line := range strings.SplitSeq("hint,hint,east,hint,hint,west,hint,down,wait,hint,undo,undo,east,get key,west,down,open box,hint", ",") {
		turn := g.State().Turn()
		if reply := g.Do(line); line == "hint" && g.State().Turn() == turn {
			reply, _, _ = strings.Cut(reply, "\n")
			got = append(got, strings.TrimSuffix(reply, ` (Type "hint" again for the command.)`))
		}
	}
	want := []string{
		"There is a way from here that you have not tried.", "Try: east", "Think about the key.", "Try: get key",
		"Think about going back to the shed.", "This game can no longer be won. Undo 2 turns, and it can be won again.", "You have won already.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestDeadEndsOfAClockAreOne(t *testing.T) {
	got := solve.DeadEnds(t.Context(), load(t, strings.Replace(pit, "exits: {down: pit, ", "exits: {down: {to: pit, condition: held(key)}, ", 1)+`
timers: {fuse: 6}
rules: [{on: timer fuse, do: lose()}]`), solve.Options{})
	if !got.Complete || len(got.DeadEnds) != 1 || !got.DeadEnds[0].Fatal {
		t.Errorf("got %+v", got)
	}
}

func TestSpendsARollToChangeTheDice(t *testing.T) {
	w := load(t, cell+`
rules:
  - {on: jump, do: 'say(str(random(1, 6)))'}
  - {on: push safe, do: "if chance(50):\n  win()\nlose()"}`)
	for seed := range uint64(6) {
		mustWin(t, w, seed)
	}
}

func TestKnowsThatLightSetsOffALook(t *testing.T) {
	result := mustWin(t, load(t, `
objects: {player: {location: cell}, cell: {dark: true}, lamp: {location: player, light: true, on: false}}
rules: [{after: look, when: lit(), do: win()}]`), 1)
	if len(result.Commands) != 1 {
		t.Errorf("got %q", result.Commands)
	}
}

func TestGoalThatOnlyAnotherEndingHides(t *testing.T) {
	w := load(t, cell+`
vars: {n: 0, never: false}
rules:
  - {on: jump, do: n += 1}
  - {on: pull safe, when: n % 7 == 3, do: end("Dead.")}
  - {on: push safe, when: never, do: end("Free.")}`)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if got, err := solve.Solve(ctx, w, solve.Options{Goal: "free"}); err != nil || got.Verdict == solve.Winnable {
		t.Errorf("got %+v, %v", got, err)
	}
}

// The ending is a rule that runs by itself, like those that explorers keep clear of. There are too many states to try.
func TestWalksIntoTheEndingThatIsTheGoal(t *testing.T) {
	const rooms = 14
	file := fmt.Sprintf(`
rules: [{on: turn, when: here == room%d and held(crown), do: end("Home at last.")}]
objects:
  player: {location: room0}
  crown: {location: room0}
  room%[1]d: {}
`, rooms)
	for i := range rooms {
		file += fmt.Sprintf(`  room%[1]d: {exits: {east: {to: room%[2]d, door: door%[1]d}}}
  door%[1]d: {kind: door, locked: true, key: key%[1]d}
  key%[1]d: {location: room%[3]d}
`, i, i+1, i/2)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if got, err := solve.Solve(ctx, load(t, file), solve.Options{Goal: "home at"}); err != nil || got.Verdict != solve.Winnable || got.Shortest {
		t.Errorf("got %+v, %v", got, err)
	}
}
