package parser

import (
	"fmt"

	"adit/world"
)

// A Command is an action to carry out, perhaps on several things.
type Command struct {
	world.Action
	// Each, if it is not nil, lists the objects to do the action to in turn.
	// It is valid until the next call to the parser.
	Each []world.ID
}

// Reason is why a command was not understood.
type Reason uint8

// The reasons, with what [Error.Text] then holds.
const (
	Blank            Reason = iota
	TooLong                 // longer than [MaxLine]
	UnknownVerb             // the word
	UnknownWord             // the word
	BadSentence             // a pattern that would do
	NotHere                 // the noun phrase
	TooFar                  // nothing: Thing was seen in the next location
	UnknownPlace            // the word
	NoWayThere              // the noun phrase, which names a location
	NoReferent              // the pronoun
	TooMany                 // nothing: the verb takes one thing
	NothingForAll           // the verb
	TooFew                  // nothing: there are fewer than the number typed
	NothingToRepeat         // nothing
	NothingToCorrect        // nothing
	Order                   // nothing: Thing was told to do something
	Shut                    // nothing: Thing is closed, so "all" from it is unknown
	Absent                  // nothing: Thing has a proper name, and is not in sight
	Dark                    // nothing: the noun is not to be found without a light
	NothingToEmpty          // nothing: Thing holds nothing that could be taken out
)

// An Error is a command that was not understood.
type Error struct {
	Reason     Reason
	Text       string
	Thing      world.ID
	Suggestion string // a likely spelling, never of something unseen

	token    int      // the word that oops would replace, counted from 1; or 0
	nextDoor world.ID // the neighbouring location where what was named is, if the player has seen it
}

func (e *Error) Error() string {
	return fmt.Sprintf("not understood (reason %d): %q", e.Reason, e.Text)
}

// Want is what a Question asks for.
type Want uint8

// The things that a question may ask for.
const (
	Which Want = iota // one of the Choices
	What
	Whom
	Where
)

// A Question is a command that needs more from the player. The next line may
// answer it, or be another command.
type Question struct {
	Want    Want
	Choices []world.ID // for Which
	Text    string     // otherwise, the command so far, as in "put the egg in"

	token  int    // for Which, where the noun phrase starts
	joiner string // otherwise, the words that go before the answer
}

func (q *Question) Error() string { return fmt.Sprintf("incomplete command %q %v", q.Text, q.Choices) }
