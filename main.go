// Adit plays, tests, checks, maps and solves text adventures.
package main

import (
	"os"

	"adit/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
