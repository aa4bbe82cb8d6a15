package cli

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"adit/internal/shelf"
	"adit/internal/transcript"
	"adit/world/bundled"

	"github.com/google/go-cmp/cmp"
)

var updateTranscripts = flag.Bool("update", false, "rewrite the replies in the bundled worlds' transcripts")

// TestBundledTranscripts replays testdata/WORLD/*.txt as adit test does.
func TestBundledTranscripts(t *testing.T) {
	for _, name := range bundled.Names() {
		w, err := shelf.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		files, err := transcriptFiles([]string{filepath.Join("..", "..", "testdata", name)})
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			t.Run(name+"/"+filepath.Base(file), func(t *testing.T) {
				replayTranscript(t, transcript.Runner{World: w, Services: services()}, file)
			})
		}
	}
}

func replayTranscript(t *testing.T, runner transcript.Runner, file string) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := transcript.Read(file, data, runner.World.Prompt)
	if err != nil {
		t.Fatal(err)
	}
	result := runner.Run(recorded)
	if len(result.Stubborn) > 0 {
		t.Error(result.Stubborn)
	}
	switch {
	case len(result.Failures) == len(result.Stubborn):
	case *updateTranscripts:
		if err := os.WriteFile(file, result.Updated(), 0o644); err != nil {
			t.Error(err)
		}
	default:
		diff := cmp.Diff(strings.Split(string(data), "\n"), strings.Split(string(result.Updated()), "\n"))
		t.Errorf("%s differs; if that is meant, run with -update (-recorded +played):\n%s", file, diff)
	}
}
