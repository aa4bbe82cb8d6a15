package solve

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"time"

	"adit/commands"
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/verb"
)

// The time that a hint may spend on looking for a win, and then on looking back for one.
const (
	hintSearch   = 1500 * time.Millisecond
	hintLookBack = 500 * time.Millisecond
)

// A Hinter answers the hint command. It keeps the last win that it found, so
// that a player who follows it is not sent first one way and then another.
type Hinter struct {
	puzzle *puzzle
	space  *space // its snapshots are those of plan and nudged
	plan   map[snapshot][]world.Action
	nudged *snapshot
}

// Hint is a [commands.Service]. It gives a nudge and, asked again, the command.
func (h *Hinter) Hint(g *commands.Game, _ string) string {
	deadline := time.Now().Add(hintSearch)
	state := g.State()
	if h.puzzle == nil || h.puzzle.world != state.World() {
		*h = Hinter{puzzle: newPuzzle(state.World(), "")}
		h.space = h.puzzle.newSpace(state.Memory(), withDice)
	}
	switch {
	case state.Status() == world.Won:
		return "You have won already."
	case Options{}.MissingGoal(state.World()) != nil:
		return "I don't know: this game does not say which of its endings is the win."
	case state.Status() != world.Playing:
		return "The game is over. " + h.lookBack(g)
	}
	now := h.snapshotOf(state.Memory())
	if h.plan[now] == nil {
		ctx, cancel := context.WithDeadline(context.Background(), deadline)
		defer cancel()
		switch result := h.puzzle.search(ctx, state.Memory(), nil); result.Verdict {
		case Winnable:
			h.remember(result.actions)
		case Unknown:
			return "I don't know. I found no way to win in the time that I had, but there may be one."
		default:
			return "This game can no longer be won. " + h.lookBack(g)
		}
	}
	return h.advise(g, now)
}

func (h *Hinter) snapshotOf(m *flat.Memory) snapshot {
	h.space.state.Load(m)
	h.space.state.Forget(h.space.state.Mark())
	return h.space.snapshot()
}

// remember files each tail of a win under the state that it starts from.
func (h *Hinter) remember(actions []world.Action) {
	h.plan = map[snapshot][]world.Action{}
	for i, a := range actions {
		h.plan[h.space.snapshot()] = actions[i:]
		h.space.try(a)
	}
}

func (h *Hinter) advise(g *commands.Game, now snapshot) string {
	plan := h.plan[now]
	if command, ok := g.Phrase(plan[0]); ok && h.nudged != nil && *h.nudged == now {
		return fmt.Sprintf("Try: %s", command)
	}
	h.nudged = &now
	return nudge(g.State(), plan) + ` (Type "hint" again for the command.)`
}

// nudge names the place or the thing that matters next, but nothing that the player has not seen.
func nudge(s *world.State, plan []world.Action) string {
	w := s.World()
	walks := slices.IndexFunc(plan, func(a world.Action) bool { return a.Verb != verb.Go || w.Kind(a.Thing) != world.Passage })
	if walks < 0 {
		walks = len(plan)
	}
	place := s.Here()
	for _, a := range plan[:walks] {
		next := s.Object(a.Thing, attr.Destination)
		if !s.Is(next, attr.Visited) && place == s.Here() {
			return "There is a way from here that you have not tried."
		} else if !s.Is(next, attr.Visited) {
			return fmt.Sprintf("There is a way on from %s that you have not tried.", s.The(place))
		}
		place = next
	}
	if walks > 0 {
		return fmt.Sprintf("Think about going back to %s.", s.The(place))
	}
	if thing := subject(s, plan[0]); thing != world.Nowhere {
		return fmt.Sprintf("Think about %s.", s.The(thing))
	}
	return "There is something to be done right here."
}

// subject returns what in sight an action is about, or Nowhere.
func subject(s *world.State, a world.Action) world.ID {
	w := s.World()
	for _, id := range s.Scope(nil) {
		named := a.Word != "" && slices.ContainsFunc(s.Names(id).Description, func(word string) bool { return w.Word(word) == a.Word })
		if id != w.Player && (id == a.Thing || a.Thing == world.Nowhere && named) {
			return id
		}
	}
	return world.Nowhere
}

// lookBack says how many turns to undo. A game that cannot be won stays so, so
// the last state that is not proved lost can be found by halving. The nearest turns
// are tried first, since those before a restart or a restore belong to another game.
func (h *Hinter) lookBack(g *commands.Game) string {
	ctx, cancel := context.WithTimeout(context.Background(), hintLookBack)
	defer cancel()
	verdicts := map[int]Verdict{}
	hopeful := func(undos int) bool {
		earlier := g.Earlier(undos)
		verdicts[undos] = h.puzzle.judge(limited(ctx, timeLeft(ctx)/3), &earlier)
		return verdicts[undos] == Winnable || verdicts[undos] == Unknown
	}
	lost, probe := 0, 1
	for probe <= g.Undoable() && !hopeful(probe) {
		lost, probe = probe, probe*2
	}
	undos := lost + 1 + sort.Search(min(probe-1, g.Undoable())-lost, func(i int) bool { return hopeful(lost + 1 + i) })
	turns := fmt.Sprintf("%d turns", undos)
	if undos == 1 {
		turns = "1 turn"
	}
	switch {
	case undos > g.Undoable():
		return "Undo does not go back far enough to mend that; restore or restart."
	case verdicts[undos] == Winnable:
		return fmt.Sprintf("Undo %s, and it can be won again.", turns)
	}
	return fmt.Sprintf("Undo at least %s.", turns)
}
