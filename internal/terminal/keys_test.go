package terminal

import (
	"io"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSplit(t *testing.T) {
	const pause = "" // a read that stands for the delay running out
	for _, test := range []struct {
		name  string
		reads []string
		want  []key
	}{
		{"characters", []string{"aé洞"}, []key{"a", "é", "洞"}},
		{"sequences", []string{"\x1b[A\x1bOB\x1b[1;5Cx"}, []key{"\x1b[A", "\x1bOB", "\x1b[1;5C", "x"}},
		{"sequence in pieces", []string{"\x1b", "[3", "~"}, []key{"\x1b[3~"}},
		{"character in pieces", []string{"\xc3", "\xa9"}, []key{"é"}},
		{"half a character", []string{"\xc3", pause, "a"}, []key{"\xc3", "a"}},
		{"Escape is held back", []string{"\x1b"}, nil},
		{"lone Escape", []string{"\x1b", pause, "b"}, []key{escape, "b"}},
		{"Escape and a word", []string{"\x1bdo"}, []key{escape, "d", "o"}},
		{"Escape and an arrow", []string{"\x1b\x1b[D"}, []key{escape, "\x1b[D"}},
		{"Alt", []string{"\x1bb"}, []key{"\x1bb"}},
		{"line ends", []string{"a\r\n\r\n\n"}, []key{"a", "\r", "\r", "\n"}},
		{"line end in pieces", []string{"\r", "\na"}, []key{"\r", "a"}},
	} {
		var got []key
		splitter, pending := newSplitter(), ""
		for _, read := range test.reads {
			pending = splitter.split(pending+read, read == pause, func(k key) { got = append(got, k) })
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestReadKeysGivesALoneEscapeAndThenCloses(t *testing.T) {
	in, keyboard := io.Pipe()
	keys := readKeys(in)
	if _, err := io.WriteString(keyboard, string(escape)); err != nil {
		t.Fatal(err)
	}
	if k := <-keys; k != escape {
		t.Errorf("got %q, want Escape", k)
	}
	_ = keyboard.Close()
	if k, open := <-keys; open {
		t.Errorf("got %q after the end of input", k)
	}
}

func TestKeyNames(t *testing.T) {
	for k, want := range map[key]string{"A": "a", " ": "space", "\t": "tab", "\r": "enter", "\x1b[D": "left", "\x1bOC": "right"} {
		if got := k.name(); got != want {
			t.Errorf("%q is called %q, want %q", k, got, want)
		}
	}
}
