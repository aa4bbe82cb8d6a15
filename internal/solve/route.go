package solve

import (
	"slices"

	"adit/world"
)

func (h *shortener) walkTo(site world.ID, do func(world.Action) bool) bool {
	for _, w := range h.route(h.state.Here(), site) {
		if !do(w.action) || h.state.Here() != w.to {
			return false
		}
	}
	return h.state.Here() == site
}

// route returns the shortest known way between two locations, or nil.
func (h *shortener) route(from, to world.ID) []way {
	if route, known := h.routes[[2]world.ID{from, to}]; known && h.random.IntN(8) != 0 {
		return route
	}
	// Now and then a way by a rule is left out, in case it is shut at this point of the game.
	routes, doubtful := map[world.ID][]way{from: {}}, h.random.IntN(2) == 0
	for queue := []world.ID{from}; len(queue) > 0 && routes[to] == nil; queue = queue[1:] {
		for _, w := range h.ways[queue[0]] {
			if routes[w.to] == nil && (!w.ruled || !doubtful || h.random.IntN(2) == 0) {
				routes[w.to], queue = append(slices.Clip(routes[queue[0]]), w), append(queue, w.to)
			}
		}
	}
	if !doubtful {
		h.routes[[2]world.ID{from, to}] = routes[to]
	}
	return routes[to]
}

func (h *shortener) learn(from world.ID, w way) {
	if !slices.ContainsFunc(h.ways[from], func(known way) bool { return known.to == w.to && known.ruled == w.ruled }) {
		h.ways[from] = append(h.ways[from], w)
		clear(h.routes)
	}
}
