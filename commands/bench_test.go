package commands_test

import (
	"testing"

	"adit/commands"
	"adit/world"
	"adit/world/bundled"
)

func littleCave(b *testing.B) *world.World {
	w, err := bundled.Load(bundled.Default)
	if err != nil {
		b.Fatal(err)
	}
	return w
}

func BenchmarkTurn(b *testing.B) {
	g := commands.New(littleCave(b), commands.Options{})
	mix := []string{"look", "get silver", "inventory", "examine silver", "drop silver", "go entrance", "look", "go out"}
	for i := 0; b.Loop(); i++ {
		g.DoBytes(mix[i%len(mix)])
	}
}

func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		commands.New(littleCave(b), commands.Options{}).Do("look")
	}
}
