package solve

import (
	"slices"

	"adit/internal/relax"
	"adit/world"
	"adit/world/attr"
	"adit/world/verb"
)

// The relaxed model forgets that the player is in one place at a time and has
// only two hands. An errand puts that back: it fetches what a deed needs,
// makes room for it, walks to where the deed is done, and does it.

const (
	mostLegs  = 10 // of one errand, each ending in a fresh estimate
	mostDepth = 60 // of needs within needs
)

// leg is how far one stretch of an errand got.
type leg uint8

const (
	stuck   leg = iota // nothing more can be done toward the aim
	partway            // something was done, and the state must be estimated again
	reached
	over // the game has ended
)

// asPart is the outcome of a stretch that was only the first part of another.
func (l leg) asPart() leg {
	if l == reached {
		return partway
	}
	return l
}

// errand works toward a fact or a deed, and reports whether the excursion can go on.
func (x *explorer) errand(aim relax.Node) bool {
	for range mostLegs {
		if !x.estimate.Reached(aim) || x.estimate.Cost(aim) == 0 {
			break
		}
		before := len(x.pending)
		x.hoped = x.hoped[:0]
		result := x.achieve(aim, 0)
		if result == over || len(x.pending) != before && !x.arrive() {
			if len(x.hoped) > 0 {
				x.blame(x.hoped[len(x.hoped)-1].deed)
			}
			return false
		}
		if !x.learn() && x.random.IntN(100) < tune("quit", 70) || result != partway {
			break
		}
	}
	return true
}

// A hope is a deed that was done in order to bring about a fact.
type hope struct{ fact, deed relax.Node }

// learn makes the last deed dearer if it did not do what the model said, and reports whether it did.
func (x *explorer) learn() bool {
	if len(x.hoped) == 0 {
		return true
	}
	last := x.hoped[len(x.hoped)-1]
	if x.model.Fact(last.fact) != nil && (!x.estimate.Reached(last.fact) || x.estimate.Cost(last.fact) > 0) {
		x.blame(last.deed)
		x.foiled = true
		return false
	}
	x.distrust[last.deed] /= 2
	return true
}

func (x *explorer) blame(deed relax.Node) {
	x.distrust[deed] = min(x.distrust[deed]+int32(tune("blame", 2)), int32(tune("cap", 100)))
}

// needs is what one step of a relaxed plan asks for.
type needs struct {
	deed    *relax.Deed
	site    world.ID     // where it must be done, or Nowhere
	things  []world.ID   // what must be at hand there
	lying   []world.ID   // those of them that must not be held
	keep    []world.ID   // what must stay in the player's hands
	into    world.ID     // where the deed is to put its thing
	runs    int          // how often the deed's rule had run
	earlier []relax.Node // facts to bring about first
}

func (x *explorer) needsOf(n relax.Node) (need needs) {
	need.deed = x.model.Deed(n)
	if f := x.model.Fact(n); f != nil && f.Relation == relax.Is && x.isPlace(f.Column) {
		if kind := x.world.Kind(world.ID(f.Value)); kind == world.Item || kind == world.Person && world.ID(f.Value) != x.world.Player {
			need.into = world.ID(f.Value)
		}
	}
	var buffer [32]relax.Node
	for open, steps := x.estimate.Supports(buffer[:0], n), 0; len(open) > 0 && steps < 1000; steps++ {
		n, open = open[len(open)-1], open[:len(open)-1]
		if f := x.model.Fact(n); f != nil {
			x.addNeed(&need, n, f)
			continue
		}
		if d := x.model.Deed(n); d != nil && need.deed != nil && d != need.deed {
			need.earlier = append(need.earlier, n)
			continue
		} else if d != nil {
			need.deed = d
		}
		open = x.estimate.Supports(open, n)
	}
	if need.deed != nil && need.deed.Trigger != nil {
		need.runs = x.runs[need.deed.Trigger.Index]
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
	case inPlace && x.world.Kind(holder) == world.Location && x.estimate.Reached(x.model.Place(holder)) && x.comesToHand(n):
		if need.things = append(need.things, f.Object); f.Relation == relax.Here {
			need.lying = append(need.lying, f.Object)
		}
	case x.estimate.Cost(n) > 0:
		need.earlier = append(need.earlier, n)
	case f.Relation == relax.Held || f.Relation == relax.Is && f.Value == int32(x.world.Player):
		need.keep = append(need.keep, f.Object)
	case inPlace: // a door, or something in a container, that is here now
		need.site = x.state.Here()
	}
}

// comesToHand reports whether a fact about an object's place needs nothing but that the player go there.
func (x *explorer) comesToHand(n relax.Node) bool {
	place := x.model.Place(x.state.Location(x.model.Fact(n).Object))
	return x.estimate.Cost(n) >= x.estimate.Cost(place) && (x.estimate.Cost(n) == x.estimate.Cost(place) || x.world.Parser == world.TwoWord)
}

// achieve takes the next stretch toward a node, going by the last estimate.
func (x *explorer) achieve(n relax.Node, depth int) leg {
	if depth > mostDepth || !x.estimate.Reached(n) {
		return stuck
	}
	need := x.needsOf(n)
	if len(need.earlier) > 0 {
		return x.achieve(need.earlier[x.random.IntN(len(need.earlier))], depth+1).asPart()
	}
	if result := x.gather(&need, depth); result != reached {
		return result
	}
	if need.site != world.Nowhere && need.site != x.state.Here() {
		if result := x.achieve(x.model.Place(need.site), depth+1); result != reached {
			return result
		}
		if x.state.Here() != need.site {
			return partway
		}
	}
	for _, id := range need.lying {
		if x.state.Location(id) == x.world.Player && x.handle(verb.Drop, id) >= failed {
			return over
		}
	}
	result := x.perform(&need)
	if need.deed != nil && result != over {
		x.hoped = append(x.hoped, hope{n, need.deed.Node})
	} else if need.deed != nil {
		x.blame(need.deed.Node)
	}
	return result
}

// gather settles where a deed is to be done, and fetches one thing that lies elsewhere.
func (x *explorer) gather(need *needs, depth int) leg {
	portable := func(id world.ID) bool {
		return x.world.Kind(id) == world.Item && !x.state.Is(id, attr.Fixed) && !x.state.Is(id, attr.Scenery)
	}
	if need.site == world.Nowhere && len(need.things) > 0 {
		anchor := slices.IndexFunc(need.things, func(id world.ID) bool { return !portable(id) })
		if anchor < 0 {
			anchor = x.random.IntN(len(need.things))
		}
		need.site = x.state.Location(need.things[anchor])
	}
	for _, id := range need.things {
		at := x.state.Location(id)
		if at == need.site {
			continue
		}
		if held := x.model.Holding(id); held != relax.Never && x.estimate.Reached(held) {
			return x.achieve(held, depth+1).asPart()
		}
		return stuck
	}
	return reached
}

// handle gets or drops a thing.
func (x *explorer) handle(v verb.Verb, id world.ID) outcome {
	a := world.Action{Verb: v, Thing: id}
	if tags := x.world.Tags(id); x.world.Parser == world.TwoWord && len(tags) > 0 {
		a.Word = tags[0][0]
	}
	return x.do(a)
}

// perform does a deed whose needs have been met.
func (x *explorer) perform(need *needs) leg {
	d := need.deed
	switch {
	case d == nil:
		return reached
	case !d.Typed():
		return x.bide(need)
	}
	a, ok := x.fillIn(d)
	if need.into != world.Nowhere && d.Trigger == nil {
		a.Second, ok = need.into, true
	}
	if !ok {
		return stuck
	}
	if result := x.makeRoom(need, a); result != reached {
		return result
	}
	switch x.do(a) {
	case unchanged:
		return stuck
	case changed:
		return reached
	default:
		return over
	}
}

// makeRoom drops something if a deed would pick up more than the player can carry.
func (x *explorer) makeRoom(need *needs, a world.Action) leg {
	player := x.world.Player
	capacity := int64(x.state.Number(player, attr.Capacity))
	for range 4 {
		weight := x.state.Weight(a.Thing)
		if a.Verb != verb.Get && a.Verb != verb.Ask || need.deed.Trigger != nil {
			if weight = 0; need.deed.Gives {
				weight = 1
			}
		}
		if capacity < 0 || weight == 0 || x.state.Weight(player)+weight <= capacity {
			break
		}
		spare, best := world.Nowhere, -1
		for id := range x.state.Contents(player) {
			score := x.random.IntN(tune("keep", 12))
			if x.marks[x.model.Holding(id)] != x.plans {
				score += 10
			}
			if score > best && !slices.Contains(need.keep, id) && !x.state.Is(id, attr.Fixed) && x.state.Weight(id) > 0 {
				spare, best = id, score
			}
		}
		if spare == world.Nowhere {
			break
		}
		if x.handle(verb.Drop, spare) >= failed {
			return over
		}
	}
	return reached
}

// fillIn returns a command for a deed, choosing at random whatever the deed leaves open.
func (x *explorer) fillIn(d *relax.Deed) (world.Action, bool) {
	a, info := d.Action, &x.world.Verbs[d.Action.Verb]
	if words := x.repertory.words[d.Trigger]; len(words) > 0 {
		word := words[x.random.IntN(len(words))]
		a.Word, a.Typed = word.Word, word.Typed
	}
	open := info.Thing != verb.Unused && a.Thing == world.Nowhere && a.Word == "" ||
		info.Second != verb.Unused && a.Second == world.Nowhere && (d.Trigger != nil || info.Thing == verb.Held)
	if x.world.Parser == world.TwoWord || !open {
		return a, true
	}
	x.choices = slices.DeleteFunc(x.actions(x.choices[:0]), func(c world.Action) bool {
		return c.Verb != a.Verb || a.Thing != world.Nowhere && c.Thing != a.Thing || a.Second != world.Nowhere && c.Second != a.Second
	})
	if len(x.choices) == 0 {
		return a, false
	}
	return x.choices[x.random.IntN(len(x.choices))], true
}

// bide lets turns go by until a rule that needs no command has run.
func (x *explorer) bide(need *needs) leg {
	d := need.deed
	if d.Trigger.Event == world.Enter || len(x.repertory.idle) == 0 {
		return reached
	}
	for patience := 1 + x.random.IntN(1+x.random.IntN(tune("bide", 40))); patience > 0 && x.runs[d.Trigger.Index] == need.runs; patience-- {
		if x.do(x.repertory.idle[0]) >= failed {
			return over
		}
	}
	return reached
}
