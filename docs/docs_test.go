// Package docs_test checks the manual against the program.
package docs_test

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"adit/internal/saves"
	"adit/world/message"

	"github.com/google/go-cmp/cmp"
)

// A page is a Markdown file, split into its fenced blocks and the rest.
type page struct {
	path, prose string
	blocks      []block
}

// A block is what stands between a line such as "```yaml cave.yaml" and the closing fence.
type block struct {
	line           int // of the opening fence
	language, file string
	text           string
}

var fenced = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")

func readPage(t *testing.T, path string) page {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	p := page{path: path, prose: fenced.ReplaceAllString(text, "")}
	for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
		language, file, _ := strings.Cut(text[at[2]:at[3]], " ")
		p.blocks = append(p.blocks, block{strings.Count(text[:at[0]], "\n") + 1, language, file, text[at[4]:at[5]]})
	}
	return p
}

// eachPage runs a subtest for each page of the manual, and for those at the project's root.
func eachPage(t *testing.T, test func(*testing.T, page)) {
	manual, _ := filepath.Glob("*.md") // the patterns are well-formed
	root, _ := filepath.Glob("../*.md")
	if len(manual) == 0 {
		t.Fatal("there are no pages")
	}
	for _, path := range slices.Concat(manual, root) {
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, readPage(t, path)) })
	}
}

func TestMessagesAreListed(t *testing.T) {
	stock, listed := map[string]string{}, map[string]string{}
	for name, id := range message.ByName() {
		stock[name] = strings.ReplaceAll(id.Default(), "\n", `\n`)
	}
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)` \\| `(.*)` \\|$").FindAllStringSubmatch(readPage(t, "messages.md").prose, -1) {
		if _, twice := listed[row[1]]; twice {
			t.Errorf("messages.md lists %s twice", row[1])
		}
		listed[row[1]] = row[2]
	}
	if diff := cmp.Diff(stock, listed); diff != "" {
		t.Errorf("messages.md is out of date (-stock +listed):\n%s", diff)
	}
}

func TestSaveExampleIsASave(t *testing.T) {
	blocks := readPage(t, "playing.md").blocks
	at := slices.IndexFunc(blocks, func(b block) bool { return b.language == "json" })
	if at < 0 {
		t.Fatal("playing.md shows no save")
	}
	if _, err := saves.Decode([]byte(blocks[at].text)); err != nil {
		t.Error(err)
	}
}

var (
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func (p page) anchors() (anchors []string) {
	for _, h := range heading.FindAllStringSubmatch(p.prose, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-"))
	}
	return anchors
}

func TestLinksResolve(t *testing.T) {
	eachPage(t, func(t *testing.T, p page) {
		for _, found := range link.FindAllStringSubmatch(p.prose, -1) {
			to, err := url.Parse(found[1])
			if err != nil {
				t.Error(err)
				continue
			}
			if to.IsAbs() {
				continue
			}
			path := p.path
			if to.Path != "" {
				path = filepath.Join(filepath.Dir(p.path), to.Path)
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("link to %s: %v", to, err)
			} else if to.Fragment != "" && !slices.Contains(readPage(t, path).anchors(), to.Fragment) {
				t.Errorf("link to %s: there is no such heading", to)
			}
		}
	})
}
