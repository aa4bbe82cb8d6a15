package relax

import (
	"slices"

	"adit/world"
)

// Most things that a rule wants "here" can only ever be in one location, which
// tells where the player is. A first model finds those stations, for the next to use.

// stations returns, by ID, the one location where the player can meet each object, or Nowhere.
func (b *builder) stations(state *world.State) []world.ID {
	stations := make([]world.ID, b.world.Len()+1)
	if len(b.wildWrites[b.playerSlot.column]) > 0 {
		return stations
	}
	start := b.NewEstimate()
	start.From(state, true)
	for id := range b.world.All() {
		holders, known := b.holders(id)
		holders = slices.DeleteFunc(holders, func(holder world.ID) bool {
			return holder == world.Nowhere || b.world.Kind(holder) == world.Location && !start.Reached(b.places[holder])
		})
		if known && len(holders) == 1 && b.world.Kind(holders[0]) == world.Location && id != b.world.Player {
			stations[id] = holders[0]
		}
	}
	return stations
}

// holders lists all that an object can ever be directly in, if rules name each.
func (b *builder) holders(id world.ID) (holders []world.ID, known bool) {
	const mostSwapped = 8
	swapped := []slot{{b.playerSlot.column, id}}
	for i := 0; i < len(swapped); i++ {
		holders = append(holders, world.ID(swapped[i].column.Numbers[swapped[i].row]))
		for _, w := range b.writes[swapped[i]] {
			switch {
			case w.form == constant:
				holders = append(holders, world.ID(w.number))
			case w.form != copied || w.source == b.playerSlot || w.source.column != b.playerSlot.column || len(swapped) > mostSwapped:
				return nil, false
			case !slices.Contains(swapped, w.source):
				swapped = append(swapped, w.source)
			}
		}
	}
	slices.Sort(holders)
	return slices.Compact(holders), true
}
