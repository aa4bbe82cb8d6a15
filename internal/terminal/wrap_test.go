package terminal

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rivo/uniseg"
)

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		name, text string
		width      int
		want       string
	}{
		{"nothing", "", 5, ""},
		{"exact fit", "ab cd", 5, "ab cd"},
		{"between words", "ab cd ef", 5, "ab cd\nef"},
		{"line breaks stay", "ab\n\ncd\n", 5, "ab\n\ncd\n"},
		{"spacing stays", "  a  b  cd", 7, "  a  b\ncd"},
		{"after a hyphen", "well-worn", 6, "well-\nworn"},
		{"long word", "abcdefg", 3, "abc\ndef\ng"},
		{"tab", "\ta", 5, "    a"},
		{"wide characters", "洞窟の中", 5, "洞窟\nの中"},
		{"combining accent", "e\u0301e\u0301e\u0301", 2, "e\u0301e\u0301\ne\u0301"},
	} {
		if diff := cmp.Diff(test.want, wrap(test.text, test.width)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestWrapFitsAndLosesNothing(t *testing.T) {
	const text = "   An ill-lit   café (洞窟の中), with antidisestablishmentarian graffiti.  "
	letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
	for width := 2; width <= len(text); width++ {
		wrapped := wrap(text, width)
		if letters(wrapped) != letters(text) {
			t.Errorf("width %d changed the text: %q", width, wrapped)
		}
		for line := range strings.SplitSeq(wrapped, "\n") {
			if uniseg.StringWidth(line) > width {
				t.Errorf("%q is wider than %d", line, width)
			}
		}
	}
}
