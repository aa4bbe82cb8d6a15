package solve

import (
	"slices"
	"strings"

	"adit/commands"
	"adit/internal/relax"
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/text"
)

// A puzzle is a world and a goal, prepared for searching. It is shared by all searches.
type puzzle struct {
	world     *world.World
	goalText  string // folded; empty if the goal is to be told that the game is won
	proof     target // what it cannot reach is impossible
	guide     target // for explorers
	relevance *relevance
	repertory *repertory
}

// A target is a relaxed model, with the nodes that stand for the goal.
type target struct {
	*relax.Model
	goals     []relax.Node      // any one will do
	longShots []relax.Node      // these might do too, and so stand in the way of a proof
	sayers    []*world.Reaction // the rules that print the goal's words
}

func newPuzzle(w *world.World, goal string) *puzzle {
	p := &puzzle{world: w, goalText: squeeze(goal), relevance: findRelevance(w, squeeze(goal) != "")}
	p.repertory, p.proof = newRepertory(w, p.relevance), p.newTarget(relax.New(w, relax.Proving))
	start := commands.New(w, commands.Options{}).State()
	if p.guide = p.newTarget(relax.NewGuide(w, start, p.proof.sayers)); p.guide.cheapestGoal(p.guide.NewEstimate(), start) == relax.Never {
		p.guide = p.proof // it has been sharpened too far
	}
	return p
}

func (p *puzzle) newTarget(m *relax.Model) target {
	t := target{Model: m}
	if t.goals = []relax.Node{t.Win}; p.goalText != "" {
		t.aimAt(p.goalText)
	}
	t.Focus(slices.Concat(t.goals, t.longShots))
	return t
}

// aimAt makes it the goal to print some words as the game ends.
func (t *target) aimAt(words string) {
	t.goals = nil
	for _, said := range t.Prints {
		if !strings.Contains(squeeze(constantText(said.Call)), words) {
			continue
		}
		if t.sayers = append(t.sayers, said.Rule); endsGame(said.Rule) {
			t.goals = append(t.goals, said.Node)
		} else {
			t.longShots = append(t.longShots, said.Node)
		}
	}
	// The words might also be put together from pieces, or come from a stock message.
	if t.longShots = append(t.longShots, t.Ending); t.goals == nil {
		t.goals = t.longShots[:max(len(t.longShots)-1, 1)]
	}
}

func endsGame(r *world.Reaction) bool {
	for n := range r.Do.Nodes() {
		if n.Ends() {
			return true
		}
	}
	return false
}

func squeeze(s string) string { return strings.Join(strings.Fields(text.Fold(s)), " ") }

// cheapestGoal estimates a state and returns the nearest goal, or Never if none is reached.
func (t *target) cheapestGoal(e *relax.Estimate, s *world.State) relax.Node {
	e.From(s, false)
	best := relax.Never
	for _, goal := range t.goals {
		if e.Reached(goal) && (best == relax.Never || e.Cost(goal) < e.Cost(best)) {
			best = goal
		}
	}
	return best
}

func (p *puzzle) isPosition(f *relax.Fact) bool {
	return f.Relation == relax.Is && f.Object == p.world.Player && p.isPlace(f.Column)
}

func (p *puzzle) isPlace(c *flat.Column) bool { return c == p.world.Column(attr.Location) }
