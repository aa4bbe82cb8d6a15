package session

import (
	"fmt"

	"adit/commands"
	"adit/world"
)

// StartAutosave saves after every command from now on. If there is an
// unfinished game it first asks whether to resume that, and returns what the
// player should be told of the outcome.
func (s *Session) StartAutosave(ask func(question string) (bool, error)) (remark string, err error) {
	s.autosave = s.folder.Autosave()
	name, saved, found := s.folder.Unfinished()
	if !found {
		return "", nil
	}
	resumed, err := commands.Resume(s.World(), s.options(), saved)
	if err != nil {
		return fmt.Sprintf("The save %q cannot be resumed: %v.", name, err), nil
	}
	switch yes, err := ask(fmt.Sprintf("You have a game in progress, at turn %d. Resume it?", saved.Turn)); {
	case err != nil:
		return "", err
	case !yes:
		return keptAs(name), nil
	}
	s.Game, s.fresh = resumed, false
	s.autosave.Follows(name, saved)
	return "", nil
}

func keptAs(name string) string {
	return fmt.Sprintf("(Your earlier game is kept. To go back to it, type: restore %s)", name)
}

// keepProgress autosaves. A lost game is not saved, so that the moment before is.
func (s *Session) keepProgress() {
	state := s.Game.State()
	if status := state.Status(); status == world.Lost || status == world.Ended || state.Turn() == 0 && s.autosave.Name() == "" {
		return
	}
	err := s.autosave.Write(s.Game.Save())
	if err != nil && !s.failing {
		s.note("(Your progress is not being saved: %v)", err)
	}
	s.failing = err != nil
}

// branch leaves the present autosave as it is, since the game is about to be replaced.
func (s *Session) branch() {
	if s.autosave == nil {
		return
	}
	if s.keepProgress(); s.autosave.Name() != "" && !s.failing {
		s.note("%s", keptAs(s.autosave.Name()))
	}
	s.autosave = s.folder.Autosave()
}
