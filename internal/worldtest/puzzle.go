package worldtest

import (
	"fmt"
	"strings"

	"adit/world"

	"pgregory.net/rapid"
)

// Moves is every command that can make a difference in a [Puzzle].
var Moves = strings.Split("north,south,wait,take key,take gem,drop key,drop gem,put key in box,put gem in box,"+
	"open box,close box,lock box,unlock box,push box,push key,push gem,push me,drop me,throw key,throw gem,"+
	"open box with key,open box with gem,lock box with key,unlock box with key", ",")

var (
	conditions = []string{
		"held(key)", "held(gem)", "near(gem)", "sees(key)", "gem.location == box", "gem.location == here", "key.location == loft",
		"box.open", "box.locked", "here == hall", "here == loft", "flag", "tally > 1", "tally == 1", "fuse > 0", "loft.visited",
	}
	effects = []string{
		"flag = True", "flag = not flag", "tally = min(tally + 1, 3)", "tally = 0", "fuse = 2", "gem.location = here", "gem.location = nowhere",
		"swap(key, gem)", "move(key, player)", "player.location = loft", "box.locked = False", "lose()", "win()", `refuse("No.")`,
		"for x in (key, gem):\n  if near(x):\n    x.location = box", `perform("go", loft)`,
	}
	actions = []string{"push box", "push key", "push any", "get gem", "drop any", "open box", "go north", "wait"}
	events  = []string{"turn", "enter loft", "timer fuse"}
)

// Puzzle draws a world with no dice that is small enough to try in full. It may or may not have a win.
func Puzzle(t *rapid.T) *world.World {
	oneOf := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
	test := func() string { return oneOf("sense", "", "", "not ") + oneOf("test", conditions...) }
	table := world.Table{
		Title: "Puzzle", Vars: map[string]string{"flag": "false", "tally": "0"}, Timers: map[string]int{"fuse": 0},
		Win: oneOf("goal", conditions[1:]...) + " and " + test() + " and here == loft",
		Objects: []world.Object{
			{ID: "player", Location: "hall", Capacity: new(rapid.IntRange(1, 2).Draw(t, "strength"))},
			{ID: "hall", Exits: map[string]world.Exit{"north": {To: "loft", Condition: oneOf("way", "", "flag", "held(key)", "box.open")}}},
			{ID: "loft", Exits: map[string]world.Exit{"south": {To: oneOf("back", "hall", "loft")}}},
			{ID: "box", Location: oneOf("box", "hall", "loft"), Fixed: true, Capacity: new(1), Key: "key", Locked: rapid.Bool().Draw(t, "locked")},
			{ID: "key", Location: oneOf("key", "hall", "loft", "box"), Weight: 1},
			{ID: "gem", Location: oneOf("gem", "hall", "box", "nowhere"), Weight: 1},
		},
	}
	for range rapid.IntRange(1, 5).Draw(t, "rules") {
		r := world.Rule{When: oneOf("when", "", test(), test()+" and "+test(), test()+" or "+test())}
		r.Do = fmt.Sprintf("if %s:\n  %s\n%s", test(), oneOf("then", effects[:len(effects)-2]...), oneOf("do", effects...))
		switch action := []string{oneOf("action", actions...)}; oneOf("phase", "before", "on", "after", "event") {
		case "before":
			r.Before = action
		case "on":
			r.On = action
		case "after":
			r.After = action
		default:
			r.On = []string{oneOf("event", events...)}
		}
		table.Rules = append(table.Rules, r)
	}
	return build(t, table)
}
