package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"adit": main}) }

// TestScripts runs the program as a shell would. Each script has a data
// folder of its own, and these commands besides those of testscript:
//
//	exits N PROGRAM ARG...   exec, but it must exit with N
//	unread ARG...            run adit with an output pipe that nobody reads; it must exit with 0
//	start ARG...             start adit --json, and read the opening
//	send LINE                type a line into that game, and read the reply
//	unescape FILE            turn Go escapes such as \x1b into their bytes
//	resave FORM FILE...      give files Windows line ends, in the form crlf, bom or utf16
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"), RequireExplicitExec: true, RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ADIT_HOME", filepath.Join(env.WorkDir, "home"))
			env.Values[game{}] = &game{}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": command(2, exits), "unread": command(1, unread), "start": command(1, start),
			"send": command(1, send), "unescape": command(1, unescape), "resave": command(2, resave),
		},
	})
}

func command(leastArgs int, run func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < leastArgs {
			ts.Fatalf("this takes at least %d arguments, and no !", leastArgs)
		}
		run(ts, args)
	}
}

func exits(ts *testscript.TestScript, args []string) {
	status, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, not %s", status, args[0])
	}
}

func adit(ts *testscript.TestScript, args []string) *exec.Cmd {
	cmd := exec.Command("adit", args...)
	cmd.Dir, cmd.Env = ts.MkAbs("."), append(os.Environ(), "ADIT_HOME="+ts.Getenv("ADIT_HOME"))
	return cmd
}

func unread(ts *testscript.TestScript, args []string) {
	r, w, err := os.Pipe()
	ts.Check(err)
	defer w.Close()
	ts.Check(r.Close())
	cmd := adit(ts, args)
	cmd.Stdout, cmd.Stderr = w, ts.Stderr()
	ts.Check(cmd.Run())
}

// A game is an adit that runs while the script goes on.
type game struct {
	in  io.WriteCloser
	out *bufio.Reader
}

func start(ts *testscript.TestScript, args []string) {
	cmd := adit(ts, append(args, "--json"))
	in, err := cmd.StdinPipe()
	ts.Check(err)
	out, err := cmd.StdoutPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	ts.Defer(func() { _, _ = in.Close(), cmd.Wait() }) // the script has had all that it asked for
	g := ts.Value(game{}).(*game)
	g.in, g.out = in, bufio.NewReader(out)
	g.read(ts)
}

func send(ts *testscript.TestScript, args []string) {
	g := ts.Value(game{}).(*game)
	_, err := fmt.Fprintln(g.in, strings.Join(args, " "))
	ts.Check(err)
	g.read(ts)
}

func (g *game) read(ts *testscript.TestScript) {
	line, err := g.out.ReadString('\n')
	ts.Check(err)
	fmt.Fprint(ts.Stdout(), line)
}

func unescape(ts *testscript.TestScript, args []string) {
	text, err := strconv.Unquote(`"` + strings.NewReplacer("\n", `\n`, `"`, `\"`).Replace(ts.ReadFile(args[0])) + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o600))
}

func resave(ts *testscript.TestScript, args []string) {
	encoder := unicode.UTF8.NewEncoder()
	switch args[0] {
	case "crlf":
	case "bom":
		encoder = unicode.UTF8BOM.NewEncoder()
	case "utf16":
		encoder = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	default:
		ts.Fatalf("unknown form %q", args[0])
	}
	for _, file := range args[1:] {
		data, err := encoder.Bytes([]byte(strings.ReplaceAll(ts.ReadFile(file), "\n", "\r\n")))
		ts.Check(err)
		ts.Check(os.WriteFile(ts.MkAbs(file), data, 0o600))
	}
}
