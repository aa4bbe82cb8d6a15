package check

import (
	"fmt"

	"adit/world"
	"adit/world/attr"
)

func (c *checker) checkPlaces() {
	entrances := map[world.ID]world.ID{} // for each place a passage to it, one that the player can come to if there is any
	for id := range c.world.All() {
		to := c.start.Object(id, attr.Destination)
		if c.lost(to) && c.start.Location(id) != to && (entrances[to] == world.Nowhere || c.lost(entrances[to])) {
			entrances[to] = id
		}
	}
	for id := range c.world.All() {
		if c.world.Kind(id) == world.Location && c.lost(id) {
			c.warn(c.world.ObjectPosition(id), fmt.Sprintf("place %s cannot be reached: %s", c.name(id), c.whyNoWayIn(entrances[id])))
			c.losses.explain(loss{object: id})
		}
	}
}

func (c *checker) whyNoWayIn(entrance world.ID) string {
	switch from := c.start.Location(entrance); {
	case entrance == world.Nowhere:
		return "no passage leads to it; add one or, if it is a thing, give it a location"
	case c.lost(from):
		return fmt.Sprintf("the way to it is from %s, which cannot be reached either; join them to the rest", c.name(from))
	}
	return fmt.Sprintf("the passage %s can never be taken; look at its door, its condition and the rules for go", c.name(entrance))
}
