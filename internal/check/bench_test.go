package check_test

import (
	"fmt"
	"testing"

	"adit/internal/check"
	"adit/world"
)

// corridor is a world of about so many objects: a row of rooms, each with a coin that shares its name with all the others.
func corridor(b *testing.B, objects int) *world.World {
	b.Helper()
	table := world.Table{Objects: []world.Object{{ID: "player", Location: "room0"}}}
	rooms := objects / 4
	room := func(i int) string { return fmt.Sprint("room", (i+rooms)%rooms) }
	for i := range rooms {
		table.Objects = append(table.Objects,
			world.Object{ID: room(i), Exits: map[string]world.Exit{"east": {To: room(i + 1)}, "west": {To: room(i - 1)}}},
			world.Object{ID: fmt.Sprint("coin", i), Description: "a coin", Tags: []string{"coin"}, Location: room(i), Weight: i})
	}
	w, err := world.New(table)
	if err != nil {
		b.Fatal(err)
	}
	return w
}

func BenchmarkWorld(b *testing.B) {
	for _, objects := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(objects), func(b *testing.B) {
			w := corridor(b, objects)
			for b.Loop() {
				if got := check.World(w).Warnings; len(got) != 1 {
					b.Fatalf("got %d warnings, want 1", len(got))
				}
			}
		})
	}
}
