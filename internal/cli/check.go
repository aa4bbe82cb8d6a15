package cli

import (
	"fmt"

	"adit/internal/check"
	"adit/internal/shelf"
	"adit/world/text"

	"github.com/spf13/cobra"
)

func checkCommand() *cobra.Command {
	var deep bool
	var search searchFlags
	c := &cobra.Command{
		Use:   "check WORLD",
		Short: "Find mistakes in a world",
		Long: `Print every error in a world or, if it loads, warnings of likely mistakes: places that
cannot be reached, things that never appear, locks with no key, things that a player
cannot tell apart, wrong ways back, rules that never run and a win that never holds.
With --deep, also search for dead ends: commands after which the game cannot be won.
Only errors exit with 1.
` + worldHelp,
		Example: "  adit check manor.yaml\n  adit check manor.yaml --deep",
		Args:    cobra.ExactArgs(1), ValidArgsFunction: completeWorld,
		RunE: running(func(c *cobra.Command, args []string) error {
			w, err := shelf.Open(args[0])
			if err != nil {
				return err
			}
			if err := printReport(c, args[0], check.World(w)); err != nil || !deep {
				return err
			}
			return findDeadEnds(c, args[0], w, search)
		}),
	}
	c.Flags().BoolVar(&deep, "deep", false, "also search for dead ends")
	search.addTo(c)
	return c
}

func printReport(c *cobra.Command, name string, report check.Report) error {
	if len(report.Warnings) > 0 {
		c.PrintErrln(text.Plain(report.Warnings.Error()))
	}
	summary := "no errors, " + counted(len(report.Warnings), "warning")
	if report.Partial {
		summary += "; a rule was too long to follow, so what can never happen was not checked"
	}
	_, err := fmt.Fprintf(c.OutOrStdout(), "%s: %s\n", text.Plain(name), summary)
	return err
}
