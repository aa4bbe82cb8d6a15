package docs_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"adit/internal/cli"
	"adit/internal/session"
	"adit/internal/shelf"
	"adit/internal/transcript"
	"adit/world"
	"adit/world/bundled"

	"github.com/google/go-cmp/cmp"
)

// TestExamples follows each page from top to bottom, in an empty folder. The
// words after a block's opening fence say what is done with it:
//
//	yaml          if it has objects, it is a whole world and must load
//	ANY FILE      it is added to the end of FILE
//	transcript    it is a test of the last whole world or, before any, of the default one
//	play          it is typed into the page's one game, which watches the last YAML file
//	console       each "$ adit ..." must print what follows it or, if nothing does, succeed
func TestExamples(t *testing.T) {
	eachPage(t, func(t *testing.T, p page) {
		t.Chdir(t.TempDir())
		t.Setenv("ADIT_HOME", t.TempDir())
		r := reader{T: t}
		var err error
		if r.world, err = shelf.Open(bundled.Default); err != nil {
			t.Fatal(err)
		}
		for _, b := range p.blocks {
			r.at = fmt.Sprintf("%s:%d", p.path, b.line)
			r.follow(b)
		}
	})
}

// A reader does what a page says.
type reader struct {
	*testing.T
	at        string // the block being followed
	world     *world.World
	worldFile string
	session   *session.Session
}

func (r *reader) must(err error) {
	if r.Helper(); err != nil {
		r.Fatalf("%s: %v", r.at, err)
	}
}

func (r *reader) follow(b block) {
	if b.file != "" {
		earlier, _ := os.ReadFile(b.file) // there may be none yet
		r.must(os.WriteFile(b.file, append(earlier, b.text...), 0o600))
	}
	switch b.language {
	case "yaml":
		if b.file != "" {
			r.worldFile = b.file
		}
		if strings.Contains("\n"+b.text, "\nobjects:") {
			var err error
			r.world, err = world.Load("block", []byte(b.text))
			r.must(err)
		}
	case "transcript":
		if failures := (transcript.Runner{World: r.world}).Run(r.transcript(b)).Failures; len(failures) > 0 {
			r.Errorf("%s: %v", r.at, failures)
		}
	case "play":
		r.play(r.transcript(b))
	case "console":
		for _, step := range strings.Split("\n"+b.text, "\n$ ")[1:] {
			command, shown, _ := strings.Cut(step, "\n")
			r.run(command, strings.TrimSpace(shown))
		}
	}
}

func (r *reader) transcript(b block) *transcript.Transcript {
	t, err := transcript.Read("block", []byte(b.text), r.world.Prompt)
	r.must(err)
	return t
}

func (r *reader) play(t *transcript.Transcript) {
	if r.session == nil {
		w, reload, err := shelf.Watch(r.worldFile)
		r.must(err)
		r.session = session.New(session.Config{World: w, Seed: t.Seed, Reload: reload})
	}
	for i, step := range t.Steps {
		shown := strings.TrimSpace(strings.Join(step.Lines, "\n"))
		if i > 0 {
			r.compare(step.Command, shown, string(r.session.Do(step.Command)))
		} else if shown != "" {
			r.compare("the opening", shown, r.session.Game.Opening())
		}
	}
}

func (r *reader) run(command, shown string) {
	args, ok := strings.CutPrefix(command, "adit ")
	if !ok || strings.ContainsAny(args, `|<>"'`) {
		r.Fatalf("%s: %q needs a shell; put it in an sh block, which is not run", r.at, command)
	}
	var out bytes.Buffer
	status := cli.Run(strings.Fields(args), strings.NewReader(""), &out, &out)
	if shown != "" {
		r.compare(command, shown, out.String())
	} else if status != 0 {
		r.Errorf("%s: %s exits with %d:\n%s", r.at, command, status, &out)
	}
}

var spaceAtEnd = regexp.MustCompile(`(?m) +$`)

func (r *reader) compare(what, shown, printed string) {
	printed = spaceAtEnd.ReplaceAllString(strings.TrimSpace(printed), "")
	if diff := cmp.Diff(strings.Split(shown, "\n"), strings.Split(printed, "\n")); diff != "" {
		r.Errorf("%s: %s (-shown +printed):\n%s", r.at, what, diff)
	}
}
