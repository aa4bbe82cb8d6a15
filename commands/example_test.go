package commands_test

import (
	"fmt"
	"log"

	"adit/commands"
	"adit/world"
)

func Example() {
	w, err := world.Load("shed.yaml", []byte(`
title: The Shed
objects:
  player: {description: yourself, location: shed}
  shed: {description: a shed}
  rake: {description: a rake, location: shed}
`))
	if err != nil {
		log.Fatal(err)
	}
	game := commands.New(w, commands.Options{})
	fmt.Println(game.Opening())
	fmt.Println(game.Do("pick the rake up"))
	fmt.Println(game.View().Inventory)
	// Output:
	// Welcome to The Shed.
	// You are in a shed.
	// You see:
	// a rake
	// You pick up the rake.
	// [a rake]
}

// A save goes on in a later version of its world.
func ExampleResume() {
	edition := func(description string) *world.World {
		w, err := world.New(world.Table{Title: "The Shed", Objects: []world.Object{
			{ID: "player", Location: "shed"},
			{ID: "shed", Description: "a shed"},
			{ID: "rake", Description: description, Location: "shed"},
		}})
		if err != nil {
			log.Fatal(err)
		}
		return w
	}
	game := commands.New(edition("a rake"), commands.Options{})
	game.Do("take rake")

	game, err := commands.Resume(edition("a rusty rake"), commands.Options{}, game.Save())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Do("drop it"))
	// Output: You drop the rusty rake.
}
