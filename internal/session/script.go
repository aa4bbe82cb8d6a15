package session

import (
	"fmt"

	"adit/commands"
	"adit/internal/transcript"
	"adit/world/text"
)

// toggleScript is the script command. It never overwrites an earlier transcript.
func (s *Session) toggleScript(g *commands.Game, argument string) string {
	name, err := commands.CleanName(argument)
	switch {
	case s.script != nil && name != "on":
		path := s.script.Name()
		if err := s.Close(); err != nil {
			return text.Plain(fmt.Sprintf("The transcript could not be finished: %v.", err))
		}
		return text.Plain("The transcript is in " + path)
	case s.script != nil:
		return "A transcript is already being recorded."
	case name == "off":
		return "No transcript is being recorded."
	case err == nil:
		err = s.startScript(g, name)
	}
	if err != nil {
		return text.Plain(fmt.Sprintf("No transcript is being recorded: %v.", err))
	}
	return text.Plain(fmt.Sprintf("Recording to %s\nType \"script\" again to stop.", s.script.Name()))
}

func (s *Session) startScript(g *commands.Game, name string) error {
	stem := "script"
	if name != "default" && name != "on" {
		stem += "-" + name
	}
	opening := transcript.Opening(s.config.Seed, nil, g.Opening())
	if !s.fresh || g.Undoable() > 0 {
		start := g.Save()
		replay, err := commands.Resume(s.World(), commands.Options{}, start)
		if err != nil {
			return err
		}
		opening = transcript.Opening(s.config.Seed, &start, replay.Opening())
	}
	file, _, err := s.folder.Create(stem, ".txt", 1)
	if err != nil {
		return err
	}
	s.script = file
	s.write(opening)
	if s.script == nil {
		return fmt.Errorf("%s cannot be written", file.Name())
	}
	return nil
}

func (s *Session) record(line string, reply []byte) {
	exchange := transcript.AppendPrompt(nil, s.World().Prompt)
	s.write(transcript.AppendReply(transcript.AppendEcho(exchange, line), reply))
}

// write is unbuffered, so that the transcript is whole however the program ends.
func (s *Session) write(data []byte) {
	if _, err := s.script.Write(data); err != nil {
		s.note("(The transcript has stopped: %v)", err)
		_ = s.Close() // the first error is the one to tell
	}
}
