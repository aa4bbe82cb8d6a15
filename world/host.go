package world

import (
	"fmt"
	"slices"

	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
)

// A Stage is the game around a State: what knows the command and prints the reply.
type Stage interface {
	// Action is the action that rules are now running for.
	Action() Action
	// Carry out one of the builtins from [rule.Say] on, other than [rule.Swap].
	// The result says whether the rule may go on.
	Carry(b rule.Builtin, args rule.Args) bool
}

// Run runs a rule's code or a condition, and returns the condition's value.
// After a fault nothing runs until [State.TakeFault] is called.
func (s *State) Run(code *rule.Code) bool { return s.machine.Run(code) }

// Fail stops the rule that called the [Stage], with a fault that names its place.
func (s *State) Fail(message string) { s.machine.Fail(message) }

// Faulted reports whether there is a fault to take.
func (s *State) Faulted() bool { return s.machine.Faulted() }

// TakeFault returns and forgets what went wrong in rule code, or nil.
func (s *State) TakeFault() error {
	fault := s.machine.TakeFault()
	if fault == nil {
		return nil
	}
	return Problem{Position: s.world.CodePosition(fault.Pos), Message: fault.Message}
}

// Watch has f told of each builtin that rule code calls. It may be nil.
func (s *State) Watch(f func(*rule.Node)) { s.machine.Watch = f }

// MustMove is [State.Move] for rules, where only a full holder is no fault.
func (s *State) MustMove(id, to ID, limits Limits) (Obstacle, ID) {
	obstacle, holder := s.Move(id, to, limits)
	switch obstacle {
	case Immovable:
		s.Fail(s.world.whyImmovable(id, to))
	case Loop:
		s.Fail(fmt.Sprintf("moving %s to %s would put it inside itself", s.world.rows[id].ID, s.world.rows[to].ID))
	default:
	}
	return obstacle, holder
}

// host is a State as its rule machine sees it.
type host struct{ *State }

func (h host) Invoke(b rule.Builtin, args rule.Args) rule.Value {
	x, y := ID(args.X), ID(args.Y)
	switch b {
	case rule.Thing:
		return rule.Value{Number: int(h.Stage.Action().Thing)}
	case rule.Second:
		return rule.Value{Number: int(h.Stage.Action().Second)}
	case rule.Word:
		return rule.Value{Text: h.Stage.Action().Word}
	case rule.Typed:
		return rule.Value{Text: h.Stage.Action().Typed}
	case rule.The:
		return rule.Value{Text: h.The(x)}
	case rule.Random:
		if args.Y < args.X {
			h.Fail("there is nothing to choose from: the range or the class is empty")
			return rule.Value{}
		}
		return rule.Value{Number: int(int64(args.X) + h.roll(int64(args.Y)-int64(args.X)+1))}
	case rule.Swap:
		xAt, yAt := h.Location(x), h.Location(y)
		h.MustMove(x, yAt, BeyondCapacity)
		h.MustMove(y, xAt, BeyondCapacity)
	default:
		if b < rule.Say {
			return rule.Value{Number: rule.Bit(h.answer(b, x, y))}
		}
		if !h.Stage.Carry(b, args) {
			h.machine.Halt()
		}
	}
	return rule.Value{}
}

// answer works out the builtins that are true or false.
func (h host) answer(b rule.Builtin, x, y ID) bool {
	switch b {
	case rule.Held:
		return h.Inside(x, h.world.Player)
	case rule.Near:
		return h.Inside(x, h.Here())
	case rule.Sees:
		return h.Distance(x).CanSee()
	case rule.Touches:
		return h.Distance(x).CanTouch()
	case rule.Inside:
		return h.Inside(x, y)
	case rule.InPlay:
		placed := h.Location(x) != Nowhere || h.world.Kind(x) == Location || h.world.Kind(x) == Door
		return placed && !h.Dead(x) && h.Present(x)
	case rule.Fits:
		obstacle, _ := h.CheckMove(x, y, WithinCapacity)
		return obstacle == Clear
	case rule.Chance:
		return h.chance(int(x))
	default:
		return h.Lit()
	}
}

func (h host) Assign(c *flat.Column, row int, v rule.Value) {
	switch cell := c.Cell(row); {
	case cell == 0:
		h.Fail("nowhere has no " + c.Name + " to change")
	case c == h.world.columns[attr.Location]:
		h.MustMove(ID(row), ID(v.Number), BeyondCapacity)
	case c == h.world.columns[attr.Destination] && (h.world.Kind(ID(row)) != Passage || h.world.Kind(ID(v.Number)) != Location):
		h.Fail("only a passage has a destination, and it must be a location")
	case c.Type == flat.Text:
		h.setText(cell, v.Text)
	case v.Number > 0 && v.Number == h.machine.Number(c, row) && slices.Contains(h.world.Timers, c):
		h.touch(cell) // so that it starts afresh, as it would from any other value
	default:
		h.set(cell, int32(v.Number))
	}
}

func (h host) Contents(holder int) (rows []int) {
	for id := range h.State.Contents(ID(holder)) {
		if h.Present(id) {
			rows = append(rows, int(id))
		}
	}
	return rows
}
