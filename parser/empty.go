package parser

import (
	"slices"

	"adit/world"
	"adit/world/verb"
)

// emptying turns a command about a holder into one about all that is in it.
// What the player carries is tipped out, and from anything else they take it.
func (p *Parser) emptying(c Command) (Command, error) {
	holder := c.Thing
	if p.state.Conceals(holder) {
		return Command{}, &Error{Reason: Shut, Thing: holder}
	}
	c.Each = slices.DeleteFunc(slices.Clone(p.inScope()), func(id world.ID) bool {
		return p.state.Location(id) != holder || !p.state.Portable(id) || id == c.Second
	})
	if len(c.Each) == 0 || p.world.Kind(holder) != world.Item {
		return Command{}, &Error{Reason: NothingToEmpty, Thing: holder}
	}
	if c.Verb == verb.Get && p.state.Inside(holder, p.world.Player) && !p.world.Verbs[verb.Drop].Off {
		c.Verb = verb.Drop
	}
	c.Thing = c.Each[len(c.Each)-1]
	return c, nil
}
