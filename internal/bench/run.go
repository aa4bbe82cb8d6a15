package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// file writes a file in the bench's folder and returns its path.
func (b *bench) file(name, contents string) string {
	path := filepath.Join(b.folder, name)
	check(os.WriteFile(path, []byte(contents), 0o600))
	return path
}

// script is so many lines that go round a mix of commands.
func script(mix []string, lines int) string {
	return strings.Repeat(strings.Join(mix, "\n")+"\n", lines/len(mix))
}

// run runs a program with a file, or nothing, as its input, and throws its output away.
func run(input, program string, args ...string) {
	c := exec.Command(program, args...)
	if input != "" {
		file := must(os.Open(input))
		defer func() { check(file.Close()) }()
		c.Stdin = file
	}
	if err := c.Run(); c.ProcessState == nil || !c.ProcessState.Success() && filepath.Base(program) == "adit" { // Open Adventure fails at the end of its input
		check(err)
	}
}

// median is the middle time of so many runs.
func median(runs int, work func()) time.Duration {
	times := make([]time.Duration, runs)
	for i := range times {
		start := time.Now()
		work()
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	return times[runs/2]
}
