// Bench measures Adit through each of its interfaces, beside Open Adventure if
// that is installed, and prints the tables of docs/speed.md. From the project's root:
//
//	go run ./internal/bench [GAME.dat]
//
// With a Scott Adams game it times that too.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

// A bench is a freshly built program and a folder to work in.
type bench struct {
	folder string
	adit   string
	advent string // Open Adventure, or ""
	scott  string // a game file, or ""
}

func main() {
	log.SetFlags(0)
	folder := must(os.MkdirTemp("", "adit-bench"))
	defer func() { check(os.RemoveAll(folder)) }()
	b := &bench{folder: folder, adit: filepath.Join(folder, "adit")}
	if out, err := exec.Command("go", "build", "-o", b.adit, ".").CombinedOutput(); err != nil {
		log.Panicf("%s%v", out, err)
	}
	check(os.Setenv("ADIT_HOME", folder))
	for _, name := range []string{"advent", "/usr/games/advent"} {
		if path, err := exec.LookPath(name); err == nil {
			b.advent = path
		}
	}
	if len(os.Args) > 1 {
		b.scott = os.Args[1]
	}
	b.throughput()
	b.starting()
	b.scaling()
	b.memory()
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func heading(title string, columns ...string) {
	fmt.Printf("\n## %s\n\n", title)
	row(columns...)
	for range columns {
		fmt.Print("|---")
	}
	fmt.Println("|")
}

func row(cells ...string) {
	for _, cell := range cells {
		fmt.Print("| ", cell, " ")
	}
	fmt.Println("|")
}
