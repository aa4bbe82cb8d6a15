package world

import (
	"slices"

	"adit/world/flat"
)

// The journal lists what each change replaced. Winding back costs what the
// changes did, whatever the size of the world.
type journal struct {
	changes   []change
	texts     []string // what the changes to text replaced, in order
	forgotten int
}

type change struct {
	cell int32 // negated for text
	old  int32
}

// A Mark is a moment in a state's history. A later one is greater.
type Mark int

// Mark returns the present moment.
func (s *State) Mark() Mark { return Mark(s.journal.forgotten + len(s.journal.changes)) }

func (s *State) set(cell int, value int32) {
	if old := s.machine.Numbers[cell]; old != value {
		s.journal.changes = append(s.journal.changes, change{int32(cell), old})
		s.write(cell, value)
	}
}

// touch makes a cell count as changed.
func (s *State) touch(cell int) {
	s.journal.changes = append(s.journal.changes, change{int32(cell), s.machine.Numbers[cell]})
}

func (s *State) setText(cell int, value string) {
	if old := s.machine.Texts[cell]; old != value {
		s.journal.changes = append(s.journal.changes, change{cell: int32(-cell)})
		s.journal.texts = append(s.journal.texts, old)
		s.machine.Texts[cell] = value
	}
}

// write changes a cell, and keeps the lists of contents in step with locations.
func (s *State) write(cell int, value int32) {
	if cell < len(s.links) {
		s.unlink(ID(cell))
		s.link(ID(cell), ID(value))
	}
	s.machine.Numbers[cell] = value
}

// Rollback undoes every change made since a mark that has not been forgotten.
func (s *State) Rollback(to Mark) {
	j := &s.journal
	for s.Mark() > to {
		c := j.changes[len(j.changes)-1]
		j.changes = j.changes[:len(j.changes)-1]
		if c.cell > 0 {
			s.write(int(c.cell), c.old)
			continue
		}
		last := len(j.texts) - 1
		s.machine.Texts[-c.cell], j.texts = j.texts[last], j.texts[:last]
	}
}

// Forget frees the history before a mark.
func (s *State) Forget(before Mark) {
	j := &s.journal
	count := int(before) - j.forgotten
	if len(j.texts) > 0 {
		texts := 0
		for _, c := range j.changes[:count] {
			if c.cell < 0 {
				texts++
			}
		}
		j.texts = slices.Delete(j.texts, 0, texts)
	}
	j.changes, j.forgotten = slices.Delete(j.changes, 0, count), int(before)
}

// ChangedSince reports whether a numeric variable has changed since a mark.
func (s *State) ChangedSince(m Mark, variable *flat.Column) bool {
	cell := int32(variable.Cell(0))
	return slices.ContainsFunc(s.journal.changes[int(m)-s.journal.forgotten:], func(c change) bool { return c.cell == cell })
}

// Memory is the whole state as one flat value. It is live: read it, or clone it.
func (s *State) Memory() *flat.Memory { return &s.machine.Memory }

// Load makes the state equal to a memory of the same world. It can be rolled back.
func (s *State) Load(m *flat.Memory) {
	for cell, value := range m.Numbers {
		if s.machine.Numbers[cell] != value {
			s.set(cell, value)
		}
	}
	for cell, value := range m.Texts {
		s.setText(cell, value)
	}
}

// MemoryAt returns a copy of the memory as it was at a mark that has not been forgotten.
func (s *State) MemoryAt(m Mark) flat.Memory {
	memory, texts := s.machine.Clone(), len(s.journal.texts)
	for _, c := range slices.Backward(s.journal.changes[int(m)-s.journal.forgotten:]) {
		if c.cell > 0 {
			memory.Numbers[c.cell] = c.old
		} else {
			texts--
			memory.Texts[-c.cell] = s.journal.texts[texts]
		}
	}
	return memory
}
