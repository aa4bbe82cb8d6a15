package solve

import (
	"slices"

	"adit/internal/relax"
	"adit/world"
)

// A trail is a state that an explorer has reached, and the way there.
type trail struct {
	parent   *trail
	strides  []stride // from the parent
	length   int32    // from the start
	snapshot snapshot
	known    nodeSet // the facts that have held at some time on the way
	needed   nodeSet // the nodes of its relaxed plan

	level   level
	wear    int32 // what the way has cost in turns, gambles and time on the clocks
	lost    int32 // how many facts it has put out of reach for good
	gambles int32 // how often it has led into danger
	danger  bool  // it is in danger now

	tries  int32 // how often the search has gone on from here
	tidied bool  // it has no idle strides that tidy could find
}

// since returns the strides that a trail takes after so many from the start of the game.
func (t *trail) since(length int32) []stride {
	strides := make([]stride, t.length-length)
	for ; t != nil && t.length > length; t = t.parent {
		own := t.strides[max(0, len(t.strides)-int(t.length-length)):]
		copy(strides[int(t.length-length)-len(own):], own)
	}
	return strides
}

// before returns the last trail on the way that is at least so many strides shorter, or else the first.
func (t *trail) before(strides int32) *trail {
	for end := t.length; t.parent != nil && end-t.length < strides; {
		t = t.parent
	}
	return t
}

// upTo returns the first trail on the way by which some facts have all held. They must have by the end.
func (t *trail) upTo(facts []relax.Node) *trail {
	for t.parent != nil && !slices.ContainsFunc(facts, func(n relax.Node) bool { return !t.parent.known.has(n) }) {
		t = t.parent
	}
	return t
}

func actionsOf(strides []stride) []world.Action {
	actions := make([]world.Action, len(strides))
	for i, s := range strides {
		actions[i] = s.action
	}
	return actions
}

// isNearer orders trails by how soon they seem to win.
func isNearer(t, other *trail) bool {
	return t.level < other.level || t.level == other.level && t.wear < other.wear
}

// isPlainer orders trails by how little they have spent and spoilt.
func isPlainer(t, other *trail) bool {
	const turnsPerLoss = 10
	return t.wear+t.lost*turnsPerLoss < other.wear+other.lost*turnsPerLoss
}
