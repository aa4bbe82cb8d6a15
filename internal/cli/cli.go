// Package cli is Adit's command line.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"adit/world/bundled"
	"adit/world/text"

	"github.com/spf13/cobra"
)

// The exit statuses.
const (
	fine = iota
	atFault
	wrongUsage
)

// A failure is an error of a command that was used rightly. All others are wrong usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// errReported is the failure of a command that has said what went wrong.
var errReported = errors.New("")

// A usageError is wrong usage that only the command itself can notice.
type usageError struct{ error }

// Run carries out a command line and returns the exit status.
func Run(args []string, in io.Reader, out, errs io.Writer) int {
	signal.Ignore(syscall.SIGPIPE) // so that a closed pipe is an error to handle, and not a death
	root := rootCommand()
	root.SetArgs(append([]string{}, args...)) // never nil, or cobra would read os.Args
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errs)
	command, err := root.ExecuteC()
	_, failed := errors.AsType[failure](err)
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return fine
	case !failed:
		command.PrintErrf("adit: %s\nRun '%s --help' for usage.\n", text.Plain(err.Error()), command.CommandPath())
		return wrongUsage
	case !errors.Is(err, errReported):
		command.PrintErrln(text.Plain(err.Error()))
	}
	return atFault
}

// running marks the errors of a command's own work as failures.
func running(work func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(c *cobra.Command, args []string) error {
		err := work(c, args)
		if _, usage := errors.AsType[usageError](err); err == nil || usage {
			return err
		}
		return failure{err}
	}
}

func rootCommand() *cobra.Command {
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, "" // a double click on Windows should play
	root := playCommand()
	root.Use, root.Short = "adit [WORLD]", "Play, write, test and solve text adventures"
	root.Long = "Adit plays text adventures, and helps to write them.\n\n" + worldHelp
	root.Example = `  adit                        play Little Cave
  adit adv01.dat              play a Scott Adams game
  adit new manor              start a game of your own: manor.yaml and manor.txt
  adit manor.yaml --watch     play it while you edit it
  adit solve manor.yaml       find out whether it can be won`
	root.Version, root.SilenceErrors, root.SilenceUsage = version(), true, true
	root.Args = cobra.MatchAll(notMisspeltCommand, cobra.MaximumNArgs(1))
	root.AddCommand(playCommand(), worldsCommand(), newCommand(), testCommand(), checkCommand(), mapCommand(), solveCommand(), importCommand(), schemaCommand())
	return root
}

const worldHelp = "WORLD is the name of a bundled world, a YAML world file, or a Scott Adams game."

// notMisspeltCommand tells "adit chekc x.yaml" from "adit WORLD".
func notMisspeltCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || slices.Contains(bundled.Names(), args[0]) || strings.ContainsAny(args[0], `./\`) {
		return nil
	}
	known := bundled.Names()
	for _, c := range root.Commands() {
		known = append(known, c.Name())
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	if _, err := os.Stat(args[0] + ".yaml"); err == nil {
		return fmt.Errorf("%q is not a command, a bundled world or a file; did you mean %q?", args[0], args[0]+".yaml")
	}
	return fmt.Errorf("%q is not a command, a bundled world or a file; %s", args[0], text.Mend(args[0], slices.Values(known), "try 'adit worlds'"))
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "0.1.0-dev"
}

// completeWorld offers the bundled worlds, and then files, as a first argument.
func completeWorld(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return slices.DeleteFunc(bundled.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
}
