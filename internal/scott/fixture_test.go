package scott_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"adit/commands"
	"adit/internal/scott"
	"adit/world"
)

// A game is a file in the making. Conditions and effects are written as the
// format's own numbers, so that a wrong constant in the package shows.
type game struct {
	carryLimit, start, treasures, lightTime int

	actions      []action
	verbs, nouns []string
	rooms        []room
	messages     []string
	items        []item
}

type action struct {
	verb, noun int
	when       [][2]int // a condition's code and its number
	args       []int
	do         []int
}

type room struct {
	text  string
	exits [6]int
}

type item struct {
	text string
	room int
}

// The numbers of the words, rooms, messages and items of newGame.
const (
	goVerb, rub, peek, getVerb, dropVerb = 1, 3, 5, 10, 18
	north, keyNoun                       = 1, 7
	hall, vault, limbo                   = 1, 2, 3
	yes, no                              = 1, 2
	key, rope, gem, ghost, statue, lamp  = 0, 1, 2, 3, 4, 9
	carried                              = 255
)

// newGame starts in the hall with a key. A rope and a statue are there, and a gem is in the vault.
func newGame(actions ...action) *game {
	g := &game{
		carryLimit: 3, start: hall, treasures: 1, lightTime: -1, actions: actions,
		verbs: strings.Fields("AUT GO *WAL RUB *POL PEE SAV WAI . . GET *TAK . . . . . . DRO"),
		nouns: strings.Fields("ANY NOR SOU EAS WES UP DOW KEY ROP *COR GEM LAM GAM STA . . . . ."),
		rooms: []room{{}, {"hall", [6]int{vault}}, {"*I'm inside the vault", [6]int{0, hall}}, {text: "empty limbo"}},
		items: []item{
			{"Brass key/KEY/", carried}, {"Rope/ROP/", hall}, {"*GEM*/GEM/", vault}, {"Ghost", 0}, {"Statue", hall},
			{}, {}, {}, {}, {"Lit lamp/LAM/", 0},
		},
		messages: []string{"", "Yes.", "No."},
	}
	for n := len(g.messages); n <= 99; n++ {
		g.messages = append(g.messages, fmt.Sprintf("Message %d.", n))
	}
	return g
}

func (g *game) file() []byte {
	var out []byte
	numbers := func(ns ...int) {
		for _, n := range ns {
			out = fmt.Appendf(out, " %d \n", n)
		}
	}
	text := func(s string) { out = fmt.Appendf(out, "\"%s\"\n", s) }
	actions := append(slices.Clone(g.actions), action{verb: 149}) // a file has one at least
	numbers(0, len(g.items)-1, len(actions)-1, len(g.verbs)-1, len(g.rooms)-1, g.carryLimit, g.start, g.treasures, 3, g.lightTime, len(g.messages)-1, hall)
	for _, a := range actions {
		var conditions [5]int
		for i, c := range a.when {
			conditions[i] = c[0] + 20*c[1]
		}
		for i, arg := range a.args {
			conditions[len(a.when)+i] = 20 * arg
		}
		do := append(slices.Clone(a.do), 0, 0, 0, 0)
		numbers(150*a.verb + a.noun)
		numbers(conditions[:]...)
		numbers(150*do[0]+do[1], 150*do[2]+do[3])
	}
	for i := range g.verbs {
		text(g.verbs[i])
		text(g.nouns[i])
	}
	for _, r := range g.rooms {
		numbers(r.exits[:]...)
		text(r.text)
	}
	for _, m := range g.messages {
		text(m)
	}
	for _, it := range g.items {
		text(it.text)
		numbers(it.room)
	}
	for range actions {
		text("")
	}
	numbers(1, 1, 0)
	return out
}

// A player plays a translated game through the engine.
type player struct {
	*commands.Game
	t *testing.T
}

func (g *game) play(t *testing.T) player {
	t.Helper()
	translated, err := scott.Translate("test.dat", g.file())
	if err != nil {
		t.Fatal(err)
	}
	w, err := world.Load("test.yaml", translated)
	if err != nil {
		t.Fatalf("%v\n%s", err, translated)
	}
	return player{commands.New(w, commands.Options{}), t}
}

// says checks the whole reply to a line.
func (p player) says(line, want string) {
	p.t.Helper()
	if got := p.Do(line); got != want {
		p.t.Errorf("%s:\n got %q\nwant %q", line, got, want)
	}
}

// begins checks the start of a reply, which a description of the room may follow.
func (p player) begins(line, want string) {
	p.t.Helper()
	if got := p.Do(line); !strings.HasPrefix(got, want) {
		p.t.Errorf("%s:\n got %q\nwant %q first", line, got, want)
	}
}

// where returns the id of what holds an object.
func (p player) where(id string) string {
	w := p.State().World()
	return w.Traits(p.State().Location(w.Find(id))).ID
}

const (
	hallView  = "I'm in a hall\nI can see:\nRope\nStatue\nExits: north."
	vaultView = "I'm inside the vault\nI can see:\n*GEM*\nExits: south."
	darkView  = "It's too dark for me to see."
)
