package solve

import (
	"slices"

	"adit/world"
)

// A stride is an action and the location in which it was taken.
type stride struct {
	action world.Action
	site   world.ID
}

// A position is how far an excursion has come, apart from the game's own state.
type position struct {
	at      *trail   // the last state on the way that an archive kept
	pending []stride // taken since
	known   nodeSet  // the facts that have held at some time on the way
	gambles int32    // how often the way has led into danger
	danger  bool     // it is in danger now
	outlook *outlook
}

func (p *position) length() int32 { return p.at.length + int32(len(p.pending)) }

// since returns the strides taken after so many from the start of the game.
func (p *position) since(length int32) []stride {
	return (&trail{parent: p.at, strides: p.pending, length: p.length()}).since(length)
}

// resume goes back to a state in an archive.
func (x *explorer) resume(t *trail) {
	x.position = position{at: t, known: slices.Clone(t.known), gambles: t.gambles, danger: t.danger}
	x.load(t.snapshot)
	x.lookAhead()
}

// A bookmark is a moment of an excursion. It holds on to its outlook until it is released.
type bookmark struct {
	position
	snapshot snapshot
}

func (x *explorer) bookmark() bookmark {
	b := bookmark{x.position, x.snapshot()}
	b.pending, b.known = slices.Clip(b.pending), slices.Clone(b.known)
	b.outlook.bookmarks++
	return b
}

func (b bookmark) release() { b.outlook.bookmarks-- }

func (x *explorer) backTo(b bookmark) {
	x.position = b.position
	x.known = slices.Clone(b.known)
	x.load(b.snapshot)
}

// do takes one turn and reports what came of it.
func (x *explorer) do(a world.Action) outcome {
	a, ok := x.typeable(a)
	if !ok || x.won != nil {
		return unchanged
	}
	site, result := x.state.Here(), x.try(a)
	if result != unchanged {
		x.pending = append(x.pending, stride{a, site})
		x.experience.suspect(x.lastRan)
		x.known.add(x.guide.Place(x.state.Here()))
	}
	if result == succeeded {
		x.won = &trail{parent: x.at, strides: slices.Clone(x.pending), length: x.length()}
	}
	return result
}

// What counts against a trail, in levels and in turns.
const (
	dangerLevels = 3
	gambleTurns  = 20
	clockTurns   = 4 // for each turn gone from a clock that is about to run out
)

// arrive takes stock of the present state and offers it to the archives. It reports whether there is still hope.
func (x *explorer) arrive() bool {
	if !x.lookAhead() {
		return false
	}
	for _, n := range x.outlook.Given {
		x.known.add(n)
	}
	danger := x.inDanger()
	if danger && !x.danger {
		x.gambles++
	}
	x.danger = danger
	t := &trail{
		parent: x.at, strides: x.pending, length: x.length(), gambles: x.gambles, danger: danger,
		level: x.outlook.level + level(x.gambles), wear: x.length() + x.gambles*gambleTurns - clockTurns*x.lens.slack(x.state),
	}
	if danger {
		t.level += dangerLevels
	}
	for n := range x.guide.Facts {
		if !x.outlook.Reached(n) && !x.known.has(n) {
			t.lost++
		}
	}
	here, features := x.state.Here(), x.lens.details(x.state)
	near, wide, leading := x.nearest.offer(t, here, features), x.widest.offer(t, here, features), x.offerLeads(t)
	if near || wide || leading {
		t.snapshot, t.known, t.needed = x.snapshot(), slices.Clone(x.known), slices.Clone(x.outlook.needed)
		x.feats.note(t, x.outlook.Given)
		x.at, x.pending = t, nil
		x.curiosity.note(x.known)
		x.report.note(x.space)
	}
	return true
}
