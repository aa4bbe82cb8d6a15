package world

import (
	"iter"
	"math/bits"
)

// Direction is one of the twelve directions. Its zero value is none of them.
type Direction uint8

// The directions, in the order in which exits are listed.
const (
	North Direction = iota + 1
	South
	East
	West
	Northeast
	Southwest
	Northwest
	Southeast
	Up
	Down
	In
	Out
)

var directionWords = [...][2]string{
	North: {"north", "n"}, South: {"south", "s"}, East: {"east", "e"}, West: {"west", "w"},
	Northeast: {"northeast", "ne"}, Southwest: {"southwest", "sw"}, Northwest: {"northwest", "nw"}, Southeast: {"southeast", "se"},
	Up: {"up", "u"}, Down: {"down", "d"}, In: {"in", "inside"}, Out: {"out", "outside"},
}

// ParseDirection returns the direction that a folded word names, or 0.
func ParseDirection(word string) Direction {
	if word != "" {
		for ds := byInitial[word[0]]; ds != 0; ds &= ds - 1 {
			if d := ds.First(); word == directionWords[d][0] || word == directionWords[d][1] {
				return d
			}
		}
	}
	return 0
}

// byInitial spares most words the comparison with every direction.
var byInitial = func() (sets [256]Directions) {
	for d := North; d <= Out; d++ {
		sets[d.String()[0]] |= 1 << d
	}
	return sets
}()

func (d Direction) String() string { return directionWords[d][0] }

// Opposite is the way back.
func (d Direction) Opposite() Direction { return ((d - 1) ^ 1) + 1 }

// Directions is a set of directions.
type Directions uint16

// AllDirections has all twelve.
const AllDirections Directions = 1<<(Out+1) - 2

// Has reports whether d is in the set.
func (ds Directions) Has(d Direction) bool { return ds&(1<<d) != 0 }

// First is the first direction in the set, or 0.
func (ds Directions) First() Direction { return Direction(bits.TrailingZeros16(uint16(ds)) % 16) }

// Names yields the name of each direction in the set.
func (ds Directions) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := ds; rest != 0; rest &= rest - 1 {
			if !yield(rest.First().String()) {
				return
			}
		}
	}
}
