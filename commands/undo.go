package commands

import (
	"slices"

	"adit/parser"
	"adit/world"
	"adit/world/flat"
	"adit/world/message"
)

// UndoLimit is the least number of turns that can be undone.
const UndoLimit = 2000

// An undoStep is how things stood when a remembered turn began.
type undoStep struct {
	start    world.Mark
	pronouns parser.Pronouns
}

// keepForUndo makes one step of all that has changed since a mark.
func (g *Game) keepForUndo(start world.Mark) {
	if g.state.Mark() == start {
		return
	}
	if len(g.undo) == 2*UndoLimit {
		g.undo = slices.Delete(g.undo, 0, UndoLimit)
		g.state.Forget(g.undo[0].start)
	}
	g.undo = append(g.undo, undoStep{start, g.pronouns})
}

func (g *Game) undoTurn() bool {
	last := len(g.undo) - 1
	if last < 0 {
		g.say(message.NothingToUndo, about{})
		return false
	}
	g.state.Rollback(g.undo[last].start)
	g.parser.Pronouns = g.undo[last].pronouns
	g.undo, g.ending, g.justEnded = g.undo[:last], "", false
	g.say(message.Undone, about{})
	g.glance()
	return true
}

// Undoable is how many times undo would now succeed.
func (g *Game) Undoable() int { return len(g.undo) }

// Earlier returns the state that so many undos, up to [Game.Undoable], would bring back.
func (g *Game) Earlier(undos int) flat.Memory {
	if undos == 0 {
		return g.state.Memory().Clone()
	}
	return g.state.MemoryAt(g.undo[len(g.undo)-undos].start)
}
