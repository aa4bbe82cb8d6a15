// Package scott translates a game in the Scott Adams format into a world file.
//
// There is no second interpreter: the result is an ordinary world for the
// two-word parser, and behaves as the game does under ScottFree 1.14.
package scott

import "slices"

// A game is the contents of a file, as numbers and texts.
type game struct {
	carryLimit, startRoom   int
	treasures, treasureRoom int
	wordLength, lightTime   int
	lines                   []line
	verbs, nouns            []string // a leading * marks a synonym of the word before
	rooms                   []room
	messages                []string
	items                   []item
}

// A line is one row of the game's action table.
type line struct {
	verb, noun int // verb 0 runs every turn, with a chance of noun percent
	conditions []step
	effects    []step
	comment    string
}

// A step is a condition or an effect, with its parameters.
type step struct {
	code int
	args [2]int
}

type room struct {
	exits [6]int // north, south, east, west, up, down; 0 is none
	text  string // a leading * means that it is a whole sentence
}

type item struct {
	text string // a leading * marks a treasure
	word string // what get and drop know it by, if anything
	room int
}

// Numbers that have a fixed meaning in every game.
const (
	goVerb, getVerb, dropVerb = 1, 10, 18
	lampItem                  = 9
	darkFlag, lampOutFlag     = 15, 16
	flagCount                 = 32
	carried                   = 255 // as an item's room
)

// The conditions.
const (
	parameter = iota
	ifHeld
	ifHere
	ifNear
	ifInRoom
	ifNotHere
	ifNotHeld
	ifNotInRoom
	ifFlag
	ifNotFlag
	ifLaden
	ifEmptyHanded
	ifNotNear
	ifInPlay
	ifNotInPlay
	ifCounterAtMost
	ifCounterAbove
	ifUnmoved
	ifMoved
	ifCounterIs
)

// The effects. Those below the first, and from lateMessages on, print a message.
const (
	doGet = iota + 52
	doDrop
	doGoto
	doRemove
	doDark
	doLight
	doSetFlag
	doRemoveToo
	doClearFlag
	doDie
	doPut
	doEnd
	doLook
	doScore
	doInventory
	doSetFlag0
	doClearFlag0
	doRefill
	doClearScreen
	doSave
	doSwap
	doContinue
	doTake
	doPutWith
	doLookToo
	doCountDown
	doPrintCounter
	doSetCounter
	doSwapRoom
	doSwapCounter
	doAdd
	doSubtract
	doEcho
	doEchoLine
	doNewLine
	doSwapRoomN
	doPause
	doPicture

	lateMessages = 102
)

// signature says what each parameter of an effect is: an item, a room or a number.
func signature(effect int) string {
	switch effect {
	case doGet, doDrop, doRemove, doRemoveToo, doTake:
		return "i"
	case doGoto:
		return "r"
	case doPut:
		return "in" // a room that does not exist is only out of the way
	case doSwap, doPutWith:
		return "ii"
	case doSetFlag, doClearFlag, doSetCounter, doSwapCounter, doAdd, doSubtract, doSwapRoomN, doPicture:
		return "n"
	}
	return ""
}

// message returns the number of the message that an effect prints, if it prints one.
func message(effect int) (number int, ok bool) {
	if effect >= lateMessages {
		return effect - 50, true
	}
	return effect, effect < doGet
}

func testsItem(condition int) bool {
	switch condition {
	case ifHeld, ifHere, ifNear, ifNotHere, ifNotHeld, ifNotNear, ifInPlay, ifNotInPlay, ifUnmoved, ifMoved:
		return true
	}
	return false
}

// continues reports whether a line only carries on from the one above it.
func (l *line) continues() bool { return l.verb == 0 && l.noun == 0 }

// has reports whether the line has any of these effects.
func (l *line) has(codes ...int) bool {
	return slices.ContainsFunc(l.effects, func(e step) bool { return slices.Contains(codes, e.code) })
}
