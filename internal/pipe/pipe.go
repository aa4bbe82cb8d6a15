// Package pipe plays a game when there is no terminal: as a transcript, or as lines of JSON.
package pipe

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"unicode/utf8"

	"adit/commands"
	"adit/internal/session"
	"adit/internal/transcript"
	"adit/parser"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const bufferSize = 64 << 10

// Text plays until the input ends or the player quits, and writes a transcript.
func Text(s *session.Session, in io.Reader, out io.Writer) error {
	w := bufio.NewWriterSize(out, bufferSize)
	lines := NewLines(flushFirst{in, w})
	// A write error is kept by w, and comes out of the next read or the last flush.
	_, _ = w.Write(transcript.AppendReply(nil, []byte(s.Game.Opening())))
	for !s.Game.Left() {
		_, _ = w.Write(transcript.AppendPrompt(w.AvailableBuffer(), s.World().Prompt))
		line, err := lines.Read()
		if err != nil {
			_ = w.WriteByte('\n')
			return finish(w, err)
		}
		_, _ = w.Write(transcript.AppendReply(transcript.AppendEcho(w.AvailableBuffer(), line), s.Do(line)))
	}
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

// Lines reads commands. Of an over-long line it keeps only enough for the parser to refuse.
type Lines struct {
	in      *bufio.Reader
	started bool
}

// NewLines returns a reader of the lines of in.
func NewLines(in io.Reader) *Lines { return &Lines{in: bufio.NewReaderSize(in, bufferSize)} }

// Read returns the next line without its end, or [io.EOF].
func (l *Lines) Read() (string, error) {
	if !l.started {
		l.started = true
		// The decoder waits for three bytes, which "n" and Enter would never give it.
		if first, err := l.in.Peek(1); err != nil {
			return "", err
		} else if first[0] >= 0xEF {
			l.in = bufio.NewReaderSize(transform.NewReader(l.in, unicode.BOMOverride(transform.Nop)), bufferSize)
		}
	}
	data, err := l.in.ReadSlice('\n')
	if len(data) == 0 {
		return "", err
	}
	data = bytes.TrimSuffix(bytes.TrimSuffix(data, []byte("\n")), []byte("\r"))
	line := string(data[:min(len(data), parser.MaxLine+utf8.UTFMax)])
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = l.in.ReadSlice('\n')
	}
	return line, nil
}
