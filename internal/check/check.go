// Package check finds the likely mistakes in a world that loads.
//
// Whatever it says can never happen is proved by package relax. It does not
// find everything: relax takes no account of what play uses up or shuts off.
package check

import (
	"fmt"

	"adit/internal/relax"
	"adit/world"
)

// A Report is the outcome of checking a world.
type Report struct {
	// Warnings are in file order. Each message starts with "warning: ".
	Warnings world.Problems
	// Partial is set if a rule was too long to follow, so that little could be proved impossible.
	Partial bool
}

// World checks a world, in time that grows no faster than the world.
func World(w *world.World) Report {
	c := &checker{world: w, start: w.NewState(1), future: relax.New(w, relax.Checking).NewEstimate()}
	c.future.From(c.start, true)
	c.indexAssignments()
	c.traceLosses()

	// Causes come before their effects, since each step passes over what an earlier one explains.
	c.checkPlaces()
	c.checkLocks()
	c.checkThings()
	c.checkRules()

	c.checkWin()
	c.checkReturns()
	c.checkNames()
	return Report{Warnings: c.warnings.Sorted(), Partial: c.future.Vague}
}

type checker struct {
	world    *world.World
	start    *world.State
	future   *relax.Estimate
	assigned map[slot]bool // what rules write, whether or not they can run
	losses   losses
	warnings world.Problems
}

func (c *checker) warn(at world.Position, message string) {
	c.warnings = append(c.warnings, world.Problem{Position: at, Message: "warning: " + message})
}

// name is an object's id, quoted.
func (c *checker) name(id world.ID) string { return fmt.Sprintf("%q", c.world.Traits(id).ID) }

// lost reports whether a location can never be entered, or anything else never seen.
func (c *checker) lost(id world.ID) bool {
	switch traits := c.world.Traits(id); {
	case id == world.Nowhere || id == c.world.Player:
		return false
	case traits.Kind == world.Location:
		return !c.future.Possible(c.future.Place(id))
	case traits.Exit: // the model does not follow these
		return c.lost(c.start.Location(id))
	}
	return !c.future.Possible(c.future.Sighting(id))
}

func (c *checker) canRun(r *world.Reaction) bool { return c.future.Possible(c.future.Rules[r.Index]) }

func (c *checker) canHold(id world.ID) bool { return c.future.Possible(c.future.Holding(id)) }
