package commands_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"adit/commands"
	"adit/internal/worldtest"
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// misplaced returns an object that is in a loop, or is not listed once by its holder and by no other.
func misplaced(s *world.State) world.ID {
	w := s.World()
	holders := make([][]world.ID, w.Len()+1)
	for holder := range w.All() {
		for id := range s.Contents(holder) {
			holders[id] = append(holders[id], holder)
		}
	}
	for id := range w.All() {
		outer := id
		for range w.Len() {
			outer = s.Location(outer)
		}
		want := slices.DeleteFunc([]world.ID{s.Location(id)}, func(holder world.ID) bool { return holder == world.Nowhere })
		if outer != world.Nowhere || !slices.Equal(holders[id], want) {
			return id
		}
	}
	return world.Nowhere
}

func TestNothingIsLostDuplicatedOrOverloaded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := worldtest.World(t)
		g := commands.New(w, commands.Options{})
		s := g.State()
		for _, line := range worldtest.Commands.Draw(t, "commands") {
			if g.Do(line); g.Fault() != nil {
				t.Fatalf("%s: %v", line, g.Fault())
			}
			if id := misplaced(s); id != world.Nowhere {
				t.Fatalf("%s: %s is misplaced", line, s.Description(id))
			}
			for _, name := range slices.Concat(worldtest.Things, worldtest.People) {
				id := w.Find(name)
				load, capacity := int(s.Weight(id))-s.Number(id, attr.Weight), s.Number(id, attr.Capacity)
				if s.Location(id) == world.Nowhere || capacity >= 0 && load > capacity {
					t.Fatalf("%s: %s is in %s and holds %d of %d", line, name, s.Description(s.Location(id)), load, capacity)
				}
			}
		}
	})
}

func TestWhatTakesNoTurnChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := commands.New(worldtest.World(t), commands.Options{})
		for _, line := range worldtest.Commands.Draw(t, "commands") {
			before, turn := g.State().Memory().Clone(), g.State().Turn()
			if reply := g.Do(line); g.State().Turn() == turn && !cmp.Equal(&before, g.State().Memory()) {
				t.Fatalf("%s changed the game in no time: %s", line, reply)
			}
		}
	})
}

func TestUndoRestoresTheStateExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := commands.New(worldtest.World(t), commands.Options{})
		history := map[int]flat.Memory{} // by turn
		for _, line := range worldtest.Commands.Draw(t, "commands") {
			history[g.State().Turn()] = g.State().Memory().Clone()
			g.Do(line)
		}
		for turn := g.State().Turn() - 1; turn >= 0; turn-- {
			g.Do("undo")
			if want, known := history[turn]; known && !cmp.Equal(&want, g.State().Memory()) || misplaced(g.State()) != world.Nowhere {
				t.Fatalf("undo to turn %d (-want +got):\n%s", turn, cmp.Diff(&want, g.State().Memory()))
			}
		}
	})
}

func TestRestoredGameContinuesIdentically(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := worldtest.World(t)
		g := commands.New(w, commands.Options{Seed: rapid.Uint64().Draw(t, "seed")})
		for _, line := range worldtest.Commands.Draw(t, "before") {
			g.Do(line)
		}
		var save commands.Save
		data, err := json.Marshal(g.Save())
		if err == nil {
			err = json.Unmarshal(data, &save)
		}
		if err != nil {
			t.Fatal(err)
		}
		restored, err := commands.Resume(w, commands.Options{}, save)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range worldtest.Commands.Draw(t, "after") {
			if want, got := g.Do(line), restored.Do(line); got != want {
				t.Fatalf("%s (-original +restored):\n%s", line, cmp.Diff(want, got))
			}
		}
		if diff := cmp.Diff(g.State().Memory(), restored.State().Memory()); diff != "" {
			t.Fatalf("(-original +restored):\n%s", diff)
		}
	})
}

// The fuzzer seldom spells a word, so this strings real ones together in no order.
func TestWordsInAnyOrderAreSafe(t *testing.T) {
	word := rapid.SampledFrom(slices.Concat(worldtest.Things, worldtest.People, worldtest.Places, strings.Fields(`
		take put give ask tell say go leave remove look open again oops undo save all except but apart and then , .
		in on out of off up down to from about for back the any her it them both two first please floor north st ball balls`)))
	lines := rapid.SliceOfN(rapid.SliceOfN(word, 1, 7), 50, 100)
	rapid.Check(t, func(t *rapid.T) {
		g := commands.New(worldtest.World(t), commands.Options{})
		for _, words := range lines.Draw(t, "lines") {
			if g.Do(strings.Join(words, " ")) == "" || misplaced(g.State()) != world.Nowhere {
				t.Fatalf("%q has no reply, or misplaces something", words)
			}
		}
	})
}
