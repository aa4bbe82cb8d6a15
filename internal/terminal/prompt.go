package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"

	"adit/internal/pipe"
	"adit/internal/session"
)

// A lineReader gets lines from the player. It returns [io.EOF] when they leave.
type lineReader interface {
	ReadLine(prompt string) (string, error)
	Remember(line string)
}

// converse is the loop at the prompt.
func converse(s *session.Session, lines lineReader, out io.Writer) error {
	if err := offerToResume(s, lines, out); err != nil {
		return err
	}
	reply := s.Game.Opening()
	if instructions := s.World().Instructions; instructions != "" {
		reply = instructions + "\n\n" + reply
	}
	for {
		if _, err := fmt.Fprintln(out, wrap(reply, width())); err != nil || s.Game.Left() {
			return err
		}
		if _, err := fmt.Fprintln(out); err != nil {
			return err
		}
		line, err := lines.ReadLine(s.World().Prompt)
		if err != nil {
			return err
		}
		lines.Remember(line)
		reply = string(s.Do(line))
	}
}

const resumePrompt = "[Y/n] "

func offerToResume(s *session.Session, lines lineReader, out io.Writer) error {
	remark, err := s.StartAutosave(func(question string) (bool, error) {
		for {
			if _, err := fmt.Fprintln(out, wrap(question, width())); err != nil {
				return false, err
			}
			answer, err := lines.ReadLine(resumePrompt)
			switch strings.ToLower(strings.TrimSpace(answer)) {
			case "", "y", "yes":
				return true, err
			case "n", "no":
				return false, err
			}
		}
	})
	if err == nil && remark != "" {
		_, err = fmt.Fprintf(out, "%s\n\n", wrap(remark, width()))
	}
	return err
}

// plainLines serves a terminal that cannot move its cursor, and so edits lines by itself.
type plainLines struct{ *pipe.Lines }

func (p plainLines) ReadLine(prompt string) (string, error) {
	if _, err := io.WriteString(os.Stdout, prompt); err != nil {
		return "", err
	}
	return p.Read()
}

func (plainLines) Remember(string) {}
