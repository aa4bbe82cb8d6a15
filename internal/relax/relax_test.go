package relax_test

import (
	"testing"

	"adit/commands"
	"adit/internal/relax"
	"adit/internal/worldtest"
	"adit/world"

	"pgregory.net/rapid"
)

// checkSound plays some lines, and fails if anything happens that the model had ruled out.
func checkSound(t *rapid.T, w *world.World, lines []string) {
	model := relax.New(w, relax.Checking)
	estimate, when := model.NewEstimate(), "the start"
	estimate.From(w.NewState(0), true)
	allowed := func(n relax.Node, what string) {
		if !estimate.Possible(n) {
			t.Fatalf("%s, which was ruled out at %s", what, when)
		}
	}
	g := commands.New(w, commands.Options{Trace: func(r *world.Reaction, ran bool) {
		if ran {
			allowed(model.Rules[r.Index], "the rule "+r.Summary+" ran")
		}
	}})
	for i, line := range lines {
		g.Do(line)
		s := g.State()
		allowed(model.Place(s.Here()), "the player is in "+s.Description(s.Here()))
		for _, id := range s.Scope(nil) {
			if !w.Traits(id).Exit {
				allowed(model.Sighting(id), s.Description(id)+" is in sight")
			}
		}
		if s.Status() == world.Won {
			allowed(model.Win, "the game is won")
		}
		if i%8 == 7 && s.Status() == world.Playing {
			estimate.From(s, false)
			when = line
		}
	}
}

func TestAllowsWhatStockVerbsDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkSound(t, worldtest.World(t), worldtest.Commands.Draw(t, "commands")) })
}

func TestAllowsWhatRulesDo(t *testing.T) {
	games := rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(worldtest.Moves), 30, 40), 5, 5)
	rapid.Check(t, func(t *rapid.T) {
		w := worldtest.Puzzle(t)
		for _, lines := range games.Draw(t, "games") {
			checkSound(t, w, lines)
		}
	})
}

func TestRulesOut(t *testing.T) {
	const rooms = `
vars: {lit_up: false, rung: 0}
objects:
  player: {location: hall}
  hall: {exits: {north: {to: vault, door: gate}}}
  vault: {}
  gate: {kind: door, locked: true, key: key}
  box: {location: hall, capacity: 1, locked: true, key: key}
  bell: {location: hall}
`
	for rest, possible := range map[string]bool{
		"  key: {location: hall}\nwin: here == vault":                                                             true,
		"  key: {location: vault}\nwin: here == vault":                                                            false,
		"  key: {location: box}\nwin: here == vault":                                                              false,
		"  key: {location: nowhere}\nwin: here == vault\nrules: [{on: push bell, do: key.location = here}]":       true,
		"  key: {location: hall}\nwin: here == vault\nrules: [{before: get key, when: not lit_up, refuse: Dark}]": false,
		"  key: {location: hall}\nwin: rung > 5\nrules: [{on: push bell, do: rung += 1}]":                         true,
		"  key: {location: hall}\nwin: rung > 5\nrules: [{on: push bell, do: rung -= 1}]":                         false,
	} {
		w, err := world.Load("t.yaml", []byte(rooms+rest))
		if err != nil {
			t.Fatal(err)
		}
		model := relax.New(w, relax.Proving)
		estimate := model.NewEstimate()
		if estimate.From(w.NewState(0), true); estimate.Possible(model.Win) != possible {
			t.Errorf("a win should be possible: %t, with:\n%s", possible, rest)
		}
	}
}
