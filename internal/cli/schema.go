package cli

import (
	"adit/internal/schema"

	"github.com/spf13/cobra"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print a JSON Schema of the world file, for editors",
		Long: `Print a JSON Schema of the world file. An editor with a YAML language server
then completes and explains the columns of a world that starts with this line:

  # yaml-language-server: $schema=world.schema.json`,
		Example: "  adit schema > world.schema.json",
		Args:    cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: running(func(c *cobra.Command, _ []string) error { return schema.Write(c.OutOrStdout()) }),
	}
}
