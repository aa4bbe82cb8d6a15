package session

import (
	"fmt"

	"adit/commands"
	"adit/internal/transcript"
	"adit/world/text"
)

// toggleScript is the script command. It never overwrites an earlier transcript.
func (s *Session) toggleScript(_ *commands.Game, argument string) string {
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
		err = s.createScript(name)
	}
	if err != nil {
		return text.Plain(fmt.Sprintf("No transcript is being recorded: %v.", err))
	}
	return text.Plain(fmt.Sprintf("Recording to %s\nType \"script\" again to stop.", s.script.Name()))
}

func (s *Session) createScript(name string) (err error) {
	stem := "script"
	if name != "default" && name != "on" {
		stem += "-" + name
	}
	s.script, _, err = s.folder.Create(stem, ".txt", 1)
	return err
}

// beginScript waits for the end of the line that asked for it, since the rest of that line is not recorded.
func (s *Session) beginScript() {
	if s.fresh && s.Game.Undoable() == 0 {
		s.write(transcript.Opening(s.config.Seed, nil, s.Game.Opening()))
		return
	}
	start := s.Game.Save()
	replay, err := commands.Resume(s.World(), commands.Options{}, start)
	if err != nil {
		s.stopScript(err)
		return
	}
	s.write(transcript.Opening(s.config.Seed, &start, replay.Opening()))
}

func (s *Session) record(line string, reply []byte) {
	exchange := transcript.AppendPrompt(nil, s.World().Prompt)
	s.write(transcript.AppendReply(transcript.AppendEcho(exchange, line), reply))
}

// write is unbuffered, so that the transcript is whole however the program ends.
func (s *Session) write(data []byte) {
	if _, err := s.script.Write(data); err != nil {
		s.stopScript(err)
	}
}

func (s *Session) stopScript(why error) {
	s.note("(The transcript has stopped: %v)", why)
	_ = s.Close() // the first error is the one to tell
}

// Close finishes the transcript, if one is being recorded.
func (s *Session) Close() error {
	if s.script == nil {
		return nil
	}
	script := s.script
	s.script = nil
	return script.Close()
}
