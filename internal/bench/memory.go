package main

import (
	"fmt"
	"runtime"

	"adit/commands"
	"adit/internal/shelf"
)

func (*bench) memory() {
	heading("Memory", "commands played", "live heap, KiB")
	game, played := commands.New(must(shelf.Open("little-cave")), commands.Options{}), 0
	for _, mark := range []int{100_000, 1_000_000, 10_000_000} {
		for ; played < mark; played++ {
			game.Do(caveMix[played%len(caveMix)])
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		row(fmt.Sprint(mark), fmt.Sprint(stats.HeapAlloc>>10))
	}
	runtime.KeepAlive(game)
}
