package check

import (
	"slices"

	"adit/world"
	"adit/world/attr"
)

// A sighting is a thing and where it can be in view: one location, or carried.
type sighting struct{ id, site world.ID }

// The sites that are not locations.
const (
	carried world.ID = -1 - iota
	anySite
)

// sightings lists the things that are sure to be in play under their first
// names. The rest are left out, since rules often put one in place of another.
func (c *checker) sightings() (things []sighting) {
	var visit func(id, site world.ID)
	visit = func(id, site world.ID) {
		traits := c.world.Traits(id)
		if traits.Condition != nil || c.lost(id) {
			return
		}
		if id == c.world.Player || c.canHold(id) && !c.future.Vague {
			site = carried
		}
		if traits.Kind != world.Location && !traits.Exit && !c.isAssigned(id, attr.Description) {
			things = append(things, sighting{id, site})
		}
		if door := c.start.Object(id, attr.Door); door != world.Nowhere && c.world.Traits(door).Condition == nil && !c.isAssigned(door, attr.Description) {
			things = append(things, sighting{door, site})
		}
		for inner := range c.start.Contents(id) {
			visit(inner, site)
		}
	}
	for id := range c.world.All() {
		if c.world.Kind(id) == world.Location {
			visit(id, id)
		}
	}
	slices.SortStableFunc(things, func(a, b sighting) int { return int(a.id - b.id) })
	return things
}

// A spot is a name at a site.
type spot[Name comparable] struct {
	name Name
	site world.ID
}

// A crowd files things by name and site. Each spot keeps only two that differ:
// whatever differs from any thing there differs from one of those.
type crowd[Name comparable] map[spot[Name]][]world.ID

func (c crowd[Name]) add(name Name, thing sighting, differ func(a, b world.ID) bool) {
	for _, at := range []spot[Name]{{name, thing.site}, {name, anySite}} {
		if kept := c[at]; len(kept) == 0 || len(kept) == 1 && differ(kept[0], thing.id) {
			c[at] = append(kept, thing.id)
		}
	}
}

// meeting returns the things of a name that can be in view together with one at a site.
func (c crowd[Name]) meeting(name Name, site world.ID) []world.ID {
	if site == carried {
		return c[spot[Name]{name, anySite}]
	}
	return slices.Concat(c[spot[Name]{name, site}], c[spot[Name]{name, carried}])
}
