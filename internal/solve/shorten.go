package solve

import (
	"context"
	"math/rand/v2"
	"slices"

	"adit/world"
)

// A shortener edits a winning walkthrough at random: it drops steps or moves
// them, walks anew between those that are left, and keeps what still wins.
type shortener struct {
	*space
	random *rand.Rand
	steps  []step
	ways   map[world.ID][]way // from each location
	routes map[[2]world.ID][]way
}

// A step is an action, where it is taken, and the state before it.
type step struct {
	action world.Action
	site   world.ID
	walks  bool // it does nothing that matters but take the player elsewhere
	before snapshot
}

type way struct {
	action world.Action
	to     world.ID
	ruled  bool // by a rule, and so perhaps only at times
}

func newShortener(s *space, random *rand.Rand, actions []world.Action) *shortener {
	h := &shortener{space: s, random: random, ways: map[world.ID][]way{}, routes: map[[2]world.ID][]way{}}
	h.record(0, actions)
	return h
}

// shorten returns a walkthrough that is no longer than the one given. It
// stops when so many edits in a row have brought nothing.
func (h *shortener) shorten(ctx context.Context, patience int) (actions []world.Action) {
	for futile := 0; futile < patience && len(h.steps) > 1 && ctx.Err() == nil; futile++ {
		from, edited := h.edit()
		if tail := h.replay(from, edited); tail != nil {
			if from+len(tail) < len(h.steps) {
				futile = 0
			}
			h.record(from, tail)
		}
	}
	for _, s := range h.steps {
		actions = append(actions, s.action)
	}
	return actions
}

// record makes some actions the walkthrough from one step on, and learns the map from them.
func (h *shortener) record(from int, actions []world.Action) {
	var start snapshot
	if from < len(h.steps) {
		start = h.steps[from].before
	}
	h.load(start)
	h.steps = h.steps[:from]
	for _, a := range actions {
		s := step{action: a, site: h.state.Here(), before: h.snapshot()}
		for passage := range h.state.Passages(s.site) {
			h.learn(s.site, way{action: h.walking(passage), to: h.destination(passage)})
		}
		if h.try(a); h.state.Here() != s.site {
			s.walks = h.world.Kind(a.Thing) == world.Passage
			h.learn(s.site, way{a, h.state.Here(), !s.walks})
		}
		h.steps = append(h.steps, s)
	}
}

// edit returns a changed copy of the steps from some point on.
func (h *shortener) edit() (from int, edited []step) {
	last := len(h.steps) - 1
	from = h.random.IntN(last)
	count := 1 + h.random.IntN(1+h.random.IntN(1+h.random.IntN(last-from)))
	if h.random.IntN(2) == 0 {
		count = 1 + h.random.IntN(min(3, last-from))
	}
	to := from + count
	// The walking on either side goes too, and is worked out afresh.
	for from > 0 && h.steps[from-1].walks {
		from--
	}
	for to < last && h.steps[to].walks {
		to++
	}
	cut, rest := slices.DeleteFunc(slices.Clone(h.steps[from:to]), func(s step) bool { return s.walks }), slices.Clone(h.steps[to:])
	switch kind := h.random.IntN(10); {
	case len(cut) == 0 || kind < 3:
		return from, rest
	case kind < 5: // and the next step about the same thing, as a drop goes with a get
		if i := slices.IndexFunc(rest[:len(rest)-1], func(s step) bool { return sameSubject(s.action, cut[0].action) }); i >= 0 {
			rest = withoutStep(rest, i)
		}
		return from, append(cut[1:], rest...)
	}
	// Do them on another visit to the same place, or else wherever the player happens to be.
	all := slices.Concat(h.steps[:from], rest)
	at, anywhere := h.random.IntN(len(all)), h.random.IntN(4) == 0
	for tries := 0; tries < 50 && !anywhere && all[at].site != cut[0].site; tries++ {
		at = h.random.IntN(len(all))
	}
	if anywhere && len(cut) == 1 {
		cut[0].site = all[at].site
	}
	return min(from, at), slices.Insert(all, at, cut...)[min(from, at):]
}

func sameSubject(a, b world.Action) bool { return a.Thing == b.Thing && a.Word == b.Word }

func withoutStep(steps []step, i int) []step {
	from, to := i, i+1
	for from > 0 && steps[from-1].walks {
		from--
	}
	for to < len(steps)-1 && steps[to].walks {
		to++
	}
	return slices.Delete(steps, from, to)
}

// replay plays steps from a point of the walkthrough, and returns their
// actions if they win in no more turns than it does.
func (h *shortener) replay(from int, steps []step) (actions []world.Action) {
	h.load(h.steps[from].before)
	limit, result := len(h.steps)-from, changed
	do := func(a world.Action) bool {
		if a, ok := h.typeable(a); ok {
			if result = h.try(a); result != unchanged {
				actions = append(actions, a)
			}
		}
		return result < failed && len(actions) < limit
	}
	for _, s := range steps {
		if h.state.Here() != s.site && !h.walkTo(s.site, do) || !do(s.action) {
			break
		}
	}
	if result != succeeded {
		return nil
	}
	return actions
}
