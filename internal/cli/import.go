package cli

import (
	"adit/internal/scott"
	"adit/internal/shelf"

	"github.com/spf13/cobra"
)

func importCommand() *cobra.Command {
	return &cobra.Command{
		Use: "import GAME.dat", Short: "Print a Scott Adams game as a world file", Example: "  adit import adv01.dat > adventureland.yaml",
		Args: cobra.ExactArgs(1),
		RunE: running(func(c *cobra.Command, args []string) error {
			data, err := shelf.ReadFile(args[0], scott.MaxSize)
			if err == nil {
				data, err = scott.Translate(args[0], data)
			}
			if err == nil {
				_, err = c.OutOrStdout().Write(data)
			}
			return err
		}),
	}
}
