package commands

import "adit/world"

// A View is what a front end shows beside the text. It names objects by their descriptions.
type View struct {
	Turn      int      `json:"turn"`
	Score     int      `json:"score"`
	Status    string   `json:"status"` // playing, won, lost or ended
	Location  string   `json:"location"`
	Visible   []string `json:"visible"`   // all that the player can see and does not hold directly
	Inventory []string `json:"inventory"` // what the player holds directly
}

// View says how the game stands.
func (g *Game) View() View {
	s, player := g.state, g.world.Player
	status, lit := s.Status(), s.Lit()
	if g.left && status == world.Playing {
		status = world.Ended
	}
	g.sight = s.Scope(g.sight[:0])
	names := make([]string, 0, len(g.sight))
	for _, id := range g.sight {
		if lit && id != player && s.Location(id) != player {
			names = append(names, s.Description(id))
		}
	}
	visible := len(names)
	for _, id := range g.sight {
		if s.Location(id) == player {
			names = append(names, s.Description(id))
		}
	}
	g.dropFault()
	return View{s.Turn(), s.Score(), status.String(), s.Description(s.Here()), names[:visible:visible], names[visible:]}
}
