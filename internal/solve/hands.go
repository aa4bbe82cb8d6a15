package solve

import (
	"math"
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/verb"
)

// handling is the action of getting or dropping a thing.
func (s *space) handling(v verb.Verb, id world.ID) world.Action {
	a := world.Action{Verb: v, Thing: id}
	if tags := s.world.Tags(id); s.world.Parser == world.TwoWord && len(tags) > 0 {
		a.Word = tags[0][0]
	}
	return a
}

func (x *explorer) handle(v verb.Verb, id world.ID) outcome { return x.do(x.handling(v, id)) }

// canTake reports whether the player could carry so much more.
func (s *space) canTake(weight int64) bool {
	capacity := int64(s.state.Number(s.world.Player, attr.Capacity))
	return capacity < 0 || weight == 0 || s.state.Weight(s.world.Player)+weight <= capacity
}

// makeRoom drops things if an action would pick up more than the player can carry. It reports whether the game goes on.
func (x *explorer) makeRoom(need *needs, a world.Action) bool {
	const mostDrops = 4
	var weight int64
	switch {
	case need.deed.Trigger == nil && (a.Verb == verb.Get || a.Verb == verb.Ask):
		weight = x.state.Weight(a.Thing)
	case need.deed.Gives:
		weight = 1
	}
	for drops := 0; drops < mostDrops && !x.canTake(weight); drops++ {
		spare := x.leastMissed(need.keep)
		if spare == world.Nowhere {
			break
		}
		if x.handle(verb.Drop, spare) >= failed {
			return false
		}
	}
	return true
}

// leastMissed returns what the player can best do without, or Nowhere. It finds out by trying each.
func (x *explorer) leastMissed(keep []world.ID) (spare world.ID) {
	const noise, perDeed = 12, 10
	lowest := math.MaxInt
	for _, id := range slices.Collect(x.state.Contents(x.world.Player)) {
		if !x.state.Portable(id) || x.state.Weight(id) == 0 || slices.Contains(keep, id) {
			continue
		}
		start := x.state.Mark()
		dropped := x.tryTyping(x.handling(verb.Drop, id)) == changed && x.state.Location(id) != x.world.Player
		deeds, hopeful := x.deedsLeft()
		x.state.Rollback(start)
		loss := perDeed*int(deeds) + x.random.IntN(noise)
		if slices.Contains(x.pursuit.keeping, id) {
			loss += perDeed
		}
		if dropped && hopeful && loss < lowest {
			spare, lowest = id, loss
		}
	}
	return spare
}

// handsFullOf reports whether the player can take no more without letting go of some things, or of what the plan needs.
func (x *explorer) handsFullOf(things []world.ID) bool {
	if len(things) == 0 || x.canTake(1) {
		return false
	}
	for id := range x.state.Contents(x.world.Player) {
		if x.state.Portable(id) && !slices.Contains(things, id) && !x.outlook.needed.has(x.guide.Holding(id)) {
			return false
		}
	}
	return true
}

// unload leaves one thing where it will be needed, so that another can be fetched.
func (x *explorer) unload(need *needs) leg {
	if result := x.goTo(need.site); result != reached {
		return result
	}
	if x.handle(verb.Drop, need.keep[x.random.IntN(len(need.keep))]) >= failed {
		return over
	}
	return partway
}
