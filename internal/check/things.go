package check

import (
	"fmt"

	"adit/world"
	"adit/world/attr"
)

func (c *checker) checkThings() {
	var missing []world.ID
	for id := range c.world.All() {
		if c.lost(id) && !c.losses.explained[loss{object: id}] && !c.lost(c.start.Location(id)) {
			missing = append(missing, id)
		}
	}
	for _, id := range missing {
		c.warn(c.world.ObjectPosition(id), fmt.Sprintf("%s can never appear: %s", c.name(id), c.whyUnseen(id)))
		c.losses.explain(loss{object: id})
	}
}

func (c *checker) whyUnseen(id world.ID) string {
	holder := c.start.Location(id)
	switch {
	case holder == world.Nowhere && c.world.Kind(id) == world.Door:
		return "no passage that the player can find has this door; name it as the door of one"
	case holder == world.Nowhere && !c.isAssigned(id, attr.Location):
		return "it starts nowhere and no rule moves it; give it a location, or bring it in with a rule"
	case holder == world.Nowhere:
		return "it starts nowhere and no rule that can run brings it into view; mend the rule that moves it"
	case c.world.Traits(id).Condition != nil:
		return "its condition never holds while the player is there; mend the condition, or add a rule that meets it"
	}
	return fmt.Sprintf("it is in %s, which can never be opened; allow that, or move it", c.name(holder))
}
