package terminal

import (
	"io"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

// A key is the bytes of one key press: a character or an escape sequence.
type key string

const (
	ctrlC  key = "\x03"
	ctrlD  key = "\x04"
	escape key = "\x1b"
)

// name is what a world's keys call the key, or "" if they cannot bind it.
func (k key) name() string {
	switch k {
	case " ":
		return "space"
	case "\t":
		return "tab"
	case "\r", "\n":
		return "enter"
	case "\x1b[A", "\x1bOA":
		return "up"
	case "\x1b[B", "\x1bOB":
		return "down"
	case "\x1b[C", "\x1bOC":
		return "right"
	case "\x1b[D", "\x1bOD":
		return "left"
	}
	return strings.ToLower(string(k))
}

// escapeDelay is how long the rest of an escape sequence may take to arrive.
const escapeDelay = 50 * time.Millisecond

// readKeys is the only reader of the terminal. The channel closes when the input ends.
func readKeys(in io.Reader) <-chan key {
	chunks, keys := make(chan string), make(chan key)
	go func() {
		defer close(chunks)
		for buffer := make([]byte, 1024); ; {
			n, err := in.Read(buffer)
			if chunks <- string(buffer[:n]); err != nil {
				return
			}
		}
	}()
	go func() {
		defer close(keys)
		splitter := newSplitter()
		for pending, open := "", true; open; {
			var timeout <-chan time.Time
			if pending != "" {
				timeout = time.After(escapeDelay)
			}
			chunk, waited := "", false
			select {
			case chunk, open = <-chunks:
			case <-timeout:
				waited = true
			}
			pending = splitter.split(pending+chunk, waited, func(k key) { keys <- k })
		}
	}()
	return keys
}

// A splitter cuts what the terminal sends into keys.
type splitter struct {
	whole, partial *regexp.Regexp // escape sequences
	last           key
}

func newSplitter() *splitter {
	return &splitter{
		whole:   regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*[@-~]|O[A-Z]|[bfd\x7f]$)`), // the last are the Alt keys that edit words
		partial: regexp.MustCompile(`^\x1b(\[[0-?]{0,16}|O)?$`),
	}
}

// split emits the keys in input and returns an unfinished one at its end,
// unless that has been waited for already.
func (s *splitter) split(input string, waited bool, emit func(key)) (unfinished string) {
	for input != "" {
		_, size := utf8.DecodeRuneInString(input)
		switch {
		case !waited && (!utf8.FullRuneInString(input) || s.partial.MatchString(input)):
			return input
		case input[0] == escape[0]:
			size = max(len(s.whole.FindString(input)), 1)
		}
		k := key(input[:size])
		if s.last != "\r" || k != "\n" { // a pasted line end is one Enter, though it come in two reads
			emit(k)
		}
		s.last, input = k, input[size:]
	}
	return ""
}
