package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"adit/internal/solve"
	"adit/world"
	"adit/world/text"
)

// findDeadEnds is the --deep part of check.
func findDeadEnds(c *cobra.Command, name string, w *world.World, search searchFlags) error {
	ctx, stop, err := search.context(c)
	if err != nil {
		return err
	}
	defer stop()
	summary := "this game marks no ending as a win, so dead ends were not looked for; name one with --goal"
	if search.MissingGoal(w) == nil {
		coverage := solve.DeadEnds(ctx, w, search.Options)
		for _, d := range coverage.DeadEnds {
			warning := "warning: dead end: the game goes on but cannot be won after these commands"
			if d.Fatal {
				warning = "warning: dead end: too little time is left to win after these commands"
			}
			if d.Unlucky {
				warning += ", if the dice fall badly"
			}
			c.PrintErrf("%v: %s: %s\n", w.ObjectPosition(d.Place), warning, text.Plain(strings.Join(d.Commands, ". ")))
		}
		summary = coverageSummary(coverage)
	}
	_, err = fmt.Fprintf(c.OutOrStdout(), "%s: %s\n", text.Plain(name), summary)
	return err
}

func coverageSummary(c solve.Coverage) string {
	found := counted(len(c.DeadEnds), "dead end")
	switch {
	case c.Verdict == solve.Impossible:
		return "the game cannot be won at all"
	case c.Complete && c.More:
		return fmt.Sprintf("the first %s of more; the search was complete (%s)", found, counted(c.States, "state"))
	case c.Complete:
		return fmt.Sprintf("%s; the search was complete (%s)", found, counted(c.States, "state"))
	}
	summary := fmt.Sprintf("%s found in %s; the search was not complete, so there may be others", found, counted(c.States, "state"))
	if c.Verdict != solve.Winnable {
		summary += ", and no win was found either"
	}
	return summary
}

// counted is "no cats", "1 cat" or "2 cats".
func counted(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
