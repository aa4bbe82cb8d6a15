package solve

import (
	"encoding/binary"
	"slices"
	"strings"

	"adit/commands"
	"adit/internal/relax"
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
)

// A snapshot is a state, as its relevant differences from a search's first. Equal states have equal snapshots.
type snapshot string

// A space is one goroutine's way round the states of a game, through the real engine.
type space struct {
	*puzzle
	game     *commands.Game
	state    *world.State
	estimate *relax.Estimate // of the model for proofs
	runs     []int           // by rule
	acted    bool            // a typed command has set off a rule that can change something
	lastRan  []int           // the rules that ran in the last turn
	been     []bool          // by ID
	visited  []world.ID      // the locations that have been reached and not yet reported

	root, scratch flat.Memory
	cells, texts  []int // those that snapshots hold
	buffer        []byte
	scope         []world.ID
}

// detail is what snapshots keep besides all that is relevant.
type detail uint8

const (
	withDice detail = 1 << iota
	withScore
)

func (p *puzzle) newSpace(root *flat.Memory, keep detail) *space {
	s := &space{puzzle: p, root: root.Clone(), scratch: root.Clone(), estimate: p.proof.NewEstimate(), runs: make([]int, len(p.world.Reactions))}
	s.game = commands.New(p.world, commands.Options{Trace: func(r *world.Reaction, ran bool) {
		if ran {
			s.runs[r.Index]++
			s.lastRan = append(s.lastRan, r.Index)
			s.acted = s.acted || p.repertory.acting[r.Index]
		}
	}})
	s.state = s.game.State()
	s.state.Load(root)
	s.been = make([]bool, p.world.Len()+1)
	s.noteLocation()
	w := p.world
	for _, c := range slices.Concat(w.Columns(), w.Vars(), []*flat.Column{w.TurnVar()}) {
		scoring := c == w.Vars()[0] || c == w.Column(attr.Points)
		for row := 0; c.Varies() && row < c.Rows() && (p.relevance.columns[c] || scoring && keep&withScore != 0); row++ {
			if cell := c.Cell(row); cell != 0 && c.Type == flat.Text {
				s.texts = append(s.texts, cell)
			} else if cell != 0 {
				s.cells = append(s.cells, cell)
			}
		}
	}
	if dice := w.DiceCells(); keep&withDice != 0 && p.relevance.dice {
		s.cells = append(s.cells, dice[:]...)
	}
	return s
}

// encode returns the present snapshot's bytes, which last until the next call.
func (s *space) encode() []byte {
	memory, b := s.state.Memory(), s.buffer[:0]
	for _, cell := range s.cells {
		if value := memory.Numbers[cell]; value != s.root.Numbers[cell] {
			b = binary.AppendUvarint(binary.AppendUvarint(b, uint64(cell)<<1), uint64(uint32(value)))
		}
	}
	for _, cell := range s.texts {
		if value := memory.Texts[cell]; value != s.root.Texts[cell] {
			b = append(binary.AppendUvarint(binary.AppendUvarint(b, uint64(cell)<<1|1), uint64(len(value))), value...)
		}
	}
	s.buffer = b
	return b
}

func (s *space) snapshot() snapshot { return snapshot(s.encode()) }

func (s *space) load(from snapshot) {
	copy(s.scratch.Numbers, s.root.Numbers)
	copy(s.scratch.Texts, s.root.Texts)
	s.buffer = append(s.buffer[:0], from...)
	for b := s.buffer; len(b) > 0; {
		tag, n := binary.Uvarint(b)
		value, m := binary.Uvarint(b[n:])
		if b = b[n+m:]; tag&1 == 0 {
			s.scratch.Numbers[tag>>1] = int32(value)
		} else {
			s.scratch.Texts[tag>>1], b = string(b[:value]), b[value:]
		}
	}
	s.state.Load(&s.scratch)
	s.state.Forget(s.state.Mark())
}

// outcome is what came of trying an action.
type outcome uint8

const (
	unchanged outcome = iota
	changed
	failed // the game is over, and not in the way wanted
	succeeded
)

func (s *space) try(a world.Action) outcome {
	before := s.state.Mark()
	s.lastRan = s.lastRan[:0]
	if !s.game.Try(a) {
		return unchanged
	}
	switch s.noteLocation(); {
	case s.state.Status() == world.Playing:
		return changed
	case s.goalText == "" && s.state.Status() == world.Won:
		return succeeded
	case s.goalText == "":
		return failed
	}
	// The turn is played again, aloud, to see whether it says the words.
	s.state.Rollback(before)
	if reply := s.game.TryAloud(a); s.state.Status() != world.Playing && strings.Contains(squeeze(reply), s.goalText) {
		return succeeded
	}
	return failed
}

func (s *space) noteLocation() {
	if here := s.state.Here(); !s.been[here] {
		s.been[here], s.visited = true, append(s.visited, here)
	}
}

// tryTyping is try for an action that a player might not be able to type now.
func (s *space) tryTyping(a world.Action) outcome {
	if a, ok := s.typeable(a); ok {
		return s.try(a)
	}
	return unchanged
}

// hopeless reports whether the relaxed model proves that the game cannot be won from here.
func (s *space) hopeless() bool {
	return s.proof.cheapestGoal(s.estimate, s.state) == relax.Never && !s.proof.Vague && !slices.ContainsFunc(s.proof.longShots, s.estimate.Reached)
}
