package check

import (
	"fmt"

	"adit/internal/relax"
	"adit/world"
	"adit/world/attr"
)

func (c *checker) checkLocks() {
	unlocks, opens := c.canBecome(attr.Locked, 0), c.canBecome(attr.Open, 1)
	for id := range c.world.All() {
		if !c.start.Is(id, attr.Locked) || !c.start.Closed(id) || c.lost(id) {
			continue
		}
		if unlocks(id) || opens(id) { // a rule may open a thing and leave its lock alone
			continue
		}
		column, why := c.whyLocked(id)
		c.warn(c.world.ObjectPosition(id, column), fmt.Sprintf("%s can never be unlocked: %s", c.name(id), why))
		c.losses.explain(loss{slot: slot{c.world.Column(attr.Locked), id}})
		c.losses.explain(loss{slot: slot{c.world.Column(attr.Open), id}})
		c.losses.explain(loss{object: id})
	}
}

// whyLocked returns the column at fault, and what is wrong with it.
func (c *checker) whyLocked(lock world.ID) (column, why string) {
	switch key := c.start.Object(lock, attr.Key); {
	case key == world.Nowhere:
		return "locked", "it has no key and no rule that can run unlocks it; give it a key, or add a rule"
	case c.start.Inside(key, lock):
		return "key", fmt.Sprintf("its key %s is locked inside it; put the key somewhere else", c.name(key))
	case !c.canHold(key) || !c.future.Possible(c.future.Touching(key)):
		return "key", fmt.Sprintf("its key %s can never be held; put the key where the player can take it first", c.name(key))
	}
	return "locked", "the verb unlock never works on it; look at off and at the rules for unlock"
}

// canBecome returns a test of whether an object's attribute might ever have a value.
func (c *checker) canBecome(a attr.Attribute, value int32) func(world.ID) bool {
	nodes := map[world.ID]relax.Node{}
	for n, f := range c.future.Facts {
		if f.Relation == relax.Is && f.Column == c.world.Column(a) && f.Value == value {
			nodes[f.Object] = n
		}
	}
	return func(id world.ID) bool {
		if n, modelled := nodes[id]; modelled {
			return c.future.Possible(n)
		}
		return c.isAssigned(id, a) // the model leaves out facts that nothing depends on
	}
}
