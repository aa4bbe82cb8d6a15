// Package pipe plays a game when there is no terminal: as a transcript, or as lines of JSON.
package pipe

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"

	"adit/commands"
	"adit/internal/session"
	"adit/internal/transcript"
)

const bufferSize = 64 << 10

// Text plays until the input ends or the player quits, and writes a transcript.
func Text(s *session.Session, in io.Reader, out io.Writer) error {
	w := bufio.NewWriterSize(out, bufferSize)
	lines := NewLines(flushFirst{in, w})
	// A write error is kept by w, and comes out of the next read or the last flush.
	said := transcript.AppendReply(nil, []byte(s.Game.Opening()))
	for !s.Game.Left() {
		said = transcript.AppendPrompt(said, s.World().Prompt)
		_, _ = w.Write(said)
		line, err := lines.Read()
		if err != nil {
			_ = w.WriteByte('\n')
			return finish(w, err)
		}
		said = transcript.AppendReply(transcript.AppendEcho(said[:0], line), s.Do(line))
	}
	_, _ = w.Write(said)
	return w.Flush()
}

// JSON plays like Text, and writes one object for the opening and one for each line.
func JSON(s *session.Session, in io.Reader, out io.Writer) error {
	w := bufio.NewWriterSize(out, bufferSize)
	lines, encoder := NewLines(flushFirst{in, w}), json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	var reply struct {
		Text string `json:"text"`
		commands.View
	}
	for reply.Text = s.Game.Opening(); ; {
		reply.View = s.Game.View()
		if err := encoder.Encode(&reply); err != nil || s.Game.Left() {
			return finish(w, err)
		}
		line, err := lines.Read()
		if err != nil {
			return finish(w, err)
		}
		reply.Text = string(s.Do(line))
	}
}

func finish(w *bufio.Writer, err error) error {
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	return w.Flush()
}

// flushFirst sends all output before any read that might wait for an answer to it.
type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}
