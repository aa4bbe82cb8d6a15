package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"adit/internal/shelf"
	"adit/internal/transcript"
	"adit/world/text"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"
)

// mostFailures is how many failures of one transcript are shown. Later ones tend to follow from the first.
const mostFailures = 5

func testCommand() *cobra.Command {
	var update, cover bool
	c := &cobra.Command{
		Use:   "test WORLD FILE...",
		Short: "Replay transcripts as tests",
		Long: `Replay transcripts, or all the .txt files in a folder, and compare the replies.

A transcript is what piped play or the script command writes. You can add:
  # a comment
  # seed: 7         before the first command
  ~ some words      the reply must contain these
  !~ some words     the reply must not contain these`,
		Example: `  adit test manor.yaml manor.txt
  adit test manor.yaml manor.txt --update
  adit test manor.yaml tests/ --cover`,
		Args: worldThenTranscripts, ValidArgsFunction: completeWorld,
		RunE: running(func(c *cobra.Command, args []string) error { return test(c, args[0], args[1:], update, cover) }),
	}
	c.Flags().BoolVar(&update, "update", false, "rewrite the replies, keeping comments and loose checks")
	c.Flags().BoolVar(&cover, "cover", false, "list the places, objects, rules and texts that were not reached")
	return c
}

func worldThenTranscripts(_ *cobra.Command, args []string) error {
	if len(args) < 2 || isText(args[0]) && isYAML(args[len(args)-1]) {
		return errors.New("name a world and then its transcripts, as in: adit test manor.yaml manor.txt")
	}
	return nil
}

func isText(path string) bool { return strings.EqualFold(filepath.Ext(path), ".txt") }

func isYAML(path string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

func test(c *cobra.Command, name string, paths []string, update, cover bool) error {
	w, err := shelf.Open(name)
	if err != nil {
		return err
	}
	files, err := transcriptFiles(paths)
	if err != nil {
		return err
	}
	runner, failed := transcript.Runner{World: w, Services: services()}, 0
	if cover {
		runner.Coverage = transcript.NewCoverage(w)
	}
	for _, file := range files {
		outcome, err := testFile(runner, file, update)
		if err != nil {
			c.PrintErrln(text.Plain(err.Error()))
			outcome, failed = "FAIL", failed+1
		}
		c.Printf("%-8s%s\n", outcome, text.Plain(file))
	}
	if cover {
		printCoverage(c, runner.Coverage)
	}
	if c.Printf("%d passed, %d failed\n", len(files)-failed, failed); failed > 0 {
		return errReported
	}
	return nil
}

func testFile(runner transcript.Runner, file string, update bool) (outcome string, err error) {
	if isYAML(file) { // its text may have lines that look like commands
		return "", fmt.Errorf("%s:1:1: this is a world file, not a transcript", file)
	}
	data, err := shelf.ReadFile(file, transcript.MaxSize)
	if err != nil {
		return "", err
	}
	t, err := transcript.Read(file, data, runner.World.Prompt)
	if err != nil {
		return "", err
	}
	result := runner.Run(t)
	outcome, failures := "ok", result.Failures
	if update && len(failures) > len(result.Stubborn) {
		outcome, failures = "updated", result.Stubborn
		if file, err = filepath.EvalSymlinks(file); err == nil {
			err = atomic.WriteFile(file, bytes.NewReader(result.Updated()))
		}
	}
	switch {
	case err != nil || len(failures) == 0:
		return outcome, err
	case len(failures) > mostFailures:
		return "", fmt.Errorf("%w\n... and %d more", failures[:mostFailures], len(failures)-mostFailures)
	}
	return "", failures
}

func transcriptFiles(paths []string) (files []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		before := len(files)
		err := fs.WalkDir(os.DirFS(path), ".", func(file string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && isText(file) {
				files = append(files, filepath.Join(path, file))
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: this folder has no .txt files to replay", path)
		}
	}
	return files, nil
}

func printCoverage(c *cobra.Command, coverage *transcript.Coverage) {
	var summary []string
	for _, tally := range coverage.Tallies() {
		if len(tally.Missed) > 0 {
			c.Println(tally.Missed.Sorted().Error())
		}
		summary = append(summary, fmt.Sprintf("%d of %d %s", tally.Total-len(tally.Missed), tally.Total, tally.Kind))
	}
	c.Println("reached " + text.List(summary, "and"))
}
