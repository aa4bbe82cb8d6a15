package world_test

import (
	"fmt"
	"log"

	"adit/world"
)

func ExampleNew() {
	w, err := world.New(world.Table{Title: "The Shed", Objects: []world.Object{
		{ID: "player", Location: "shed", Capacity: new(10)},
		{ID: "shed", Description: "a shed"},
		{ID: "rake", Description: "a rake", Location: "shed", Weight: 2},
		{ID: "mower", Description: "a mower", Location: "shed", Weight: 30},
	}})
	if err != nil {
		log.Fatal(err)
	}
	s := w.NewState(0)
	for _, id := range []world.ID{w.Find("rake"), w.Find("mower")} {
		obstacle, _ := s.Move(id, w.Player, world.WithinCapacity)
		fmt.Println(s.The(id), "fits:", obstacle == world.Clear)
	}
	// Output:
	// the rake fits: true
	// the mower fits: false
}

// Every mistake is reported at once.
func ExampleLoad() {
	_, err := world.Load("shed.yaml", []byte(`objects:
  player: {location: shde}
  shed: {descripton: a shed}
`))
	fmt.Println(err)
	// Output:
	// shed.yaml:2:22: no object has the id "shde"; did you mean "shed"?
	// shed.yaml:3:10: unknown column "descripton"; did you mean "description"?
}
