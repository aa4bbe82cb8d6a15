package relax

import (
	"math"
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
)

// form is what is known about a value.
type form uint8

const (
	unknown  form = iota
	constant      // number
	copied        // what source held when the rule began
	raised        // more than that
	lowered       // less than that
	stowed        // any container, surface or person within reach
	counted       // the count of members; directly in number, unless that is -1
)

// An option is one thing that a value may be, if its guard holds.
type option struct {
	guard   Node
	form    form
	place   bool // it is known to be a location
	number  int
	source  slot
	members *rule.Node
}

// write records that a slot may be given a value.
func (b *builder) write(s slot, o option) {
	if s.cell() == 0 || o.form == copied && o.source == s {
		return
	}
	if o.guard = b.branchDeed(o.guard); o.guard == Never {
		return
	}
	if o.form == counted || (o.form == raised || o.form == lowered) && o.source != s {
		o.form = unknown
	}
	if o.form != constant && o.form != copied && s.column.Type == flat.Number && b.following != nil && b.following.Event == world.Turn {
		b.Clocks[s.cell()] = b.Clocks[s.cell()] || o.form == lowered
	}
	if b.following != nil && b.following.Event == world.Turn && s != b.playerSlot {
		b.restless[s.cell()] = append(b.restless[s.cell()], o)
	}
	b.writes[s] = append(b.writes[s], o)
}

// writeAnyRow records that some row of a column, it is not known which, may be given a value.
func (b *builder) writeAnyRow(column *flat.Column, o option) {
	if o.form != constant && (o.form != copied || o.source != b.playerSlot) {
		o.form = unknown
	}
	b.wildWrites[column] = append(b.wildWrites[column], o)
}

// mostWrites is how many writes a fact looks at one by one, so that linking stays linear.
const mostWrites = 256

// link gives every fact its causes. That can make new facts, which are linked in their turn.
func (b *builder) link() {
	for i := 0; i < len(b.facts); i++ {
		f := b.facts[i]
		b.facts[i].Fleeting = b.isFleeting(f)
		safe := Always
		if f.Relation == Is && f.slot() == b.playerSlot {
			safe = b.all(b.precautions[world.ID(f.Value)]...)
		}
		for _, writes := range [][]option{b.writesFor(f), b.summarize(slot{column: f.Column, row: -1}, b.wildWrites[f.Column], 8)} {
			for _, w := range writes {
				if w.form == copied {
					b.cause(f.node, b.sharpen(b.all(w.guard, safe, b.makes(w, f.Fact))))
				} else if later := b.makes(w, f.Fact); later != Never { // such as that the player goes to where a thing is put
					b.cause(f.node, b.all(b.sharpen(b.all(w.guard, safe)), later))
				}
			}
		}
		switch f.Relation {
		case NotHere:
			b.cause(f.node, b.moved)
		case NotHeld:
			b.cause(f.node, b.where(Nested, f.Object))
		case Apart:
			other := b.slot(world.ID(f.Value), attr.Location)
			for _, w := range b.summarize(other, b.writes[other], mostWrites) {
				b.cause(f.node, w.guard)
			}
		default:
		}
	}
}

func (b *builder) writesFor(f fact) []option {
	s := f.slot()
	if writes := b.writes[s]; len(writes) <= mostWrites || f.Relation != Is {
		return b.summarize(s, writes, mostWrites)
	}
	// The player's location may be written by every passage of a large world.
	if b.byValue[s] == nil {
		b.byValue[s] = map[int][]option{}
		for _, w := range b.writes[s] {
			if w.form == constant {
				b.byValue[s][w.number] = append(b.byValue[s][w.number], w)
			} else {
				b.inexact[s] = append(b.inexact[s], w)
			}
		}
	}
	return append(b.byValue[s][int(f.Value)], b.summarize(slot{s.column, -2 - s.row}, b.inexact[s], 8)...)
}

// summarize replaces too many writes by one that could be any of them. The key is only for remembering that.
func (b *builder) summarize(key slot, writes []option, most int) []option {
	if len(writes) <= most {
		return writes
	}
	if b.summaries[key] == nil {
		hub := b.hub()
		for _, w := range writes {
			b.cause(hub, w.guard)
		}
		b.summaries[key] = []option{{guard: hub}}
	}
	return b.summaries[key]
}

// makes returns what else must hold for a write to make a fact true.
func (b *builder) makes(w option, f Fact) Node {
	switch {
	case f.Relation == Apart:
		return Always
	case w.form == constant && f.Relation < Here:
		return truth(f.compares(int32(w.number)))
	case w.form == constant:
		return b.placedIn(world.ID(w.number), f.Relation)
	case w.form == raised && f.Relation == Is && f.Value > math.MinInt32:
		return b.fact(AtMost, w.source, int(f.Value)-1)
	case w.form == lowered && f.Relation == Is:
		return b.fact(Above, w.source, int(f.Value))
	case w.form == raised:
		return truth(f.Relation != AtMost)
	case w.form == lowered:
		return truth(f.Relation != Above)
	case w.form == stowed && f.Relation == Is:
		return b.all(b.accepts(world.ID(f.Value)), b.where(Touched, world.ID(f.Value)))
	case w.form == stowed:
		return truth(f.Relation != Here)
	case w.form != copied:
		return Always
	case f.Relation < Here:
		return b.fact(f.Relation, w.source, int(f.Value))
	case w.source == b.playerSlot:
		return truth(f.Relation != Held && f.Relation != Nested)
	case w.source.column == f.Column && b.world.Kind(w.source.row) != world.Door:
		return b.where(f.Relation, w.source.row)
	}
	return Always
}

// isFleeting reports whether a rule that runs by itself may end a fact.
func (b *builder) isFleeting(f fact) bool {
	if f.Relation == Held {
		f.Relation, f.Value = Is, int32(b.world.Player)
	}
	return f.Relation < Here && slices.ContainsFunc(b.restless[int(f.cell)], func(w option) bool {
		return w.form != constant || !f.compares(int32(w.number))
	})
}
