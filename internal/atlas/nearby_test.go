package atlas_test

import (
	"fmt"
	"strings"
	"testing"

	"adit/commands"
	"adit/internal/atlas"
	"adit/world"
	"adit/world/attr"

	"github.com/google/go-cmp/cmp"
	"github.com/rivo/uniseg"
)

func TestNearby(t *testing.T) {
	const legend = "\n\nNorth is up. @ is you, and ? is a way that you have not explored."
	for _, c := range []struct{ name, rooms, walk, want string }{
		{"unvisited places have no name", `
  hall: {exits: {north: secret, east: secret, up: secret}}
  secret: {}`, "look", `
   ?
[@ hall]-?` + legend + `
From here, up: ?`},
		{"two-way, one-way and diagonal", `
  hall: {exits: {east: barn}}
  barn: {exits: {south: sty, west: hall}}
  sty: {exits: {northwest: hall}}`, "e. s. nw", `
[@ hall]---[barn]
         \   v
           [sty ]` + legend},
		{"off the compass", `
  hall: {exits: {up: loft}}
  loft: {}
  pole: {description: a pole, location: loft, destination: hall}`, "u. go pole", `
[@ hall]` + legend + `
From here, up: loft`},
		{"a passage with only a name", `
  hall: {exits: {up: loft}}
  loft: {}
  pole: {description: a pole, location: loft, destination: hall}`, "u", `
[@ loft]` + legend + `
From here, by a pole: hall`},
		{"placed by the way back", `
  hall: {exits: {in: barn}}
  barn: {exits: {south: hall}}`, "in. s", `
[ barn ]
   |
[@ hall]` + legend},
		{"no room on the grid", `
  hall: {exits: {east: barn, north: hall}}
  barn: {exits: {west: sty}}
  sty: {exits: {up: hall}}`, "e. w. u", `
[@ hall]-->[barn]` + legend + `
From here, north: hall
From barn, west: sty`},
		{"the dark hides a place and its ways", `
  hall: {exits: {east: cellar}}
  cellar: {dark: true, exits: {west: hall}}`, "e", `
[@ somewhere dark]` + legend},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := commands.New(load(t, "objects:\n  player: {location: hall}"+c.rooms), commands.Options{})
			g.Do(c.walk)
			if diff := cmp.Diff(c.want, "\n"+atlas.Nearby(g.State())); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// exploredTorus is a square of places that wraps round, all visited, with long names in wide letters.
func exploredTorus(tb testing.TB, side int) *world.State {
	tb.Helper()
	room := func(x, y int) string { return fmt.Sprintf("r%d_%d", (x+side)%side, (y+side)%side) }
	table := world.Table{Objects: []world.Object{{ID: "player", Location: room(0, 0)}}}
	for i := range side * side {
		x, y := i%side, i/side
		table.Objects = append(table.Objects, world.Object{
			ID: room(x, y), Description: room(x, y) + strings.Repeat(" 洞窟", 20),
			Exits: map[string]world.Exit{
				"north": {To: room(x, y-1)}, "south": {To: room(x, y+1)}, "east": {To: room(x+1, y)}, "west": {To: room(x-1, y)}, "up": {To: room(x+3, y)},
			},
		})
	}
	w, err := world.New(table)
	if err != nil {
		tb.Fatal(err)
	}
	s := w.NewState(1)
	for id := range w.All() {
		s.Set(id, attr.Visited, true)
		s.Set(id, attr.Seen, true)
	}
	return s
}

func TestNearbyFitsTheScreen(t *testing.T) {
	drawing := atlas.Nearby(exploredTorus(t, 12))
	for line := range strings.SplitSeq(drawing, "\n") {
		if uniseg.StringWidth(line) > 78 {
			t.Errorf("too wide: %s", line)
		}
	}
	if places, lines := strings.Count(drawing, "["), strings.Count(drawing, "\n")+1; places != 35 || lines != 30 {
		t.Errorf("got %d places in %d lines, want 35 in 30:\n%s", places, lines, drawing)
	}
}

func BenchmarkNearby(b *testing.B) {
	for _, side := range []int{12, 130} {
		s := exploredTorus(b, side)
		b.Run(fmt.Sprint(s.World().Len()), func(b *testing.B) {
			for b.Loop() {
				atlas.Nearby(s)
			}
		})
	}
}
