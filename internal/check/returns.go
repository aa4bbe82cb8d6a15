package check

import (
	"fmt"

	"adit/world"
	"adit/world/attr"
)

// A route is a passage whose far end no rule changes.
type route struct{ passage, from, to world.ID }

// A bearing is a direction from a place.
type bearing struct {
	from      world.ID
	direction world.Direction
}

// A wrongTurn is a route, and the one in the opposite direction that does not lead back.
type wrongTurn struct {
	out, back route
	direction world.Direction
}

func (c *checker) checkReturns() {
	routes, joined := c.routes(), map[[2]world.ID]bool{}
	for _, r := range routes {
		joined[[2]world.ID{r.from, r.to}] = true
	}
	// A way back in any direction will do, since passages may bend.
	hasWayBack := func(r route) bool { return joined[[2]world.ID{r.to, r.from}] }
	turns, suspect := c.wrongTurns(routes, hasWayBack), map[route]bool{}
	for _, t := range turns {
		suspect[t.back] = true
	}
	reported := map[route]bool{}
	for _, t := range turns {
		// One wrong destination also puts the sound passages at its far end under suspicion.
		if reported[t.back] || suspect[t.out] && hasWayBack(t.back) {
			continue
		}
		reported[t.back] = true
		from, to := c.name(t.out.from), c.name(t.out.to)
		c.warn(c.world.ObjectPosition(t.back.passage, "destination"), fmt.Sprintf(
			"%v from %s leads to %s, but %v from there leads to %s; lead it back to %s, or change a direction",
			t.direction, from, to, t.direction.Opposite(), c.name(t.back.to), from))
	}
}

func (c *checker) routes() (routes []route) {
	for id := range c.world.All() {
		r := route{id, c.start.Location(id), c.start.Object(id, attr.Destination)}
		if c.world.Kind(id) == world.Passage && r.from != world.Nowhere && !c.isAssigned(id, attr.Destination) {
			routes = append(routes, r)
		}
	}
	return routes
}

func (c *checker) wrongTurns(routes []route, hasWayBack func(route) bool) (turns []wrongTurn) {
	toward := make(map[bearing]route, len(routes))
	for _, r := range routes {
		for _, d := range c.directions(r.passage) {
			if _, taken := toward[bearing{r.from, d}]; !taken {
				toward[bearing{r.from, d}] = r
			}
		}
	}
	for _, out := range routes {
		for _, d := range c.directions(out.passage) {
			if back, found := toward[bearing{out.to, d.Opposite()}]; found && !hasWayBack(out) {
				turns = append(turns, wrongTurn{out, back, d})
			}
		}
	}
	return turns
}

func (c *checker) directions(passage world.ID) (list []world.Direction) {
	for d := world.North; d <= world.Out; d++ {
		if c.world.Traits(passage).Directions.Has(d) {
			list = append(list, d)
		}
	}
	return list
}
