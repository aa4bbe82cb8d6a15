package solve

import (
	"cmp"
	"slices"

	"adit/internal/relax"
	"adit/world"
	"adit/world/verb"
)

// A pursuit is what the present leg is trying to do.
type pursuit struct {
	began   int32        // the length of the trail then
	chain   []relax.Node // needs within needs
	keeping []world.ID   // what those have in hand

	deed    relax.Node // the last one done
	hope    relax.Node // what that was to bring about
	purpose relax.Node // and what for, if it was not to last
	gap     uint       // how far off a number was before it
}

const mostDepth = 60

// achieve takes the next stretch toward a node, going by the last estimate. Next, if not nil, is the step that is to follow at once.
func (x *explorer) achieve(n relax.Node, next *needs) leg {
	p := &x.pursuit
	if len(p.chain) > mostDepth || !x.outlook.Reached(n) {
		return stuck
	}
	need := x.needsOf(n)
	if next != nil {
		need.serve(next)
	}
	defer func(chain []relax.Node, keeping []world.ID) { p.chain, p.keeping = chain, keeping }(p.chain, p.keeping)
	p.chain, p.keeping = append(p.chain, n), append(p.keeping, need.keep...)
	switch {
	case len(need.earlier) > 0:
		return x.achieve(x.firstOf(need.earlier), nil).asPart()
	case len(need.lastly) > 0:
		return x.achieve(x.firstOf(need.lastly), &need).asPart()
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
	return x.bringAbout(n, &need)
}

// firstOf picks the need to see to first. That is mostly the hardest, since the way to it may undo the others.
func (x *explorer) firstOf(needs []relax.Node) relax.Node {
	if x.percent(20) {
		return needs[x.random.IntN(len(needs))]
	}
	return slices.MaxFunc(needs, func(a, b relax.Node) int { return cmp.Compare(x.outlook.Cost(a), x.outlook.Cost(b)) })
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
