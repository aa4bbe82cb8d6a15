package solve

import (
	"context"
	"slices"

	"adit/world"
)

// A survey is a breadth-first walk over every state that can be reached. It
// finds the shortest wins of small worlds, and is what proves that there is none.
type survey struct {
	*space
	anyLuck bool // every outcome of the dice is tried, in place of those of the seed
	prune   bool // hopeless states are marked, and not explored
	graph   bool // edges are kept, and a win does not end the survey

	states           []surveyed
	index            map[snapshot]int32
	queue, postponed []int32 // the states still to explore
	explored         int
	edges            []edge
	bytes, memory    int   // used, and allowed
	win              int32 // the first winning state, or 0
	gaps             bool  // some outcome of the dice was not tried

	actionList []world.Action
	actionIDs  map[world.Action]int32
	luck       odometer
}

type surveyed struct {
	snapshot snapshot
	parent   int32
	action   int32
	won      bool
	explored bool
	hopeless bool
	idles    bool // a turn can go by and change nothing
}

type edge struct{ from, to, action int32 }

// surveyMemory bounds the memory of one survey, roughly.
const surveyMemory = 400 << 20

func newSurvey(s *space) *survey {
	start := s.snapshot()
	return &survey{space: s, memory: surveyMemory, queue: []int32{0}, states: []surveyed{{snapshot: start}}, index: map[snapshot]int32{start: 0}, actionIDs: map[world.Action]int32{}}
}

// exhausted reports whether every state has been explored.
func (v *survey) exhausted() bool { return len(v.queue)+len(v.postponed) == 0 }

// complete reports whether all that a player could do has been tried.
func (v *survey) complete() bool { return v.exhausted() && !v.gaps && !v.relevance.typing }

// run explores until there is nothing left, a win is found, or time or memory is used up. It can be called again.
func (v *survey) run(ctx context.Context) {
	if v.anyLuck {
		v.state.SetLuck(v.luck.pick)
		defer v.state.SetLuck(nil)
	}
	var actions []world.Action
	for !v.exhausted() && (v.win == 0 || v.graph) && v.bytes < v.memory && ctx.Err() == nil {
		if len(v.queue) == 0 {
			v.queue, v.postponed = v.postponed, nil
		}
		from := v.queue[0]
		state := &v.states[from]
		if v.queue = v.queue[1:]; state.explored || state.won {
			continue
		}
		state.explored = true
		v.explored++
		if v.load(state.snapshot); v.prune && v.hopeless() {
			state.hopeless = true
			continue
		}
		actions = v.actions(actions[:0])
		for _, a := range actions {
			v.tryEveryWay(from, a)
		}
	}
}

// mostOutcomes is how many ways the dice may fall in one turn, for all to be tried.
const mostOutcomes = 4096

func (v *survey) tryEveryWay(from int32, a world.Action) {
	start := v.state.Mark()
	v.luck.reset()
	for outcomes := 1; ; outcomes++ {
		if result := v.try(a); result == changed || result == succeeded {
			v.add(from, a, result == succeeded)
		}
		v.state.Rollback(start)
		if !v.luck.advance() {
			return
		}
		if outcomes == mostOutcomes {
			v.gaps = true
			return
		}
	}
}

// add notes the present state as following from another, and returns its index.
func (v *survey) add(from int32, a world.Action, won bool) int32 {
	to, known := v.win, v.win != 0
	if !won {
		to, known = v.index[snapshot(v.encode())]
	}
	if known && (!v.graph || to == from) {
		v.states[from].idles = v.states[from].idles || to == from
		return to
	}
	action, listed := v.actionIDs[a]
	if !listed {
		action = int32(len(v.actionList))
		v.actionList, v.actionIDs[a] = append(v.actionList, a), action
	}
	if !known {
		state := surveyed{parent: from, action: action, won: won}
		if to = int32(len(v.states)); won {
			v.win = to
		} else {
			state.snapshot = snapshot(v.buffer)
			v.index[state.snapshot] = to
		}
		v.states, v.queue, v.bytes = append(v.states, state), append(v.queue, to), v.bytes+len(state.snapshot)+128
	}
	if v.graph {
		v.edges, v.bytes = append(v.edges, edge{from, to, action}), v.bytes+32
	}
	return to
}

// path returns the actions that first led to a state.
func (v *survey) path(to int32) (actions []world.Action) {
	for ; to != 0; to = v.states[to].parent {
		actions = append(actions, v.actionList[v.states[to].action])
	}
	slices.Reverse(actions)
	return actions
}

// An odometer runs through every way that the dice of one turn can fall.
type odometer struct {
	picks, sizes []int
	at           int
}

func (o *odometer) reset() { o.picks, o.sizes, o.at = o.picks[:0], o.sizes[:0], 0 }

func (o *odometer) pick(outcomes int) int {
	if o.at == len(o.picks) {
		o.picks, o.sizes = append(o.picks, 0), append(o.sizes, outcomes)
	}
	o.at++
	return o.picks[o.at-1] % outcomes
}

// advance moves to the next way, and reports whether there is one.
func (o *odometer) advance() bool {
	for last := len(o.picks) - 1; last >= 0; last-- {
		if o.picks[last]++; o.picks[last] < o.sizes[last] {
			o.picks, o.sizes, o.at = o.picks[:last+1], o.sizes[:last+1], 0
			return true
		}
	}
	return false
}
