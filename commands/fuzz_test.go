package commands_test

import (
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"adit/commands"
	"adit/world"

	"github.com/google/go-cmp/cmp"
)

// noisy has a terminal escape in every text that can be printed.
const noisy = `
title: "Noisy\e[2J"
intro: "\e]0;title\a"
vars: {n: 0, s: "\x9b31m"}
timers: {fuse: 0}
classes: {coins: {description: "a \e[1mcoin", tags: [coin], location: hall}}
messages: {taken: "\e[5mTaken."}
verbs: {get: [get], drop: [drop], chant: [CHANT]}
objects:
  player: {location: hall, capacity: 5, health: 2}
  hall: {details: "\e[H", exits: {north: {to: cave, door: door, going: "\e[K"}}}
  cave: {heading: "\e[A", dark: true, exits: {south: hall}}
  "\e[7m": {description: "\a", location: hall, destination: cave}
  door: {kind: door, locked: true, key: key}
  key: {description: a key to the door, tags: [key], location: box, text: "\r\b"}
  box: {description: a jack in the box, tags: [box], location: hall, capacity: 3, open: false}
  lamp: {description: a red lamp, location: player, light: true, on: false}
  hat: {description: a red hat, location: elf, wearable: true, edible: true}
  elf: {kind: person, location: hall, health: 3, damage: 1, talk: "\e[B", topics: {hat: "\e[C"}}
  c1: {class: coins}
  c2: {class: coins}
rules:
  - {on: chant, do: 'say(typed + word + s + "\x1b[D")'}
`

// checkPlay fails unless a reply is safe to print and the game is sound.
func checkPlay(t *testing.T, g *commands.Game, reply string) {
	t.Helper()
	if !utf8.ValidString(reply) || strings.ContainsFunc(reply, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
		t.Errorf("a terminal would obey the reply %q", reply)
	}
	if id := misplaced(g.State()); id != world.Nowhere {
		t.Errorf("%s is misplaced after %q", g.State().Description(id), reply)
	}
}

func FuzzCommand(f *testing.F) {
	for _, seed := range []string{
		"take all but box, and coin. open box then get key to the door from it\nn\nundo\ng",
		"x red\nthe lamp and the hat\nput\ncoins\nin box\ntkae 2 coins\noops take",
		"talk to elf. ask her about hat. ask for hat. wear it. hit elf. g. g\nrestart",
		"open box. read key. exits. help. take key. n. light lamp. go back. leave the hall",
		"chant a\x1b[2Jb\n\x1b[2J\nx a\x9bb\nsave a\x1bb\nask elf about a\x07b\ngo \x1b[Hx",
		"save one\nget coin\nrestore one\nsaves\nelf, drop all",
	} {
		f.Add(seed)
	}
	sentences := strings.Replace(noisy, "get: [get], drop: [drop], chant: [CHANT]", "chant: [chant <words>]", 1)
	worlds := []*world.World{load(f, sentences), load(f, sentences+"parser: exact"), load(f, noisy+"parser: two-word")}
	f.Fuzz(func(t *testing.T, lines string) {
		for _, w := range worlds {
			g := commands.New(w, commands.Options{})
			checkPlay(t, g, g.Opening())
			for line := range strings.SplitSeq(lines, "\n") {
				checkPlay(t, g, strings.Join(g.Complete(line), " ")+g.Do(line))
			}
		}
	})
}

func FuzzRule(f *testing.F) {
	for _, seed := range []string{
		"for c in coins:\n  move(c, box)\nn = count(coins, box) // n",
		"while n < 9:\n  n += 1\n  s = s[1:] + str(n) * n\nsay('%s %d' % (s[-1], len(s)))",
		"swap(player, key) if chance(50) else refuse(the(pick((elf, hat))))",
		"a, lamp.on = twice(int('3')), not lit()\nif a in (1, 6): perform('go', cave)",
		"for x in contents(here):\n  x.description += '!'\n  x.location = thing\nwin()",
		"fuse = random(-1, abs(n))\nperform('put', box, box)\nlook()",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, code string) {
		source := noisy + "  - {on: [jump, enter cave, timer fuse], do: " + strconv.Quote(code) + "}\ncode: 'def twice(x): return x + x'"
		w, err := world.Load("fuzz.yaml", []byte(source))
		if err != nil {
			return
		}
		g := commands.New(w, commands.Options{})
		for _, line := range []string{"jump", "look", "jump"} {
			before := g.State().Memory().Clone()
			checkPlay(t, g, g.Do(line))
			if g.Fault() != nil && !cmp.Equal(&before, g.State().Memory()) {
				t.Errorf("the turn stands after %v", g.Fault())
			}
		}
	})
}
