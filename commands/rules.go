package commands

import (
	"fmt"

	"adit/world"
	"adit/world/rule"
	"adit/world/verb"
)

// maxReply is how many bytes rules may bring one reply up to.
const maxReply = 16 << 20

// runRules runs the rules of one phase of an action whose conditions hold:
// all of them, but only the first instead rule. It is not ok if one refuses.
func (g *Game) runRules(triggers []*world.Trigger, phase world.Event) (ran, ok bool) {
	status := g.state.Status()
	for _, t := range triggers {
		if t.Event != phase || g.state.Status() != status || !g.applies(t.Reaction) {
			continue
		}
		if ran = true; !g.run(t.Reaction) {
			return true, false
		}
		if phase == world.Instead {
			break
		}
	}
	return ran, true
}

// announce runs the rules for an event. One that refuses is taken back, and the others go on.
func (g *Game) announce(e world.Event, a world.Action) {
	base, outer := len(g.triggers), g.action
	g.action = a
	g.triggers = g.state.Triggers(g.triggers, e, &g.action)
	for _, t := range g.triggers[base:] {
		if g.state.Status() != world.Playing && e != world.Reply || !g.applies(t.Reaction) {
			continue
		}
		if start := g.checkpoint(); !g.run(t.Reaction) {
			g.rollback(start)
			g.out, g.eventful = append(g.out, g.refusal...), true
		}
	}
	g.triggers, g.action = g.triggers[:base], outer
}

func (g *Game) applies(r *world.Reaction) bool {
	holds := r.When == nil || g.state.Run(r.When)
	if g.options.Trace != nil {
		g.options.Trace(r, holds)
	}
	return holds
}

// run reports whether a rule ran without refusing.
func (g *Game) run(r *world.Reaction) bool {
	g.state.Run(r.Do)
	refused := g.refused
	g.refused = false
	return !refused
}

// stage is a Game as its rules see it.
type stage struct{ *Game }

func (s stage) Action() world.Action { return s.action }

func (s stage) Carry(b rule.Builtin, args rule.Args) bool {
	if len(s.out) > maxReply {
		s.state.Fail(fmt.Sprintf("this reply grows past %d MiB", maxReply>>20))
		return false
	}
	switch b {
	case rule.Say:
		s.write(args.Text, "\n")
	case rule.Write:
		s.write(args.Text, "")
	case rule.Look:
		s.describe()
	case rule.Inventory:
		s.endLine()
		s.inventory(world.Action{})
	case rule.Move:
		obstacle, holder := s.state.MustMove(world.ID(args.X), world.ID(args.Y), world.WithinCapacity)
		s.refused = obstacle == world.NoRoom && !s.refuseMove(world.ID(args.X), obstacle, holder)
	case rule.Perform:
		s.refused = !s.perform(world.Action{Verb: verb.Verb(args.X), Thing: world.ID(args.Y), Second: world.ID(args.Z)})
		return !s.refused && s.state.Status() == world.Playing
	case rule.Refuse:
		s.refused, s.refusal = true, s.refusal[:0]
		if !s.mute {
			s.refusal = append(append(s.refusal, args.Text...), '\n')
		}
	case rule.Free:
		s.free = true
	case rule.Save:
		s.saving = true
	default:
		s.end(world.Won+world.Status(b-rule.Win), args.Text)
		return false
	}
	return !s.refused
}

func (s stage) write(text, end string) {
	if !s.mute {
		s.out, s.eventful = append(append(s.out, text...), end...), true
	}
}

func (s stage) perform(a world.Action) bool {
	if a.Verb.IsReserved() {
		s.state.Fail("rules cannot " + s.world.Verbs[a.Verb].Name + " for the player")
		return true
	}
	return s.act(a)
}
