package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"time"

	"adit/internal/shelf"
	"adit/internal/solve"
	"adit/internal/transcript"
	"adit/world"
	"adit/world/text"

	"github.com/spf13/cobra"
)

func solveCommand() *cobra.Command {
	var search searchFlags
	c := &cobra.Command{
		Use:   "solve WORLD",
		Short: "Find a walkthrough, or prove that there is none",
		Long:  "Print a winning walkthrough, one command a line. All else goes to standard error.\n" + worldHelp,
		Example: `  adit solve little-cave
  adit solve adv01.dat --seed 7 | adit play adv01.dat --seed 7
  adit solve adv04.dat --goal "Look who"`,
		Args: cobra.ExactArgs(1), ValidArgsFunction: completeWorld,
		RunE: running(func(c *cobra.Command, args []string) error {
			w, err := shelf.Open(args[0])
			if err != nil {
				return err
			}
			ctx, stop, err := search.context(c)
			if err != nil {
				return err
			}
			defer stop()
			return solveWorld(ctx, c, w, search.Options)
		}),
	}
	search.addTo(c)
	return c
}

// searchFlags are those of the commands that search a game.
type searchFlags struct {
	solve.Options
	timeout time.Duration
}

func (f *searchFlags) addTo(c *cobra.Command) {
	c.Flags().Uint64Var(&f.Seed, "seed", transcript.DefaultSeed, "the dice that the commands found are for")
	c.Flags().StringVar(&f.Goal, "goal", "", "words of the winning message, for a game whose endings are not marked")
	c.Flags().DurationVar(&f.timeout, "timeout", 30*time.Second, "how long to search")
}

// searchGC trades memory for time, since a search keeps every core busy.
const searchGC = 200

// context ends when the time is up, or at Ctrl-C.
func (f *searchFlags) context(c *cobra.Command) (context.Context, func(), error) {
	if f.timeout <= 0 {
		return nil, nil, usageError{errors.New("--timeout must be above 0, as in 30s")}
	}
	debug.SetGCPercent(searchGC)
	ctx, stopListening := signal.NotifyContext(c.Context(), os.Interrupt)
	ctx, cancel := context.WithTimeout(ctx, f.timeout)
	return ctx, func() { cancel(); stopListening() }, nil
}

func solveWorld(ctx context.Context, c *cobra.Command, w *world.World, options solve.Options) error {
	if endings := options.MissingGoal(w); endings != nil {
		return chooseEnding(endings)
	}
	c.PrintErrf("Solving %s with seed %d.\n", w.Title, options.Seed)
	start := time.Now()
	options.Progress = func(r solve.Reach) { c.PrintErrf("%.0f s: %s\n", time.Since(start).Seconds(), reachSummary(r)) }
	result, err := solve.Solve(ctx, w, options)
	if err != nil {
		return err
	}
	if result.Verdict != solve.Winnable {
		return errors.New(noWin(ctx, w, result, options.Seed))
	}
	for _, command := range result.Commands {
		c.Println(command)
	}
	quality := "A shorter one may exist."
	if result.Shortest {
		quality = "None is shorter."
	}
	if result.Shortest && result.Singly && w.Parser == world.Full {
		quality = "None is shorter, with one thing to a command."
	}
	c.PrintErrf("Won in %d moves, found in %.1f s and replayed. %s\n", len(result.Commands), time.Since(start).Seconds(), quality)
	return nil
}

func chooseEnding(endings []solve.Ending) error {
	lines := []string{"This game does not mark any ending as a win. Give some words of the right one with --goal:"}
	for _, e := range endings {
		if e.Text == "" {
			e.Text = "(prints nothing itself; give words that come just before it)"
		}
		lines = append(lines, fmt.Sprintf("%v: %s", e.Position, text.Prefix(e.Text, 200)))
	}
	return errors.New(strings.Join(lines, "\n"))
}

func reachSummary(r solve.Reach) string {
	return fmt.Sprintf("reached %d of %d places and %d of %d rules", r.Places-len(r.Unvisited), r.Places, r.Rules-len(r.Unrun), r.Rules)
}

// mostUnreached is how many places, and how many rules, a failed search lists.
const mostUnreached = 50

func noWin(ctx context.Context, w *world.World, result solve.Result, seed uint64) string {
	proof := "the rules give no way to one"
	if result.States > 0 {
		proof = fmt.Sprintf("all %d states that can be reached were tried", result.States)
	}
	if result.States > 0 && result.Singly {
		proof += ", with one thing to a command"
	}
	switch {
	case result.Verdict == solve.Unlucky:
		return fmt.Sprintf("No win exists with seed %d: %s. Other dice might give one.", seed, proof)
	case result.Verdict == solve.Impossible && result.Dice:
		return fmt.Sprintf("No win exists, however the dice fall: %s.", proof)
	case result.Verdict == solve.Impossible:
		return fmt.Sprintf("No win exists, and chance plays no part: %s.", proof)
	}
	cause := "The search could go no further"
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		cause = "Time ran out"
	} else if ctx.Err() != nil {
		cause = "Interrupted"
	}
	reach := result.Reach
	lines := []string{fmt.Sprintf("%s before a win was found; there may still be one. The search %s.", cause, reachSummary(reach))}
	for _, id := range reach.Unvisited[:min(len(reach.Unvisited), mostUnreached)] {
		lines = append(lines, fmt.Sprintf("%v: place %s was never reached", w.ObjectPosition(id), w.Traits(id).ID))
	}
	for _, r := range reach.Unrun[:min(len(reach.Unrun), mostUnreached)] {
		lines = append(lines, fmt.Sprintf("%v: rule %q never ran", w.RulePosition(r), r.Summary))
	}
	return strings.Join(lines, "\n")
}
