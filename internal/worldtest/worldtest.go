// Package worldtest draws random worlds and commands for property tests.
package worldtest

import (
	"flag"
	"slices"
	"strings"

	"adit/world"

	"pgregory.net/rapid"
)

// The same worlds are tried on every run. To try others, pass -rapid.seed=0.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// The ids in a [World].
var (
	Places = []string{"hall", "cellar", "attic"}
	Things = []string{"box", "bag", "key", "lamp", "hat", "red_ball", "blue_ball"}
	People = []string{"player", "elf"}
)

// World draws a small world in which nothing can be eaten, so that nothing may leave play.
func World(t *rapid.T) *world.World {
	flip := func(label string) bool { return rapid.Bool().Draw(t, label) }
	oneOf := func(label string, ids []string) string { return rapid.SampledFrom(ids).Draw(t, label) }
	table := world.Table{
		Title: "Random", Vars: map[string]string{"rolls": "0", "log": `""`}, Timers: map[string]int{"fuse": 0},
		Objects: []world.Object{
			{ID: "player", Location: "hall", Capacity: new(rapid.IntRange(3, 12).Draw(t, "strength"))},
			{ID: "elf", Kind: world.Person, Location: oneOf("elf", Places), Capacity: new(9), Health: new(2)},
			{ID: "door", Kind: world.Door, Key: "key", Locked: flip("locked")},
		},
		Rules: []world.Rule{
			{After: []string{"drop any"}, Do: "rolls += random(1, 6)\nlog = the(thing)\nfuse = 2"},
			{After: []string{"get " + oneOf("cursed", Things), "go " + oneOf("barred", Places)}, When: "chance(30)", Do: "rolls = 0", Refuse: "No."},
			{On: []string{"timer fuse"}, Do: "elf.location = pick((hall, cellar, attic))"},
			{On: []string{"enter"}, Do: "rolls += 1"},
		},
	}
	for i, id := range Places {
		table.Objects = append(table.Objects, world.Object{ID: id, Dark: i > 0 && flip("dark"), Exits: map[string]world.Exit{
			"north": {To: Places[(i+1)%len(Places)]}, "south": {To: oneOf("south", Places), Door: "door"},
		}})
	}
	for i, id := range Things {
		o := world.Object{ID: id, Location: oneOf(id, slices.Concat([]string{"hall"}, People, Places, Things[:i])), Wearable: flip("wearable")}
		if slices.Contains(Places, o.Location) { // so that no holder starts overloaded
			o.Weight = rapid.IntRange(0, 4).Draw(t, "weight")
		}
		if i < 2 || flip("container") {
			o.Capacity, o.Open, o.Transparent, o.Key = new(4), new(flip("open")), flip("transparent"), "key"
		}
		if id == "lamp" {
			o.Light, o.On = true, new(flip("on"))
		}
		table.Objects = append(table.Objects, o)
	}
	return build(t, table)
}

func build(t *rapid.T, table world.Table) *world.World {
	w, err := world.New(table)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// command draws a command that does not depend on the last, but for its pronouns.
var command = rapid.Custom(func(t *rapid.T) string {
	nouns := rapid.SampledFrom(slices.Concat(Things, []string{"all", "it", "them", "elf", "door", "all but key", "box and bag"}))
	line := rapid.SampledFrom([]string{
		"take X", "take X", "take X from X", "drop X", "put X in X", "put X in X", "give X to elf", "ask elf for X", "throw X",
		"open X", "close X", "lock X", "unlock X", "wear X", "remove X", "turn on lamp", "turn off lamp", "hit elf", "search X",
		"north", "south", "wait", "go to " + rapid.SampledFrom(Places).Draw(t, "place"),
	}).Draw(t, "form")
	for strings.Contains(line, "X") {
		line = strings.Replace(line, "X", nouns.Draw(t, "noun"), 1)
	}
	return line
})

// Commands draws a short game in a [World].
var Commands = rapid.SliceOfN(command, 20, 60)
