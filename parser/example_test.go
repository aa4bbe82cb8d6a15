package parser_test

import (
	"errors"
	"fmt"
	"log"

	"adit/parser"
	"adit/world"
)

func Example() {
	w, err := world.New(world.Table{Objects: []world.Object{
		{ID: "player", Location: "shed"},
		{ID: "shed"},
		{ID: "red", Description: "a red pot", Location: "shed"},
		{ID: "blue", Description: "a blue pot", Location: "shed"},
	}})
	if err != nil {
		log.Fatal(err)
	}
	state := w.NewState(0)
	p := parser.New(state)
	for _, line := range []string{"pick up the pot", "blue, then look at it", "tkae red"} {
		for p.Feed(line); p.More(); {
			command, err := p.Next()
			if question, ok := errors.AsType[*parser.Question](err); ok {
				fmt.Println("which of", len(question.Choices))
			} else if failure, ok := errors.AsType[*parser.Error](err); ok {
				fmt.Println(failure.Text, "may be", failure.Suggestion)
			} else {
				fmt.Println(w.Verbs[command.Verb].Name, state.The(command.Thing))
			}
		}
	}
	// Output:
	// which of 2
	// get the blue pot
	// examine the blue pot
	// tkae may be take
}
