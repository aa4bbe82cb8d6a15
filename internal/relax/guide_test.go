package relax_test

import (
	"slices"
	"testing"

	"adit/commands"
	"adit/internal/relax"
	"adit/world"

	"github.com/google/go-cmp/cmp"
)

const shore = `
vars: {day: true, bolted: true, ready: false, under: false, prize: false, target: hall}
objects:
  player: {location: hall}
  hall: {}
  moon: {}
  ants: {location: hall}
`

// planOf lists the rules that a guide's plan for a win relies on, and "hazard" if it takes a risk.
func planOf(t *testing.T, file string, welcome ...int) (steps []string) {
	t.Helper()
	w, err := world.Load("t.yaml", []byte(shore+file))
	if err != nil {
		t.Fatal(err)
	}
	var rules []*world.Reaction
	for _, i := range welcome {
		rules = append(rules, w.Reactions[i])
	}
	start := commands.New(w, commands.Options{}).State()
	guide := relax.NewGuide(w, start, rules)
	estimate := guide.NewEstimate()
	estimate.From(start, false)
	for open := []relax.Node{guide.Win}; len(open) > 0; open = estimate.Supports(open[1:], open[0]) {
		if d := guide.Deed(open[0]); d != nil && d.Trigger != nil {
			steps = append(steps, w.Verbs[d.Action.Verb].Name)
		} else if open[0] == guide.Hazard {
			steps = append(steps, "hazard")
		}
	}
	slices.Sort(steps)
	return slices.Compact(steps)
}

func TestGuidePlans(t *testing.T) {
	const drowning = `
  - {on: turn, when: under and not ready, do: end()}
  - {on: jump, do: under = True}`
	for _, c := range []struct {
		name, file string
		welcome    []int
		want       []string
	}{
		{name: "a branch cannot lean on what it rules out", want: []string{"jump", "listen", "smell"}, file: `
win: prize
rules:
  - {on: wait, do: day = False}
  - {on: listen, do: ready = True}
  - {on: smell, when: ready, do: bolted = False}
  - {on: jump, when: not day or not bolted, do: 'if day: prize = True'}`},
		{name: "a trap is escaped first", want: []string{"jump", "smell"},
			file: "win: under\nrules:" + drowning + "\n  - {on: smell, do: ready = True}"},
		{name: "a trap with no way out is risked", want: []string{"hazard", "jump"},
			file: "win: under\nrules:" + drowning + "\n  - {on: smell, when: prize, do: ready = True}"},
		{name: "a welcome ending is no trap", want: []string{"jump"}, welcome: []int{0},
			file: "win: under\nrules:" + drowning + "\n  - {on: smell, do: ready = True}"},
		{name: "a stock verb can spring a trap", want: []string{"smell"}, file: `
win: held(ants)
rules:
  - {on: turn, when: near(ants) and held(ants), do: 'if not ready: lose()'}
  - {on: smell, do: ready = True}`},
		{name: "a place is made safe however it is entered", want: []string{"jump", "listen", "smell"}, file: `
win: here == moon
rules:
  - {on: turn, when: here == moon and not ready, do: lose()}
  - {on: listen, do: target = moon}
  - {on: jump, do: player.location = target}
  - {on: smell, do: ready = True}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, planOf(t, c.file, c.welcome...)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
