package world

import (
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
)

// A State is one game's place in a World. It is not safe for concurrent use.
type State struct {
	// Stage carries out what rules ask that is more than a change of state.
	// Without one, only conditions can run.
	Stage Stage

	world   *World
	machine rule.Machine // holds the flat memory; all else is derived or history
	links   []link
	journal journal
	luck    func(outcomes int) int
}

// Status says whether a game goes on.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	Won
	Lost
	Ended // over, and neither won nor lost as far as is known
)

var statusNames = []string{"playing", "won", "lost", "ended"}

func (s Status) String() string { return statusNames[s] }

// NewState returns the state in which a game starts. The seed decides all its dice.
func (w *World) NewState(seed uint64) *State {
	s := &State{world: w, links: make([]link, len(w.rows))}
	s.machine.Memory, s.machine.Host = w.start.Clone(), host{s}
	for id := range w.All() {
		s.link(id, s.Location(id))
	}
	s.setDice(seed)
	s.Forget(s.Mark())
	return s
}

// World is the table that the state belongs to.
func (s *State) World() *World { return s.world }

// Location is what holds an object.
func (s *State) Location(id ID) ID { return ID(s.machine.Numbers[id]) }

// Here is the location that the player is in.
func (s *State) Here() ID { return s.Location(s.world.Player) }

// Number returns a numeric attribute.
func (s *State) Number(id ID, a attr.Attribute) int {
	return s.machine.Number(s.world.columns[a], int(id))
}

// Is returns an attribute that is true or false.
func (s *State) Is(id ID, a attr.Attribute) bool { return s.Number(id, a) != 0 }

// Object returns an attribute that names an object.
func (s *State) Object(id ID, a attr.Attribute) ID { return ID(s.Number(id, a)) }

// Text returns an attribute that is text.
func (s *State) Text(id ID, a attr.Attribute) string {
	return s.machine.Text(s.world.columns[a], int(id))
}

// Description is how an object is listed.
func (s *State) Description(id ID) string { return s.Text(id, attr.Description) }

// Names returns what an object answers to, which follows any change to its description.
func (s *State) Names(id ID) *Names {
	if s.world.columns[attr.Description].Cell(int(id)) == 0 {
		return &s.world.rows[id].names
	}
	return s.presentNames(id)
}

func (s *State) presentNames(id ID) *Names {
	names, description := &s.world.rows[id].names, s.Description(id)
	if description == s.world.columns[attr.Description].Texts[id] {
		return names
	}
	return new(newNames(nameWords(description), names.Tags))
}

// SetNumber changes a numeric attribute. An attribute that the object was not
// made with, such as the health of a stone, stays as it is. To change a
// location, use [State.Move].
func (s *State) SetNumber(id ID, a attr.Attribute, value int) {
	if cell := s.world.columns[a].Cell(int(id)); cell != 0 && a != attr.Location {
		s.set(cell, int32(value))
	}
}

// Set is [State.SetNumber] for an attribute that is true or false.
func (s *State) Set(id ID, a attr.Attribute, value bool) { s.SetNumber(id, a, rule.Bit(value)) }

// See notes that the player has seen an object.
func (s *State) See(id ID) {
	if cell := s.world.rows[id].seen; cell != 0 && s.machine.Numbers[cell] == 0 {
		s.set(int(cell), 1)
	}
}

// Var returns a variable that is not text.
func (s *State) Var(c *flat.Column) int { return s.machine.Number(c, 0) }

// SetVar changes a variable that is not text.
func (s *State) SetVar(c *flat.Column, value int) { s.set(c.Cell(0), int32(value)) }

// Turn is the number of turns taken.
func (s *State) Turn() int { return s.Var(s.world.vars[turnVar]) }

// CountTurn adds one to the number of turns taken.
func (s *State) CountTurn() { s.SetVar(s.world.vars[turnVar], s.Turn()+1) }

// Score is the player's score.
func (s *State) Score() int { return s.Var(s.world.vars[scoreVar]) }

// AddScore changes the score.
func (s *State) AddScore(points int) {
	if sum, ok := rule.Calculate(rule.Add, s.Score(), points); ok {
		s.SetVar(s.world.vars[scoreVar], sum)
	}
}

// Status says whether the game goes on.
func (s *State) Status() Status { return Status(s.machine.Numbers[s.world.statusCell]) }

// SetStatus ends the game.
func (s *State) SetStatus(status Status) { s.SetVar(s.world.vars[statusVar], int(status)) }
