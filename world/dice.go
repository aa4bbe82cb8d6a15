package world

import "math/bits"

// The dice are SplitMix64: one 64-bit number, kept in two cells, which gives
// the same rolls on every platform and in every release.

func (s *State) dice() uint64 {
	return uint64(s.Var(s.world.vars[diceHighVar]))<<32 | uint64(uint32(s.Var(s.world.vars[diceLowVar])))
}

func (s *State) setDice(dice uint64) {
	s.SetVar(s.world.vars[diceHighVar], int(int32(dice>>32)))
	s.SetVar(s.world.vars[diceLowVar], int(int32(dice)))
}

// DiceCells returns the cells of [State.Memory] that hold the dice.
func (w *World) DiceCells() [2]int {
	return [2]int{w.vars[diceHighVar].Cell(0), w.vars[diceLowVar].Cell(0)}
}

// SetLuck replaces the dice with a function that picks each outcome, from 0
// up, so that a tool can try them all. With nil the dice are rolled again.
func (s *State) SetLuck(pick func(outcomes int) int) { s.luck = pick }

// roll returns one of n numbers from 0.
func (s *State) roll(n int64) int64 {
	if s.luck != nil {
		return int64(s.luck(int(n)))
	}
	z := s.dice() + 0x9e3779b97f4a7c15
	s.setDice(z)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	scaled, _ := bits.Mul64(z^z>>31, uint64(n))
	return int64(scaled)
}

func (s *State) chance(percent int) bool {
	switch {
	case percent <= 0 || percent >= 100:
		return percent > 0
	case s.luck != nil:
		return s.luck(2) == 1
	}
	return s.roll(100) < int64(percent)
}
