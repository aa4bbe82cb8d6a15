package commands_test

import (
	"strings"
	"sync"
	"testing"

	"adit/commands"
	"adit/parser"
	"adit/world"
	"adit/world/verb"

	"github.com/google/go-cmp/cmp"
)

const pier = `
objects:
  player: {location: pier}
  pier: {description: a pier, exits: {north: hut}}
  hut: {description: a hut, exits: {south: pier}}
  oar: {description: an oar, location: pier}
  otter: {description: an otter, location: hut}
rules:
  - {on: jump, do: "say(100 // random(0, 3))"}
`

// Run with -race. The faults matter, as they make the world read its file again.
func TestManyGamesShareOneWorld(t *testing.T) {
	play := func(w *world.World) (replies []string) {
		g := commands.New(w, commands.Options{Seed: 7})
		for range 20 {
			for _, line := range []string{"take all. n", "jump", "tkae otter", "save", "drop it. go to pier", "undo", "restore", "s"} {
				replies = append(replies, g.Do(line))
			}
		}
		return replies
	}
	want, shared := play(load(t, pier)), load(t, pier)
	var games sync.WaitGroup
	for range 8 {
		games.Go(func() {
			if diff := cmp.Diff(want, play(shared)); diff != "" {
				t.Errorf("(-alone +together):\n%s", diff)
			}
		})
	}
	games.Wait()
}

func TestCommonCommandsDoNotAllocate(t *testing.T) {
	g := commands.New(load(t, pier), commands.Options{})
	for _, lines := range [][]string{{"look"}, {"get oar", "drop oar"}, {"go north", "s"}, {"examine oar"}, {"inventory"}} {
		if got := testing.AllocsPerRun(100, func() {
			for _, line := range lines {
				g.DoBytes(line)
			}
		}); got > 0 {
			t.Errorf("%q allocates %v times", lines, got)
		}
	}
}

func TestOverlongLineIsRefusedAndPlayGoesOn(t *testing.T) {
	g := commands.New(load(t, pier), commands.Options{})
	got := []string{g.Do(strings.Repeat("z.", parser.MaxLine)), g.Do("take oar")}
	want := []string{"That command is too long: the most is 4096 bytes.", "You pick up the oar."}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCompleteOffersOnlyWhatIsInSight(t *testing.T) {
	g := commands.New(load(t, pier), commands.Options{})
	for line, want := range map[string][]string{"take o": {"oar"}, "n. unl": {"unlock"}, "go n": {"north"}} {
		if diff := cmp.Diff(want, g.Complete(line)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", line, diff)
		}
	}
}

func TestFaultMetOutsideATurnIsNotBlamedOnTheNext(t *testing.T) {
	w := load(t, `
vars: {n: 1}
objects:
  player: {location: lab}
  lab: {}
  ghost: {location: lab, condition: 1 // n}
rules: [{on: jump, do: n = 0}]
`)
	g := commands.New(w, commands.Options{})
	g.Do("jump")
	g.Complete("x g")
	if !g.Try(world.Action{Verb: verb.Wait}) {
		t.Errorf("waiting failed: %v", g.Fault())
	}
}

func TestEditIsOneStepForUndo(t *testing.T) {
	w := load(t, pier)
	g := commands.New(w, commands.Options{})
	want := g.View()
	g.Edit(func(s *world.State) { s.Move(w.Player, w.Find("hut"), world.BeyondCapacity) })
	if got := g.View().Location; got != "a hut" {
		t.Errorf("the player is in %s", got)
	}
	g.Do("undo")
	if diff := cmp.Diff(want, g.View()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestPhraseWordsOnlyWhatCanBeTypedNow(t *testing.T) {
	w := load(t, pier)
	g := commands.New(w, commands.Options{})
	for action, want := range map[world.Action]string{
		{Verb: verb.Get, Thing: w.Find("oar")}:       "get oar",
		{Verb: verb.Go, Thing: w.Find("pier/north")}: "north",
		{Verb: verb.Get, Thing: w.Find("otter")}:     "",
	} {
		if got, ok := g.Phrase(action); got != want || ok != (want != "") {
			t.Errorf("%+v: got %q, %v; want %q", action, got, ok, want)
		}
	}
}
