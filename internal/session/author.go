package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adit/commands"
	"adit/internal/saves"
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/text"
)

// reload takes up an edit to the world, keeping the game by way of a save.
func (s *Session) reload() {
	edited, err := s.config.Reload()
	if err != nil {
		s.note("%v\n(Play goes on in the last version that loaded.)", err)
	}
	if edited == nil {
		return
	}
	saved, earlier := s.Game.Save(), s.folder
	if saved.Game != edited.ID {
		saved.Game, s.folder = edited.ID, saves.For(edited.ID)
	}
	game, err := commands.Resume(edited, s.options(), saved)
	if err != nil {
		s.folder = earlier
		s.note("(The edit was not taken up: %v)", err)
		return
	}
	if s.Game, s.config.World = game, edited; s.folder != earlier && s.autosave != nil {
		s.autosave = s.folder.Autosave()
	}
	s.fresh = false // the opening is now a look around
	s.note("(The world has been reloaded.)")
}

// AuthorHelp lists the commands that watching a world adds.
const AuthorHelp = `/goto ID      go straight to a location, or to where a thing is
/fetch ID     put a thing in your hands
/inspect ID   show an object's attributes; with no id, the variables
/trace        start or stop showing which rules are tried`

func isAuthorCommand(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "/") }

func (s *Session) author(line string) string {
	command, name, _ := strings.Cut(strings.TrimSpace(text.Plain(line)), " ")
	name = strings.TrimSpace(name)
	w := s.World()
	id := w.Find(name)
	act := map[string]func(world.ID) string{"/goto": s.teleport, "/fetch": s.fetch, "/inspect": s.inspect}[strings.ToLower(command)]
	switch {
	case strings.EqualFold(command, "/trace"):
		if s.tracing = !s.tracing; s.tracing {
			return "Tracing rules."
		}
		return "No longer tracing rules."
	case strings.EqualFold(command, "/inspect") && name == "":
		return strings.Join(append(s.values(w.Vars(), world.Nowhere), fmt.Sprint("turn: ", s.Game.State().Turn())), "\n")
	case act == nil || name == "":
		return AuthorHelp
	case id == world.Nowhere:
		var ids []string
		for id := range w.All() {
			ids = append(ids, w.Traits(id).ID)
		}
		return text.Plain(fmt.Sprintf("No object has the id %q; %s", name, text.Mend(name, slices.Values(ids), "use the id, not the description.")))
	}
	return text.Plain(act(id))
}

func (s *Session) teleport(id world.ID) string {
	state := s.Game.State()
	for id != world.Nowhere && s.World().Kind(id) != world.Location {
		id = state.Location(id)
	}
	switch id {
	case world.Nowhere:
		return "That is in no location."
	case state.Here():
		return s.Game.Look()
	}
	return s.move(s.World().Player, id)
}

// move does what no command could, and returns what the player then sees.
func (s *Session) move(id, to world.ID) string {
	if s.fresh = false; s.script != nil {
		s.stopScript(errors.New(`a test cannot repeat this; type "script" to start another from here`))
	}
	return s.Game.Edit(func(state *world.State) { state.Move(id, to, world.BeyondCapacity) })
}

func (s *Session) fetch(id world.ID) string {
	if s.World().Kind(id) != world.Item {
		return "Only an item can be fetched."
	}
	seen := s.move(id, s.World().Player)
	return strings.TrimSpace("You now have " + s.Game.State().The(id) + ".\n" + seen)
}

func (s *Session) inspect(id world.ID) string {
	w, state := s.World(), s.Game.State()
	lines := append([]string{fmt.Sprintf("%s (%s) at %v", w.Traits(id).ID, w.Kind(id), w.ObjectPosition(id))}, s.values(w.Columns(), id)...)
	if condition := w.Traits(id).Condition; condition != nil {
		lines = append(lines, fmt.Sprintf("condition: %s (now %t)", condition.Start.Source.Text, state.Present(id)))
	}
	for inner := range state.Contents(id) {
		lines = append(lines, "holds: "+w.Traits(inner).ID)
	}
	return strings.Join(lines, "\n")
}

// values lists a row of some columns, leaving out stock attributes that are empty and cannot change.
func (s *Session) values(columns []*flat.Column, row world.ID) (lines []string) {
	for i, c := range columns {
		value := s.Game.State().Written(c, row)
		empty := slices.Contains([]string{"", "0", "-1", "false", "nowhere"}, value)
		if !empty || c.Cell(int(row)) != 0 || i >= attr.Count {
			lines = append(lines, c.Name+": "+value)
		}
	}
	return lines
}

func (s *Session) trace(r *world.Reaction, ran bool) {
	if !s.tracing {
		return
	}
	outcome := "skipped, as its when is false"
	if ran {
		outcome = "runs"
	}
	s.note("[%v: %s: %s]", s.World().RulePosition(r), r.Summary, outcome)
}
