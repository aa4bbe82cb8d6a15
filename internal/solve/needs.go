package solve

import (
	"cmp"
	"slices"

	"adit/internal/relax"
	"adit/world"
)

// needs is what one step of a relaxed plan asks for.
type needs struct {
	deed    *relax.Deed
	purpose relax.Node   // what the step is for
	site    world.ID     // where it must be done, or Nowhere
	things  []world.ID   // what must be at hand there
	lying   []world.ID   // those of them that must not be held
	keep    []world.ID   // what must stay in the player's hands
	into    world.ID     // where the deed is to put its thing
	runs    int          // how often the deed's rule had run
	earlier []relax.Node // facts to bring about first
	lastly  []relax.Node // those that do not last, and so wait until all else is ready
}

// mostSupports bounds the nodes that are read for one step.
const mostSupports = 1000

func (x *explorer) needsOf(n relax.Node) (need needs) {
	need.deed, need.purpose = x.guide.Deed(n), n
	if f := x.guide.Fact(n); f != nil && f.Relation == relax.Is && x.isPlace(f.Column) {
		if kind := x.world.Kind(world.ID(f.Value)); kind == world.Item || kind == world.Person && world.ID(f.Value) != x.world.Player {
			need.into = world.ID(f.Value)
		}
	}
	var buffer [32]relax.Node
	for open, read := x.outlook.Supports(buffer[:0], n), 0; len(open) > 0 && read < mostSupports; read++ {
		n, open = open[len(open)-1], open[:len(open)-1]
		switch f, d := x.guide.Fact(n), x.guide.Deed(n); {
		case f != nil:
			x.addNeed(&need, n, f)
		case d != nil && need.deed != nil && d != need.deed:
			need.earlier = append(need.earlier, n)
		default:
			need.deed, open = cmp.Or(d, need.deed), x.outlook.Supports(open, n)
		}
	}
	if need.deed != nil {
		for _, lesson := range x.experience.lessons[need.deed.Node] {
			if x.outlook.Reached(lesson) && !slices.Contains(x.pursuit.chain, lesson) && x.percent(90) {
				x.addNeed(&need, lesson, x.guide.Fact(lesson))
			}
		}
	}
	if need.deed != nil && need.deed.Trigger != nil {
		need.runs = x.runs[need.deed.Trigger.Index]
	}
	if fixed := slices.IndexFunc(need.things, func(id world.ID) bool { return !x.state.Portable(id) }); fixed >= 0 && need.site == world.Nowhere {
		need.site = x.state.Location(need.things[fixed])
	}
	return need
}

func (x *explorer) addNeed(need *needs, n relax.Node, f *relax.Fact) {
	holder := x.state.Location(f.Object)
	inPlace := f.Relation == relax.Here || f.Relation == relax.Seen || f.Relation == relax.Touched
	switch {
	case x.isPosition(f):
		need.site = world.ID(f.Value)
	case inPlace && holder == x.world.Player:
		if need.keep = append(need.keep, f.Object); f.Relation == relax.Here {
			need.lying = append(need.lying, f.Object)
		}
	case inPlace && x.world.Kind(holder) == world.Location && x.liesWaiting(n, holder):
		if need.things = append(need.things, f.Object); f.Relation == relax.Here {
			need.lying = append(need.lying, f.Object)
		}
	case x.outlook.Cost(n) > 0 && f.Fleeting && x.percent(90):
		need.lastly = append(need.lastly, n)
	case x.outlook.Cost(n) > 0:
		need.earlier = append(need.earlier, n)
	case f.Relation == relax.Held || f.Relation == relax.Is && f.Value == int32(x.world.Player):
		need.keep = append(need.keep, f.Object)
	case inPlace: // a door, or something in a container, that is here now
		need.site = x.state.Here()
	}
}

// liesWaiting reports whether a fact about something in a location needs nothing but that the player go there.
func (x *explorer) liesWaiting(n relax.Node, location world.ID) bool {
	o, place := x.outlook, x.guide.Place(location)
	return o.Reached(place) && (o.Cost(n) == o.Cost(place) || o.Cost(n) > o.Cost(place) && x.world.Parser == world.TwoWord)
}

// serve adds the needs of the step that must follow at once, if both can be done in one place.
func (n *needs) serve(next *needs) {
	if n.purpose = next.purpose; n.site == next.site || n.site == world.Nowhere || next.site == world.Nowhere {
		n.site = cmp.Or(n.site, next.site)
		n.things, n.lying, n.keep = append(n.things, next.things...), append(n.lying, next.lying...), append(n.keep, next.keep...)
	}
}
