package solve

import (
	"slices"

	"adit/internal/relax"
	"adit/world"
	"adit/world/verb"
)

// A pursuit is what the present leg is trying to do.
type pursuit struct {
	began   int32        // the length of the trail when it began
	depth   int          // of needs within needs
	keeping []world.ID   // what those needs have in hand
	chain   []relax.Node // they themselves, as they were for the last deed
	ways    []relax.Node

	deed    relax.Node // the last one done
	hope    relax.Node // what that was to bring about
	purpose relax.Node // and what for, if it was not to last
	gap     uint       // how far off a number was before it
}

const mostDepth = 60

// achieve takes the next stretch toward a node, going by the last estimate. Next, if not nil, is the step that is to follow at once.
func (x *explorer) achieve(n relax.Node, next *needs) leg {
	p := &x.pursuit
	if p.depth > mostDepth || !x.outlook.Reached(n) {
		return stuck
	}
	need := x.needsOf(n)
	if next != nil {
		need.serve(next)
	}
	defer func(kept int) { p.depth, p.keeping = p.depth-1, p.keeping[:kept] }(len(p.keeping))
	p.chain, p.keeping, p.depth = append(p.chain[:p.depth], n), append(p.keeping, need.keep...), p.depth+1
	p.ways = append(p.ways[:p.depth-1], x.way(n))
	switch {
	case len(need.earlier) > 0:
		if at := slices.IndexFunc(need.earlier, x.isFetching); at >= 0 && x.percent(tune("fetch", 60)) {
			return x.achieve(need.earlier[at], nil).asPart()
		}
		return x.achieve(need.earlier[x.random.IntN(len(need.earlier))], nil).asPart()
	case len(need.lastly) > 0:
		return x.achieve(need.lastly[x.random.IntN(len(need.lastly))], &need).asPart()
	}
	if result := x.gather(&need); result != reached {
		return result
	}
	if result := x.goTo(need.site); result != reached {
		return result
	}
	for _, id := range need.lying {
		if x.state.Location(id) == x.world.Player && x.handle(verb.Drop, id) >= failed {
			return over
		}
	}
	if need.deed == nil {
		return reached
	}
	p.chain, p.ways = p.chain[:p.depth], p.ways[:p.depth]
	return x.bringAbout(n, &need)
}

func (x *explorer) goTo(site world.ID) leg {
	if site == world.Nowhere || site == x.state.Here() {
		return reached
	}
	if result := x.achieve(x.guide.Place(site), nil); result != reached || x.state.Here() == site {
		return result
	}
	return partway
}

// gather settles where a deed is to be done, and fetches one thing that lies elsewhere.
func (x *explorer) gather(need *needs) leg {
	if need.site == world.Nowhere && len(need.things) > 0 {
		need.site = x.state.Location(need.things[x.random.IntN(len(need.things))])
	}
	at := slices.IndexFunc(need.things, func(id world.ID) bool { return x.state.Location(id) != need.site })
	switch {
	case at < 0:
		return reached
	case x.handsFullOf(need.keep):
		return x.unload(need)
	}
	return x.achieve(x.guide.Holding(need.things[at]), nil).asPart()
}

func (x *explorer) isFetching(n relax.Node) bool {
	f := x.guide.Fact(n)
	return f != nil && f.Relation == relax.Held
}

// way returns the node by which the plan brings about a fact, or Never if that is just another fact.
func (x *explorer) way(n relax.Node) relax.Node {
	var buffer [1]relax.Node
	if x.guide.Fact(n) == nil {
		return relax.Never
	}
	for _, support := range x.outlook.Supports(buffer[:0], n) {
		if x.guide.Fact(support) == nil {
			return support
		}
	}
	return relax.Never
}
