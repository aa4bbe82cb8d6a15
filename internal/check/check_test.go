package check_test

import (
	"strings"
	"testing"

	"adit/internal/check"
	"adit/internal/shelf"
	"adit/world"
	"adit/world/bundled"

	"github.com/google/go-cmp/cmp"
)

// A scenario is the rest of a world file, from line 3, after a player who starts in the hall.
type scenario struct {
	name, rest string
	want       []string // each warning's line and column, and its message up to the advice
}

func run(t *testing.T, scenarios []scenario) {
	t.Helper()
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			w, err := world.Load("w", []byte("objects:\n  player: {location: hall}"+s.rest))
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, warning := range check.World(w).Warnings {
				finding, advice, _ := strings.Cut(warning.Error(), "; ")
				if advice == "" || !strings.HasPrefix(warning.Message, "warning: ") {
					t.Errorf("%q lacks its prefix or its advice", warning)
				}
				got = append(got, strings.Replace(strings.TrimPrefix(finding, "w:"), "warning: ", "", 1))
			}
			if diff := cmp.Diff(s.want, got); diff != "" {
				t.Errorf("warnings (-want +got):\n%s", diff)
			}
		})
	}
}

func TestBundledWorldsAreClean(t *testing.T) {
	for _, name := range bundled.Names() {
		w, err := shelf.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if report := check.World(w); len(report.Warnings) > 0 || report.Partial {
			t.Errorf("%s: partial is %v, with warnings:\n%v", name, report.Partial, report.Warnings)
		}
	}
}

func TestPlaces(t *testing.T) {
	run(t, []scenario{
		{"an island", `
  hall: {}
  attic: {exits: {up: roof}}
  roof: {}`, []string{
			`4:3: place "attic" cannot be reached: no passage leads to it`,
			`5:3: place "roof" cannot be reached: the way to it is from "attic", which cannot be reached either`,
		}},
		{"a condition that never holds", `
  hall: {exits: {up: {to: attic, condition: ready}}}
  attic: {}
vars: {ready: false}`, []string{`4:3: place "attic" cannot be reached: the passage "hall/up" can never be taken`}},
		{"reached by a rule", `
  hall: {}
  attic: {}
rules: [{on: jump, do: player.location = attic}]`, nil},
		{"all that is lost with a place", `
  hall: {}
  attic: {exits: {down: {to: hall, door: hatch}}}
  hatch: {kind: door, locked: true}
  trunk: {location: attic, capacity: 5}
  lamp: {location: trunk}
  genie: {location: nowhere}
  glow: {location: hall, condition: rubbed}
vars: {rubbed: false}
timers: {fuse: 0}
rules:
  - {on: touch lamp, do: "genie.location, rubbed, fuse = hall, True, 2"}
  - {on: touch genie, say: Ow.}
  - {on: jump, in: attic, say: Bump.}
  - {on: turn, when: rubbed, say: Hum.}
  - {on: wait, when: held(lamp), say: Hum.}
  - {on: timer fuse, say: Bang.}`, []string{`4:3: place "attic" cannot be reached: no passage leads to it`}},
	})
}

func TestThings(t *testing.T) {
	run(t, []scenario{
		{"nowhere, with contents and a rule of its own", `
  hall: {}
  bag: {location: nowhere, capacity: 3}
  coin: {location: bag}
rules: [{on: get coin, say: No.}]`, []string{`4:3: "bag" can never appear: it starts nowhere and no rule moves it`}},
		{"brought only by itself", `
  hall: {}
  genie: {location: nowhere}
rules: [{on: touch genie, do: genie.location = here}]`,
			[]string{`4:3: "genie" can never appear: it starts nowhere and no rule that can run brings it into view`}},
		{"brought by a rule", `
  hall: {}
  genie: {location: nowhere}
rules: [{on: jump, do: "move(genie, here)"}]`, nil},
		{"a condition", `
  hall: {}
  ghost: {location: hall, condition: night}
vars: {night: false}`, []string{`4:3: "ghost" can never appear: its condition never holds while the player is there`}},
		{"a stray door", `
  hall: {}
  gate: {kind: door}`, []string{`4:3: "gate" can never appear: no passage that the player can find has this door`}},
		{"shut in", `
  hall: {}
  box: {location: hall, capacity: 1, open: false, fixed: true}
  coin: {location: box}
off: [open]`, []string{`5:3: "coin" can never appear: it is in "box", which can never be opened`}},
	})
}

func TestLocks(t *testing.T) {
	const box = `
  hall: {}
  box: {location: hall, capacity: 1, locked: true}
  coin: {location: box}`
	run(t, []scenario{
		{"no key", box, []string{`4:46: "box" can never be unlocked: it has no key and no rule that can run unlocks it`}},
		{"a rule unlocks it", box + "\nrules: [{on: jump, do: box.locked = False}]", nil},
		{"a rule opens it", box + "\nrules: [{on: jump, do: box.open = True}]", nil},
		{"the key is inside", `
  hall: {}
  box: {location: hall, capacity: 1, locked: true, key: key}
  key: {location: box}`, []string{`4:57: "box" can never be unlocked: its key "key" is locked inside it`}},
		{"a rule shakes the key out", `
  hall: {}
  box: {location: hall, capacity: 1, locked: true, key: key}
  key: {location: box}
rules: [{on: push box, do: key.location = here}]`, nil},
		{"each key is in the other box", `
  hall: {}
  red: {location: hall, capacity: 1, locked: true, key: ruby}
  blue: {location: hall, capacity: 1, locked: true, key: opal}
  ruby: {location: blue}
  opal: {location: red}`, []string{
			`4:57: "red" can never be unlocked: its key "ruby" can never be held`,
			`5:58: "blue" can never be unlocked: its key "opal" can never be held`,
		}},
		{"the key is beyond the door", `
  hall: {exits: {north: {to: vault, door: gate}}}
  gate: {kind: door, locked: true, key: key}
  vault: {}
  key: {location: vault}`, []string{
			`4:41: "gate" can never be unlocked: its key "key" can never be held`,
			`5:3: place "vault" cannot be reached: the passage "hall/north" can never be taken`,
		}},
		{"unlock is off", `
  hall: {}
  box: {location: hall, locked: true, key: key}
  key: {location: hall}
off: [unlock]`, []string{`4:33: "box" can never be unlocked: the verb unlock never works on it`}},
		{"a chain of keys", `
  hall: {}
  box: {location: hall, capacity: 1, locked: true, key: key}
  safe: {location: hall, locked: true, key: card}
  card: {location: box}
  key: {location: hall}`, nil},
	})
}

func TestReturns(t *testing.T) {
	run(t, []scenario{
		{"somewhere else", `
  hall: {exits: {east: barn}}
  barn: {exits: {west: sty}}
  sty: {}`, []string{`4:24: east from "hall" leads to "barn", but west from there leads to "sty"`}},
		{"one slip is one warning", `
  hall: {exits: {east: barn}}
  barn: {exits: {west: sty}}
  sty: {exits: {east: pond}}
  pond: {exits: {west: sty}}`, []string{`4:24: east from "hall" leads to "barn", but west from there leads to "sty"`}},
		{"one way", `
  hall: {exits: {east: barn}}
  barn: {}`, nil},
		{"a bend", `
  hall: {exits: {east: barn}}
  barn: {exits: {north: hall, west: sty}}
  sty: {exits: {east: barn}}`, nil},
	})
}

func TestRules(t *testing.T) {
	const start = `
  hall: {}
  bell: {location: hall, class: toys}
classes: {toys: {}}
vars: {rung: false}
timers: {fuse: 0}
rules:`
	run(t, []scenario{
		{"shadowed", start + `
  - {on: push any, say: A}
  - {on: pull toys, say: B}
  - {on: push bell, in: hall, say: C}
  - {on: [pull bell, push toys], say: D}`, []string{
			`11:5: rule "on: push bell" can never run: the rule "on: push any" on line 9 always runs instead`,
			`12:5: rule "on: pull bell, push toys" can never run: the rule "on: pull toys" on line 10 always runs instead`,
		}},
		{"not shadowed", start + `
  - {on: push bell, when: held(bell), say: A}
  - {on: push bell, say: B}
  - {on: push any, say: C}
  - {on: [push bell, pull bell], say: D}
  - {after: push bell, say: E}
  - {on: turn, say: F}
  - {on: turn, say: G}`, nil},
		{"switched off", start + "\n  - {on: jump, say: A}\noff: [jump]", []string{`9:5: rule "on: jump" can never run: the verb jump is switched off`}},
		{"switched off but performed", start + `
  - {on: jump, say: A}
  - {on: wait, do: perform("jump")}
off: [jump]`, nil},
		{"an impossible condition", start + "\n  - {on: jump, when: rung, say: A}",
			[]string{`9:5: rule "on: jump" can never run: its when never holds, or an earlier rule takes the action whenever it does`}},
		{"a possible condition", start + "\n  - {on: jump, when: rung, say: A}\n  - {on: push bell, do: rung = True}", nil},
		{"an idle timer", start + "\n  - {on: timer fuse, say: A}", []string{`9:5: rule "on: timer fuse" can never run: no rule that can run starts the timer`}},
		{"always refused first", start + "\n  - {before: jump, refuse: A}\n  - {on: jump, say: B}",
			[]string{`10:5: rule "on: jump" can never run: its action never gets this far`}},
	})
}

func TestWin(t *testing.T) {
	run(t, []scenario{
		{"impossible", `
  hall: {}
  anvil: {location: hall, fixed: true}
win: held(anvil)`, []string{`5:6: win can never hold, so the game cannot be won`}},
		{"possible", `
  hall: {}
  anvil: {location: hall}
win: held(anvil)`, nil},
		{"an impossible call", `
  hall: {}
vars: {ready: false}
rules:
  - on: jump
    do: |
      if ready:
          win()`, []string{`9:11: no call of win can ever run, so the game cannot be won`}},
	})
}

func TestNames(t *testing.T) {
	const rooms = `
  hall: {exits: {east: barn}}
  barn: {exits: {west: hall}}`
	const coins = rooms + `
  a: {description: a coin, location: hall}
  b: {description: a coin, location: barn}`
	const confused = `6:3: a player cannot tell "b" from "a": both are "a coin", yet they differ in `
	run(t, []scenario{
		{"true twins", coins, nil},
		{"twins that rules treat alike", coins + "\nwin: held(a) and held(b)\nrules: [{on: [eat a, eat b], say: No.}]", nil},
		{"a rule names one", coins + "\nrules: [{on: eat b, say: No.}]", []string{confused + "the rules that name them"}},
		{"one wins", coins + "\nwin: held(a)", []string{confused + "the rules that name them"}},
		{"one is a key", coins + "\n  box: {location: hall, key: b}", []string{confused + "what they unlock"}},
		{"one holds something", coins + "\n  gem: {location: b}", []string{confused + "what they hold"}},
		{"no verb takes a thing", coins + "\nwin: a.location == hall\noff: all", []string{
			`4:3: place "barn" cannot be reached: the passage "hall/east" can never be taken`,
		}},
		{"many differ, one warning", coins + `
  c: {description: a coin, location: hall, weight: 2}
  d: {description: a coin, location: hall, weight: 3}`, []string{`7:3: a player cannot tell "c" from "a": both are "a coin", yet they differ in weight`}},
		{"one is carried to the other", rooms + `
  a: {description: a coin, location: hall, fixed: true}
  b: {description: a coin, location: barn}`, []string{confused + "fixed"}},
		{"fixed in different places", rooms + `
  a: {description: a sign, location: hall, fixed: true, text: Hall}
  b: {description: a sign, location: barn, fixed: true, text: Barn}`, nil},
		{"tags of their own", rooms + `
  a: {description: a coin, tags: [real], location: hall, points: 5}
  b: {description: a coin, tags: [fake], location: hall}`, nil},
		{"a shared tag", rooms + `
  a: {description: a gold coin, tags: [coin], location: hall, points: 5}
  b: {description: a coin, tags: [coin], location: hall}`, nil},
		{"one takes the place of the other", rooms + `
  a: {description: a lamp, location: hall}
  b: {description: a lamp, location: nowhere, light: true}
rules: [{on: touch a, do: "swap(a, b)"}]`, nil},
		{"a stolen word", rooms + `
  a: {description: a gold coin, tags: [coin], location: hall}
  b: {description: a coin, location: hall}`, []string{`6:3: a player cannot name "b" beside "a", which has its only word as a tag`}},
		{"two doors", `
  hall: {exits: {east: {to: barn, door: a}, west: {to: barn, door: b}}}
  barn: {exits: {west: {to: hall, door: a}}}
  a: {description: a door, kind: door}
  b: {description: a door, kind: door}`, []string{`6:3: a player cannot tell "b" from "a": both are "a door", yet they differ in where they lead`}},
	})
}
