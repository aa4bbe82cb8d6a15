package transcript_test

import (
	"strings"
	"testing"

	"adit/internal/transcript"
	"adit/world"

	"github.com/google/go-cmp/cmp"
)

const hall = `
messages: {welcome: "", you_are: Hall.}
verbs: {hum: hum, roll: roll, draw: draw, fail: fail, rest: rest}
vars: {zero: 0}
objects: {player: {location: hall}, hall: {}}
rules:
  - {on: hum, say: "La la\nla."}
  - {on: rest, do: pass}
  - {on: roll, do: 'say(str(random(1, 1000000)))'}
  - {on: draw, do: 'say("# . #\n~ ~ ~")'}
  - {on: fail, do: say(str(1 // zero))}
`

func runner(t testing.TB) transcript.Runner {
	t.Helper()
	w, err := world.Load("hall.yaml", []byte(hall))
	if err != nil {
		t.Fatal(err)
	}
	return transcript.Runner{World: w}
}

func run(t *testing.T, file string) transcript.Result {
	t.Helper()
	read, err := transcript.Read("t.txt", []byte(file), "--> ")
	if err != nil {
		t.Fatal(err)
	}
	return runner(t).Run(read)
}

func TestRun(t *testing.T) {
	for file, want := range map[string]string{
		"Hall.\n\n--> hum\nLa la\nla.\n\n--> \n":               "",
		"# a\nHall.\n--> hum\n# b\nLa la\n# c\nla.":            "",
		"Hall.\n--> hum\n~ LA LA la\n!~ do re":                 "",
		"Hall.\n--> draw\n# . #\n~ ~ ~":                        "",
		"Hall.\n--> rest\n--> script\nRecording to x":          "",
		"Hall.\n--> rest\n# Seed: plant it\n# format: a table": "",
		"Hell.\n--> rest":                                      "t.txt:1:1: the opening: the reply differs (- expected, + actual):\n    -Hell.\n    +Hall.",
		"Hall.\n--> hum\nLa la\nlo.":                           "t.txt:2:1: --> hum: the reply differs (- expected, + actual):\n     La la\n    -lo.\n    +la.",
		"Hall.\n--> hum\n~la":                                  `t.txt:2:1: --> hum: the line "~la" is not in the reply; start it with exactly "~ "`,
		"Hall.\n--> rest\n#note":                               `t.txt:2:1: --> rest: the line "#note" is not in the reply; start it with exactly "# "`,
		"Hall.\n--> rest\n> hum":                               `t.txt:2:1: --> rest: the line "> hum" is not in the reply; start it with exactly "--> "`,
		"Hall.\n--> rest\n#a.b#":                               "t.txt:2:1: --> rest: the reply differs",
		"hum\nrest":                                            "t.txt:1:1: the opening: this is not a transcript of this game",
		"Hall.\n--> hum":                                       "t.txt:2:1: --> hum: the reply differs",
		"Hall.\n--> hum\n# only a note":                        "t.txt:2:1: --> hum: the reply differs",
		"Hall.\n--> hum\n~ la\nLa la":                          "t.txt:2:1: --> hum: the reply differs",
		"Hall.\n--> hum\n~ do":                                 `t.txt:2:1: --> hum: the reply should contain "do"`,
		"Hall.\n--> hum\n!~ la":                                `t.txt:2:1: --> hum: the reply should not contain "la"`,
		"Hall.\n--> fail\n~ fault":                             "t.txt:2:1: --> fail: a rule failed",
		"Hall.\n--> quit\n~ Bye\n--> hum":                      "t.txt:4:1: --> hum: the game has been left",
	} {
		if got := run(t, file).Failures.Error(); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%q:\n got %s\nwant %s", file, got, want)
		}
	}
}

func TestSeedDecidesTheDice(t *testing.T) {
	roll := func(head string) string {
		result := run(t, head+"--> roll")
		return strings.TrimPrefix(string(result.Updated()), head)
	}
	if roll("") != roll("# seed: 1\n") || roll("") == roll("# seed: 2\n") {
		t.Errorf("no seed: %q, seed 1: %q, seed 2: %q", roll(""), roll("# seed: 1\n"), roll("# seed: 2\n"))
	}
}

func TestUpdate(t *testing.T) {
	for file, want := range map[string]string{
		"--> hum\n--> rest":                          "Hall.\n\n--> hum\nLa la\nla.\n\n--> rest\n",
		"Hall.\r\n--> hum\r\nold\r\n":                "Hall.\r\n--> hum\r\nLa la\r\nla.\r\n",
		"~ hall\n--> hum\n# a\nold\n~ la\n# b":       "~ hall\n--> hum\n# a\nLa la\nla.\n~ la\n# b\n",
		"Hall.\n--> hum\nold\n\n# next\n--> rest":    "Hall.\n--> hum\nLa la\nla.\n\n# next\n--> rest\n",
		"Hall.\n--> hum\n\n# next\n--> rest":         "Hall.\n--> hum\nLa la\nla.\n\n# next\n--> rest\n",
		"Hall.\n--> hum\n# next\n--> rest":           "Hall.\n--> hum\n# next\nLa la\nla.\n\n--> rest\n",
		"Hall.\n--> draw\nold\n# note\n\n--> rest\n": "Hall.\n--> draw\n# . #\n~ ~ ~\n# note\n\n--> rest\n",
	} {
		result := run(t, file)
		if diff := cmp.Diff(want, string(result.Updated())); diff != "" {
			t.Errorf("%q:\n%s", file, diff)
		}
		if failures := run(t, want).Failures; failures != nil {
			t.Errorf("%q still fails: %v", want, failures)
		}
	}
}

func TestReadErrors(t *testing.T) {
	for file, want := range map[string]string{
		"":                        `t.txt:1:1: there is nothing to test here`,
		"# a note":                `t.txt:1:1: there is nothing to test here`,
		"\n# seed: -1\n--> hum":   `t.txt:2:1: the seed must be a whole number, not "-1"`,
		"--> hum\n# seed: 4":      "t.txt:2:1: the seed goes before the first command",
		"# format: 2\n--> hum":    "t.txt:1:1: this Adit reads transcripts of format 1 only",
		"# start: {}\n--> hum":    "t.txt:1:1: the starting point cannot be used: the file is not a saved game",
		"Hall.\n--> hum\ncaf\xe9": "t.txt:3:4: this is not UTF-8 text",
	} {
		if _, err := transcript.Read("t.txt", []byte(file), "--> "); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", file, err, want)
		}
	}
}

// Whatever can be read can be run, and once updated has no failure that updating should mend.
func FuzzRead(f *testing.F) {
	f.Add([]byte("# seed: 3\r\nHall.\r\n\r\n--> roll\r\n7\r\n\r\n# next\r\n--> hum\r\n~ la\r\n!~ x\r\n--> \r\n"))
	f.Add([]byte("# format: 1\n--> draw\n# . #\n--> script\n--> save. undo\n--> quit\n"))
	r := runner(f)
	r.Coverage = transcript.NewCoverage(r.World)
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := transcript.Read("t.txt", data, r.World.Prompt)
		if err != nil {
			return
		}
		result := r.Run(read)
		updated := result.Updated()
		if read, err = transcript.Read("t.txt", updated, r.World.Prompt); err != nil {
			t.Fatalf("%v in:\n%s", err, updated)
		}
		if again := r.Run(read); len(again.Failures) > len(again.Stubborn) {
			t.Errorf("%v\nin:\n%s", again.Failures, updated)
		}
	})
}
