package transcript

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"adit/commands"
	"adit/world"
	"adit/world/attr"
	"adit/world/rule"
)

// Coverage gathers what a set of transcripts reaches.
type Coverage struct {
	world   *world.World
	objects []bool // by ID: seen or, of a location, visited
	rules   []bool
	calls   map[rule.Pos]bool
	lines   map[string]bool // of every reply
	scope   []world.ID
}

// NewCoverage returns a coverage in which nothing has been reached.
func NewCoverage(w *world.World) *Coverage {
	return &Coverage{
		world: w, objects: make([]bool, w.Len()+1), rules: make([]bool, len(w.Reactions)),
		calls: map[rule.Pos]bool{}, lines: map[string]bool{},
	}
}

func (c *Coverage) trace(r *world.Reaction, ran bool) { c.rules[r.Index] = c.rules[r.Index] || ran }

func (c *Coverage) call(n *rule.Node) { c.calls[n.Pos] = true }

func (c *Coverage) observe(g *commands.Game, reply string) {
	c.scope = append(g.State().Scope(c.scope[:0]), g.State().Here())
	for _, id := range c.scope {
		c.objects[id] = true
	}
	for line := range strings.SplitSeq(reply, "\n") {
		c.lines[line] = true
		if _, unlabelled, ok := strings.Cut(line, ": "); ok { // as in "examine all"
			c.lines[unlabelled] = true
		}
	}
}

// conclude adds what a game passed through in the middle of a line.
func (c *Coverage) conclude(g *commands.Game) {
	for id := range c.world.All() {
		c.objects[id] = c.objects[id] || g.State().Is(id, attr.Seen) || g.State().Is(id, attr.Visited)
	}
}

// A Tally counts one kind of thing and lists those that were not reached.
type Tally struct {
	Kind   string
	Total  int
	Missed world.Problems
}

func (t *Tally) count(reached bool, at func() world.Position, format string, args ...any) {
	if t.Total++; !reached {
		t.Missed = append(t.Missed, world.Problem{Position: at(), Message: fmt.Sprintf(format, args...)})
	}
}

// Tallies returns the outcome for places, objects, rules and texts.
func (c *Coverage) Tallies() []Tally {
	places, objects, rules, texts := Tally{Kind: "places"}, Tally{Kind: "objects"}, Tally{Kind: "rules"}, Tally{Kind: "texts"}
	w := c.world
	for id := range w.All() {
		at := func() world.Position { return w.ObjectPosition(id) }
		switch traits := w.Traits(id); {
		case traits.Kind == world.Location:
			places.count(c.objects[id], at, "place %s was never visited", traits.ID)
		case !traits.Exit && id != w.Player:
			objects.count(c.objects[id], at, "object %s was never seen", traits.ID)
		}
		c.countColumnTexts(&texts, id)
	}
	counted := map[rule.Pos]bool{}
	for _, r := range w.Reactions {
		rules.count(c.rules[r.Index], func() world.Position { return w.RulePosition(r) }, "rule %q never ran", r.Summary)
		for n := range r.Do.Nodes() {
			if n.Prints() && !counted[n.Pos] {
				counted[n.Pos] = true
				texts.count(c.calls[n.Pos], func() world.Position { return w.CodePosition(n.Pos) }, "the text of this %v was never shown", n.Builtin)
			}
		}
	}
	return []Tally{places, objects, rules, texts}
}

func (c *Coverage) countColumnTexts(texts *Tally, id world.ID) {
	traits := c.world.Traits(id)
	count := func(text string, column ...string) {
		if first, _, _ := strings.Cut(strings.TrimLeft(text, "\n"), "\n"); text != "" {
			at := func() world.Position { return c.world.ObjectPosition(id, column...) }
			texts.count(c.lines[first], at, "the text %s.%s was never shown", traits.ID, strings.Join(column, "."))
		}
	}
	for a := attr.Details; a < attr.Count; a++ {
		count(c.world.Column(a).Texts[id], a.String())
	}
	for _, topic := range slices.Sorted(maps.Keys(traits.Topics)) {
		count(traits.Topics[topic], "topics", topic)
	}
}
