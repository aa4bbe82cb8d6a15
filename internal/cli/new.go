package cli

import (
	"strings"
	"unicode"

	"adit/internal/scaffold"

	"github.com/spf13/cobra"
)

const nextSteps = `Wrote the world %[1]s and its test %[2]s. Next:

  adit play %[1]s --watch
  adit test %[1]s %[2]s
  adit check %[1]s
`

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new NAME",
		Short: "Start a game of your own",
		Long:  "Write a small world, NAME.yaml, and a transcript that wins it, NAME.txt.\nNo file is ever overwritten.",
		Example: `  adit new manor
  adit new "games/The Old Mill"`,
		Args: cobra.ExactArgs(1),
		RunE: running(func(c *cobra.Command, args []string) error {
			files, err := scaffold.Name(args[0])
			if err != nil {
				return usageError{err}
			}
			if err := files.Create(); err != nil {
				return err
			}
			c.Printf(nextSteps, shellWord(files.World), shellWord(files.Transcript))
			return nil
		}),
	}
}

// shellWord writes a path so that it can be pasted as one argument.
func shellWord(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./", r)
	}
	switch {
	case !strings.ContainsFunc(path, special):
		return path
	case !strings.ContainsAny(path, "\"$`!") && !strings.Contains(path, `\\`):
		return `"` + path + `"` // the only quotes that Windows knows too
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
