package main

import (
	"fmt"
	"strings"
	"time"

	"adit/commands"
	"adit/internal/saves"
	"adit/internal/shelf"
)

var corridorMix = []string{"look", "get coin", "inventory", "examine coin", "drop coin", "get ruby", "north", "look", "south"}

// corridor is a world of about so many objects: rooms in a ring, each with two exits, a coin and a rule.
// All the coins share a tag, and all the rubies are out of sight.
func corridor(objects int) string {
	var table, rules strings.Builder
	rooms := objects / 5
	for i := range rooms {
		fmt.Fprintf(&table, "  r%d: {description: room %[1]d, exits: {north: r%d, south: r%d}}\n", i, (i+1)%rooms, (i+rooms-1)%rooms)
		fmt.Fprintf(&table, "  c%d: {description: coin number %[1]d, tags: [coin], location: r%[1]d}\n", i)
		fmt.Fprintf(&table, "  g%d: {description: ruby number %[1]d, tags: [ruby], location: r%d}\n", i, max(i, 4))
		fmt.Fprintf(&rules, "  - {after: get c%d, say: Clink.}\n", i)
	}
	return "objects:\n  player: {location: r0}\n" + table.String() + "rules:\n" + rules.String()
}

func (b *bench) scaling() {
	sizes := []int{100, 10_000, 100_000}
	names := []string{"a turn", "loading", "`adit check`", "`adit map`", "a save", "an autosave, after a move"}
	table := make([][]string, len(names))
	for _, size := range sizes {
		for i, took := range b.costs(b.file("corridor.yaml", corridor(size))) {
			table[i] = append(table[i], brief(took))
		}
	}
	heading("The size of the world", "objects", "100", "10,000", "100,000")
	for i, name := range names {
		row(append([]string{name}, table[i]...)...)
	}
}

func (b *bench) costs(file string) []time.Duration {
	const turns = 180_000
	w := must(shelf.Open(file))
	game, folder := commands.New(w, commands.Options{}), saves.For(w.ID)
	autosave := folder.Autosave()
	return []time.Duration{
		median(5, func() {
			for i := range turns {
				game.DoBytes(corridorMix[i%len(corridorMix)])
			}
		}) / turns,
		median(3, func() { run("", b.adit, file) }),
		median(3, func() { run("", b.adit, "check", file) }),
		median(3, func() { run("", b.adit, "map", file) }),
		median(9, func() { check(folder.Put("bench", game.Save())) }),
		median(9, func() { game.Do("north"); check(autosave.Write(game.Save())) }),
	}
}

// brief is a time to three figures.
func brief(d time.Duration) string {
	switch {
	case d < 100*time.Microsecond:
		return fmt.Sprintf("%.3g µs", d.Seconds()*1e6)
	case d < time.Second:
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}
