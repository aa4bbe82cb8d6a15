package atlas

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adit/world"
	"adit/world/attr"
)

// These bound a player's map, and so its cost.
const (
	screenWidth = 78
	reachAcross = 2 // places drawn to the east and to the west
	reachAlong  = 3 // and to the north and to the south
	mostWays    = 32
	mostNotes   = 12
)

const legend = "North is up. @ is you, and ? is a way that you have not explored."

// Nearby draws the visited places round the player, and lists beneath them the
// ways that a grid cannot show. It tells only of passages that the player has seen.
func Nearby(s *world.State) string {
	k := &sketch{state: s, grid: grid{}, spots: map[world.ID]point{}}
	k.put(s.Here(), point{})
	for i := 0; i < len(k.drawn); i++ {
		for _, passage := range k.knownWays(k.drawn[i]) {
			k.follow(passage)
		}
	}
	lines := append(k.grid.lines(), "", legend)
	for _, note := range k.notes[:min(len(k.notes), mostNotes)] {
		lines = append(lines, clip(note, screenWidth))
	}
	if len(k.notes) > mostNotes {
		lines = append(lines, "There are more ways than these.")
	}
	return strings.Join(lines, "\n")
}

// A sketch is a player's map in the making.
type sketch struct {
	state *world.State
	grid  grid
	spots map[world.ID]point
	drawn []world.ID // nearest first
	notes []string
}

func (k *sketch) put(place world.ID, at point) {
	_, name := world.Definite(k.name(place))
	if name = strings.TrimPrefix(name, "the "); place == k.state.Here() {
		name = "@ " + name
	}
	k.grid[at] = &cell{name: name}
	k.spots[place], k.drawn = at, append(k.drawn, place)
}

func (k *sketch) name(place world.ID) string {
	if !k.state.Knows(place) && (place != k.state.Here() || !k.state.Lit()) {
		return "somewhere dark"
	}
	return strings.Join(fold(k.state.Description(place)), " ")
}

func (k *sketch) knownWays(from world.ID) (ways []world.ID) {
	for passage := range k.state.Passages(from) {
		if !k.state.Is(passage, attr.Seen) {
			continue
		}
		if ways = append(ways, passage); len(ways) == mostWays {
			break
		}
	}
	return ways
}

// follow draws a passage and the place beyond it, or else makes a note of it.
func (k *sketch) follow(passage world.ID) {
	from, to := k.state.Location(passage), k.state.Object(passage, attr.Destination)
	step, known := k.step(passage), to == k.state.Here() || k.state.Is(to, attr.Visited)
	if step == (point{}) && known {
		step = k.stepAgainst(to, from)
	}
	gap := k.spots[from].plus(step)
	beyond := gap.plus(step)
	spot, isDrawn := k.spots[to]
	switch {
	case step == point{} && known:
		k.note(passage, k.name(to))
	case step == point{}:
		k.note(passage, "?")
	case !known:
		k.grid.gap(gap).unexplored = step
	case isDrawn && spot == beyond:
		k.grid.join(gap, step)
	case isDrawn || k.grid[beyond] != nil:
		k.note(passage, k.name(to))
	case max(beyond.x, -beyond.x) > 2*reachAcross || max(beyond.y, -beyond.y) > 2*reachAlong:
		k.grid.join(gap, step, step.reversed()) // a plain line, running off the edge
	default:
		k.put(to, beyond)
		k.grid.join(gap, step)
	}
}

// step is where a passage leads on the grid. It is zero for one with no compass direction.
func (k *sketch) step(passage world.ID) point {
	return steps[k.state.World().Traits(passage).Directions.First()]
}

// stepAgainst is the opposite of a known compass step between two places, or zero.
// It lets "in" be drawn as north when the way back is south.
func (k *sketch) stepAgainst(from, to world.ID) point {
	for _, passage := range k.knownWays(from) {
		if step := k.step(passage); step != (point{}) && k.state.Object(passage, attr.Destination) == to {
			return step.reversed()
		}
	}
	return point{}
}

func (k *sketch) note(passage world.ID, destination string) {
	const longest = 26
	directions := strings.Join(slices.Collect(k.state.World().Traits(passage).Directions.Names()), " or ")
	way := cmp.Or(directions, "by "+strings.Join(fold(k.state.Description(passage)), " "))
	from := "here"
	if place := k.state.Location(passage); place != k.state.Here() {
		from = k.name(place)
	}
	k.notes = append(k.notes, fmt.Sprintf("From %s, %s: %s", clip(from, longest), clip(way, longest), destination))
}
