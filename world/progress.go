package world

import (
	"fmt"
	"maps"
	"slices"

	"adit/world/attr"
	"adit/world/flat"
	"adit/world/text"
)

// Progress is a state written down by name, so that it outlives changes to
// the world. It has what differs from the start, and always where the player
// is and what they carry. All else follows the table, as it is when restored.
type Progress struct {
	Game    string                       `json:"game"`
	Status  string                       `json:"status"`
	Turn    int32                        `json:"turn"`
	Dice    uint64                       `json:"dice,string"`
	Vars    map[string]string            `json:"vars"`
	Objects map[string]map[string]string `json:"objects"`
}

// Progress writes the state down.
func (s *State) Progress() Progress {
	w := s.world
	p := Progress{
		Game: w.ID, Status: s.Status().String(), Turn: int32(s.Turn()), Dice: s.dice(),
		Vars: map[string]string{}, Objects: map[string]map[string]string{},
	}
	record := func(c *flat.Column, id ID) {
		name := w.rows[id].ID
		if p.Objects[name] == nil {
			p.Objects[name] = map[string]string{}
		}
		p.Objects[name][c.Name] = s.Written(c, id)
	}
	for _, c := range w.Vars() {
		if s.differs(c, 0) {
			p.Vars[c.Name] = s.Written(c, 0)
		}
	}
	for _, c := range w.columns {
		for row := 1; c.Varies() && row < len(w.rows); row++ {
			if s.differs(c, row) {
				record(c, ID(row))
			}
		}
	}
	for carried := []ID{w.Player}; len(carried) > 0; carried = slices.AppendSeq(carried[1:], s.Contents(carried[0])) {
		record(w.columns[attr.Location], carried[0])
	}
	return p
}

func (s *State) differs(c *flat.Column, row int) bool {
	if c.Type == flat.Text {
		return s.machine.Text(c, row) != c.Texts[row]
	}
	return s.machine.Number(c, row) != int(c.Numbers[row])
}

// Restore returns the state that p describes, passing over whatever the world no longer has.
func (w *World) Restore(p Progress) (*State, error) {
	status := slices.Index(statusNames, p.Status)
	switch {
	case p.Game != w.ID:
		return nil, fmt.Errorf("it belongs to another game, %q", p.Game)
	case status < 0 || p.Turn < 0:
		return nil, fmt.Errorf("it is damaged: no game is %q at turn %d", p.Status, p.Turn)
	}
	restored := w.NewState(p.Dice)
	restored.SetStatus(Status(status))
	restored.SetVar(w.vars[turnVar], int(p.Turn))
	restored.restoreLocations(p)
	for _, c := range w.Vars() {
		restored.restoreValue(c, Nowhere, p.Vars)
	}
	for name, values := range p.Objects {
		if id := w.Find(name); id != Nowhere {
			for _, c := range w.columns[attr.Location+1:] {
				restored.restoreValue(c, id, values)
			}
			restored.reconcile(id, values)
		}
	}
	restored.Set(restored.Here(), attr.Visited, true)
	return restored, nil
}

func (s *State) restoreValue(c *flat.Column, row ID, values map[string]string) {
	cell := c.Cell(int(row))
	if cell == 0 {
		return
	}
	written, saved := values[c.Name]
	switch v, valid := s.world.parseSaved(c.Type, written); {
	case !saved || !valid:
	case c == s.world.columns[attr.Destination] && s.world.Kind(ID(v.Number)) != Location:
	case c.Type == flat.Text:
		s.setText(cell, text.Plain(written))
	default:
		s.set(cell, int32(v.Number))
	}
}

// reconcile settles a thing that the player left one way and the author has since made another.
func (s *State) reconcile(id ID, values map[string]string) {
	if _, opened := values["open"]; opened && s.Is(id, attr.Open) && !s.differs(s.world.columns[attr.Locked], int(id)) {
		s.Set(id, attr.Locked, false)
	}
}

// restoreLocations takes out all that the save places, and only then puts it
// back, so that the order of moves cannot make a loop.
func (s *State) restoreLocations(p Progress) {
	w, starts := s.world, s.world.columns[attr.Location].Numbers
	var placed []ID
	for _, name := range slices.Sorted(maps.Keys(p.Objects)) {
		if _, saved := p.Objects[name]["location"]; saved && w.Find(name) != Nowhere {
			placed = append(placed, w.Find(name))
		}
	}
	slices.Sort(placed)
	for _, id := range placed {
		if id != w.Player {
			s.set(int(id), int32(Nowhere)) // not Move, which would also take off what is worn
		}
	}
	put := func(id, to ID) bool {
		obstacle, _ := s.CheckMove(id, to, BeyondCapacity)
		if obstacle == Clear {
			s.set(int(id), int32(to))
		}
		return obstacle == Clear
	}
	var homeless []ID
	for _, id := range placed {
		if holder, found := w.savedHolder(p, id); !found || !put(id, holder) {
			homeless = append(homeless, id)
		}
	}
	for _, id := range homeless { // nothing may be lost with the place that it was in
		if start := ID(starts[id]); start == Nowhere || !put(id, start) {
			put(id, s.Here())
		}
	}
}

// savedHolder returns what held an object or, if that is gone from the world, what held that.
func (w *World) savedHolder(p Progress, id ID) (holder ID, found bool) {
	name := w.rows[id].ID
	for range MaxNesting {
		if name, found = p.Objects[name]["location"]; !found {
			break
		}
		if v, exists := w.parseSaved(flat.Object, name); exists {
			return ID(v.Number), true
		}
	}
	return Nowhere, false
}
