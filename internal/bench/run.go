package main

import (
	"io"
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

// untilOutput is how long a program takes to write something. A game writes its opening and its prompt at once.
func untilOutput(program string, args ...string) time.Duration {
	c := exec.Command(program, args...)
	in, out := must(c.StdinPipe()), must(c.StdoutPipe())
	start := time.Now()
	check(c.Start())
	must(out.Read(make([]byte, 1)))
	took := time.Since(start)
	check(in.Close())
	must(io.Copy(io.Discard, out))
	_ = c.Wait() // run has checked that it works
	return took
}

// median is the middle time of so many runs.
func median(runs int, work func()) time.Duration {
	return medianOf(runs, func() time.Duration {
		start := time.Now()
		work()
		return time.Since(start)
	})
}

func medianOf(runs int, measure func() time.Duration) time.Duration {
	times := make([]time.Duration, runs)
	for i := range times {
		times[i] = measure()
	}
	slices.Sort(times)
	return times[runs/2]
}
