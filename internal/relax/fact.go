package relax

import (
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
)

// A slot is one value of the state.
type slot struct {
	column *flat.Column
	row    world.ID
}

func (s slot) cell() int { return s.column.Cell(int(s.row)) }

// Relation is what a Fact says about its value.
type Relation uint8

// The relations. Those from Here on are about where an object is.
const (
	Is Relation = iota
	IsNot
	AtMost
	Above
	Here // directly in the player's location
	NotHere
	Held // at any depth
	NotHeld
	Seen
	Touched
	Apart  // not in the same holder as the object Value
	Nested // in something that is neither a location nor the player
)

// A Fact is something that is simply true or false of a state.
type Fact struct {
	Relation Relation
	Column   *flat.Column
	Object   world.ID // Nowhere for a variable
	Value    int32
	Fleeting bool // a rule that runs by itself may end it
}

func (f Fact) slot() slot { return slot{f.Column, f.Object} }

// compares reports whether a value satisfies one of the first four relations.
func (f Fact) compares(value int32) bool {
	switch f.Relation {
	case Is:
		return value == f.Value
	case IsNot:
		return value != f.Value
	case AtMost:
		return value <= f.Value
	default:
		return value > f.Value
	}
}

type fact struct {
	Fact
	node Node
	cell int32
}

// fact returns the node of a fact. Its causes are added by link, once all writes are known.
func (b *builder) fact(r Relation, s slot, value int) Node {
	f := Fact{Relation: r, Column: s.column, Object: s.row, Value: int32(value)}
	if r == IsNot && s.column.Type == flat.Bool {
		f.Relation, f.Value = Is, 1-f.Value
	}
	if r < Here && s.cell() == 0 {
		return truth(f.compares(s.column.Numbers[s.row]))
	}
	n, known := b.factNodes[f]
	if !known {
		n = b.hub()
		b.facts = append(b.facts, fact{f, n, int32(s.cell())})
		b.factNodes[f], b.nodes[n].fact = n, int32(len(b.facts))
	}
	if t := b.following; t != nil && len(b.Hinges[t.Index]) < mostObstacles && !slices.Contains(b.Hinges[t.Index], n) {
		b.Hinges[t.Index] = append(b.Hinges[t.Index], n)
	}
	return n
}

func (b *builder) slot(id world.ID, a attr.Attribute) slot { return slot{b.world.Column(a), id} }

// is is the fact that an attribute is true, or false.
func (b *builder) is(id world.ID, a attr.Attribute, want bool) Node {
	if want {
		return b.fact(Is, b.slot(id, a), 1)
	}
	return b.fact(Is, b.slot(id, a), 0)
}

// where is a fact about an object's place.
func (b *builder) where(r Relation, id world.ID) Node {
	switch player := id == b.world.Player; {
	case id == world.Nowhere || player && (r == Held || r == NotHeld || r == Nested):
		return truth(r == NotHere || r == NotHeld)
	case player:
		return truth(r != NotHere)
	case b.world.Kind(id) == world.Location && (r == Seen || r == Touched):
		return b.playerIn(id)
	}
	s := b.slot(id, attr.Location)
	if r == Here && b.purpose == guiding && b.following != nil && b.following.Event == world.Turn {
		b.fact(IsNot, s, int(s.column.Numbers[id])) // the rule also hinges on whether the thing has been got rid of
	}
	return b.fact(r, s, 0)
}

func (b *builder) playerIn(place world.ID) Node {
	if b.world.Kind(place) != world.Location {
		return Never
	}
	return b.places[place]
}

// Holds reports whether a fact of one of the first four relations is true of a state.
func (f Fact) Holds(s *world.State) bool {
	return f.compares(int32(s.Memory().Number(f.Column, int(f.Object))))
}
