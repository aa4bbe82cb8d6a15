package cli

import (
	"fmt"
	"io"

	"adit/internal/atlas"
	"adit/internal/shelf"

	"github.com/spf13/cobra"
)

var mapFormats = map[string]func(*atlas.Chart) string{"dot": (*atlas.Chart).DOT, "mermaid": (*atlas.Chart).Mermaid}

func mapCommand() *cobra.Command {
	var format string
	var mermaid bool
	c := &cobra.Command{
		Use:   "map WORLD",
		Short: "Print a world's map for Graphviz or Mermaid",
		Long:  "Print a world's places and passages, marking those that are one-way, locked or conditional.\n" + worldHelp,
		Example: `  adit map little-cave | dot -Tsvg > little-cave.svg
  adit map manor.yaml --format mermaid`,
		Args: cobra.ExactArgs(1), ValidArgsFunction: completeWorld,
		RunE: running(func(c *cobra.Command, args []string) error {
			if mermaid {
				format = "mermaid"
			}
			draw := mapFormats[format]
			if draw == nil {
				return usageError{fmt.Errorf("unknown format %q; use dot or mermaid", format)}
			}
			w, err := shelf.Open(args[0])
			if err == nil {
				_, err = io.WriteString(c.OutOrStdout(), draw(atlas.New(w)))
			}
			return err
		}),
	}
	c.Flags().StringVar(&format, "format", "dot", "dot or mermaid")
	c.Flags().BoolVar(&mermaid, "mermaid", false, "short for --format mermaid")
	c.MarkFlagsMutuallyExclusive("format", "mermaid")
	_ = c.RegisterFlagCompletionFunc("format", cobra.FixedCompletions([]string{"dot", "mermaid"}, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return c
}
