package main

import (
	"fmt"
	"os/exec"
	"strings"
	"time"

	"adit/commands"
	"adit/internal/shelf"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var (
	caveMix   = []string{"look", "get silver", "inventory", "examine silver", "drop silver", "go entrance", "look", "go out"}
	adventMix = []string{"look", "get lamp", "inventory", "examine lamp", "drop lamp", "go out", "look", "go in"}
	scottMix  = []string{"look", "inventory", "east", "get all", "drop all", "west"}
)

func (b *bench) throughput() {
	const lines, runs = 500_000, 3
	heading("Commands a second", "interface", "commands a second", "times Open Adventure")
	peer := 0.0
	report := func(name string, lines int, work func()) float64 {
		rate, ratio := float64(lines)/median(runs, work).Seconds(), ""
		if peer > 0 {
			ratio = fmt.Sprintf("%.1f", rate/peer)
		}
		row(name, message.NewPrinter(language.English).Sprint(int(rate/1000)*1000), ratio)
		return rate
	}
	if b.advent != "" {
		input := b.file("advent", "n\nin\n"+script(adventMix, lines/5))
		peer = report("Open Adventure, piped", lines/5, func() { run(input, b.advent) })
	}
	input := b.file("cave", script(caveMix, lines))
	report("piped", lines, func() { run(input, b.adit) })
	report("`--json`", lines, func() { run(input, b.adit, "--json") })

	record := exec.Command(b.adit)
	record.Stdin = strings.NewReader(script(caveMix, lines/5))
	transcript := b.file("cave.txt", string(must(record.Output())))
	report("`adit test`", lines/5, func() { run("", b.adit, "test", "little-cave", transcript) })

	game := commands.New(must(shelf.Open("little-cave")), commands.Options{})
	report("Go, `Game.Do`", lines, func() {
		for i := range lines {
			game.Do(caveMix[i%len(caveMix)])
		}
	})
	if b.scott != "" {
		input := b.file("scott", script(scottMix, lines/5))
		report("the Scott Adams game, piped", lines/5, func() { run(input, b.adit, b.scott) })
	}
}

func (b *bench) starting() {
	const runs = 101
	heading("Starting", "program, with no input", "ms", "times Open Adventure")
	var peer time.Duration
	report := func(name, program string, args ...string) time.Duration {
		took, ratio := median(runs, func() { run("", program, args...) }), ""
		if peer > 0 {
			ratio = fmt.Sprintf("%.1f", took.Seconds()/peer.Seconds())
		}
		row(name, fmt.Sprintf("%.1f", took.Seconds()*1000), ratio)
		return took
	}
	if b.advent != "" {
		peer = report("Open Adventure", b.advent)
	}
	for _, name := range []string{"little-cave", "arrowfall", "depth-charge"} {
		report("`adit "+name+"`", b.adit, name)
	}
	if b.scott != "" {
		report("the Scott Adams game", b.adit, b.scott)
		report("`adit import` of it", b.adit, "import", b.scott)
	}
}
