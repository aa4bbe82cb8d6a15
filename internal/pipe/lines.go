package pipe

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"adit/parser"
)

// Lines reads commands. Of an over-long line it keeps only enough for the parser to refuse.
type Lines struct {
	in      *bufio.Reader
	started bool
	ready   string // whole lines that have been read ahead, which share one allocation
}

// NewLines returns a reader of the lines of in.
func NewLines(in io.Reader) *Lines { return &Lines{in: bufio.NewReaderSize(in, bufferSize)} }

// Read returns the next line without its end, or [io.EOF].
func (l *Lines) Read() (line string, err error) {
	if l.ready == "" {
		if err := l.fill(); err != nil {
			return "", err
		}
	}
	line, l.ready, _ = strings.Cut(l.ready, "\n")
	line = strings.TrimSuffix(line, "\r")
	return line[:min(len(line), parser.MaxLine+utf8.UTFMax)], nil
}

// fill waits for one line, and takes any others that have come with it.
func (l *Lines) fill() error {
	if !l.started {
		l.started = true
		// The decoder waits for three bytes, which "n" and Enter would never give it.
		if first, err := l.in.Peek(1); err != nil {
			return err
		} else if first[0] >= 0xEF {
			l.in = bufio.NewReaderSize(transform.NewReader(l.in, unicode.BOMOverride(transform.Nop)), bufferSize)
		}
	}
	if buffered, _ := l.in.Peek(l.in.Buffered()); bytes.IndexByte(buffered, '\n') >= 0 { // what is buffered can always be had
		l.ready = string(buffered[:bytes.LastIndexByte(buffered, '\n')+1])
		_, err := l.in.Discard(len(l.ready))
		return err
	}
	data, err := l.in.ReadSlice('\n')
	if len(data) == 0 {
		return err
	}
	for l.ready = string(data); errors.Is(err, bufio.ErrBufferFull); {
		_, err = l.in.ReadSlice('\n')
	}
	return nil
}
