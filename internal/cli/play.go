package cli

import (
	"errors"
	"math/rand/v2"

	"adit/commands"
	"adit/internal/atlas"
	"adit/internal/pipe"
	"adit/internal/session"
	"adit/internal/shelf"
	"adit/internal/solve"
	"adit/internal/terminal"
	"adit/internal/transcript"
	"adit/world/bundled"
	"adit/world/verb"

	"github.com/spf13/cobra"
)

type playFlags struct {
	seed        uint64
	json, watch bool
}

func playCommand() *cobra.Command {
	var flags playFlags
	c := &cobra.Command{
		Use:   "play [WORLD]",
		Short: "Play a game",
		Long: "Play a game: at a prompt on a terminal, and otherwise as a transcript.\n" + worldHelp +
			"\n\nWith --watch, these commands work too:\n" + session.AuthorHelp,
		Example: `  adit play arrowfall
  adit play manor.yaml --watch
  adit play manor.yaml < commands.txt > first.txt`,
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeWorld,
		RunE: running(func(c *cobra.Command, args []string) error { return play(c, append(args, bundled.Default)[0], flags) }),
	}
	c.Flags().Uint64Var(&flags.seed, "seed", 0, "decide the dice (default: random on a terminal, and otherwise 1)")
	c.Flags().BoolVar(&flags.json, "json", false, "write a line of JSON for each command")
	c.Flags().BoolVar(&flags.watch, "watch", false, "take up edits to the world file, and add the author's commands")
	return c
}

func play(c *cobra.Command, name string, flags playFlags) (err error) {
	config := session.Config{Seed: flags.seed, Services: services()}
	if flags.watch {
		config.World, config.Reload, err = shelf.Watch(name)
	} else {
		config.World, err = shelf.Open(name)
	}
	if err != nil {
		return err
	}
	in, out := c.InOrStdin(), c.OutOrStdout()
	interactive := !flags.json && terminal.Is(in, out)
	if !c.Flags().Changed("seed") {
		if config.Seed = transcript.DefaultSeed; interactive {
			config.Seed = rand.Uint64N(1_000_000)
		}
	}
	s := session.New(config)
	defer func() { err = errors.Join(err, s.Close()) }()
	switch {
	case interactive:
		return terminal.Play(s)
	case flags.json:
		return pipe.JSON(s, in, out)
	}
	return pipe.Text(s, in, out)
}

// services are the commands in play that Adit's tools answer.
func services() map[verb.Verb]commands.Service {
	return map[verb.Verb]commands.Service{
		verb.Map:  func(g *commands.Game, _ string) string { return atlas.Nearby(g.State()) },
		verb.Hint: new(solve.Hinter).Hint,
	}
}

func worldsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "worlds", Short: "List the bundled worlds", Example: "  adit worlds", Args: cobra.NoArgs,
		RunE: running(func(c *cobra.Command, _ []string) error {
			for _, name := range bundled.Names() {
				w, err := shelf.Open(name)
				if err != nil {
					return err
				}
				c.Printf("%-14s%s\n", name, w.Title)
			}
			return nil
		}),
	}
}
