package solve

import (
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
)

// relevance is what in a world can bear on how its game ends. Leaving out the
// rest, such as a count that is only ever printed, keeps the search finite.
type relevance struct {
	columns map[*flat.Column]bool
	named   []bool // by ID: some rule or column is about this object
	dice    bool
	anyone  bool // some rule may be about an object that it does not name
	typing  bool // some rule depends on the exact words typed, which cannot all be tried
	clocked bool // the passing of a turn can matter
	prints  bool // what is printed matters too
	grown   bool // the present pass over the rules has added something
}

func findRelevance(w *world.World, prints bool) *relevance {
	r := &relevance{columns: map[*flat.Column]bool{}, named: make([]bool, w.Len()+1), prints: prints}
	for a := range attr.Description + 1 {
		r.columns[w.Column(a)] = a != attr.Points && a != attr.Visited && a != attr.Seen
	}
	standing := []*rule.Code{w.Win, w.Lose, w.Dark}
	for id := range w.All() {
		standing = append(standing, w.Traits(id).Condition)
		r.named[w.Column(attr.Key).Numbers[id]] = true
	}
	for _, code := range standing {
		if code != nil {
			r.reads(code.Body)
		}
	}
	for r.grown = true; r.grown; {
		r.grown = false
		for _, reaction := range w.Reactions {
			if r.matters(reaction) {
				r.addReaction(w, reaction)
			}
		}
		if r.columns[w.Vars()[0]] {
			r.mark(w.Column(attr.Points))
		}
	}
	r.clocked = r.clocked || r.columns[w.TurnVar()] || slices.ContainsFunc(w.Timers, func(c *flat.Column) bool { return r.columns[c] })
	for _, c := range slices.Concat(w.Columns()[attr.Count:], w.Vars()) {
		for _, value := range c.Numbers {
			if c.Type == flat.Object && r.columns[c] {
				r.named[value] = true
			}
		}
	}
	return r
}

func (r *relevance) mark(c *flat.Column) {
	r.grown = r.grown || !r.columns[c]
	r.columns[c] = true
}

// matters reports whether a rule can do anything but print.
func (r *relevance) matters(reaction *world.Reaction) bool {
	if !slices.ContainsFunc(reaction.Triggers, func(t *world.Trigger) bool { return t.Event != world.Reply }) {
		return false
	}
	if r.prints || r.dice && usesDice(reaction) || slices.ContainsFunc(reaction.Triggers, func(t *world.Trigger) bool { return t.Event == world.Instead }) {
		return true
	}
	for n := range reaction.Do.Nodes() {
		if n.Op == rule.Assign && r.columns[n.Args[0].Column] || n.Op == rule.Invoke && changesCourse(n.Builtin) {
			return true
		}
	}
	return false
}

func changesCourse(b rule.Builtin) bool {
	return b >= rule.Say && !slices.Contains([]rule.Builtin{rule.Say, rule.Write, rule.Look, rule.Inventory, rule.Save}, b)
}

func (r *relevance) addReaction(w *world.World, reaction *world.Reaction) {
	for _, t := range reaction.Triggers {
		for _, s := range []world.Selector{t.Thing, t.Second} {
			if r.named[s.ID] = true; s.Class != nil {
				for _, id := range s.Class.Members {
					r.named[id] = true
				}
			}
		}
		switch info := &w.Verbs[t.Verb]; {
		case t.Event == world.Turn:
			r.clocked = true
		case t.Event == world.Timer:
			r.mark(w.Timer(t))
		case t.Event <= world.After && w.Parser == world.TwoWord:
			r.anyone = true
		case t.Event <= world.After && t.Verb != 0 && acts(reaction):
			r.anyone = r.anyone || info.Thing != 0 && t.Thing == world.Selector{} || info.Second != 0 && t.Second == world.Selector{}
		}
	}
	if reaction.When != nil {
		r.reads(reaction.When.Body)
	}
	r.statement(reaction.Do.Body, map[*rule.Func]bool{})
}

// acts reports whether a rule can do more than print and refuse.
func acts(reaction *world.Reaction) bool {
	for n := range reaction.Do.Nodes() {
		if n.Op == rule.Assign && n.Args[0].Op == rule.Get || n.Op == rule.Invoke && changesCourse(n.Builtin) && n.Builtin != rule.Refuse {
			return true
		}
	}
	return false
}

func (r *relevance) statement(n *rule.Node, entered map[*rule.Func]bool) {
	switch {
	case r.dice && (n.Op == rule.Assign || n.Op == rule.Invoke) && rolls(n): // any roll changes those after it
		r.reads(n)
	case n.Op == rule.Assign && n.Args[0].Op == rule.Get && !r.columns[n.Args[0].Column], n.Prints() && !r.prints:
		for inner := range (&rule.Func{Body: n}).Nodes() { // the value does not matter, but making it may do something
			if inner.Op == rule.Call && inner.Func.Result != flat.None && writes(inner.Func) {
				r.reads(inner)
			}
		}
	case n.Op == rule.Call && !entered[n.Func]:
		entered[n.Func] = true
		r.reads(&rule.Node{Op: rule.Block, Args: n.Args})
		r.statement(n.Func.Body, entered)
	case n.Op >= rule.Block:
		for _, arg := range n.Args {
			r.statement(arg, entered)
		}
	case n.Op != rule.Call:
		r.reads(n)
	default:
		r.reads(&rule.Node{Op: rule.Block, Args: n.Args})
	}
}

// usesDice reports whether a rule may roll, which changes every later roll.
func usesDice(r *world.Reaction) bool { return rolls(r.Do.Body) || r.When != nil && rolls(r.When.Body) }

func rolls(n *rule.Node) bool {
	for n := range (&rule.Func{Body: n}).Nodes() {
		if n.Invokes(rule.Chance, rule.Random) {
			return true
		}
	}
	return false
}

func writes(f *rule.Func) bool { return acts(&world.Reaction{Do: &rule.Code{Func: f}}) }

// reads marks all that an expression depends on.
func (r *relevance) reads(n *rule.Node) {
	compared := map[*rule.Node]bool{}
	for n := range (&rule.Func{Body: n}).Nodes() {
		switch {
		case n.Op == rule.Get:
			r.mark(n.Column)
		case n.Op == rule.Const && n.Type == flat.Object:
			r.named[n.Value] = true
		case n.Op == rule.Contents:
			r.anyone = true
		case n.Op == rule.Equal && n.Args[1].Op == rule.Const, n.Op == rule.In && n.Args[1].Op == rule.Tuple:
			compared[n.Args[0]] = true // every constant is tried as a word
		case n.Op != rule.Invoke:
		case n.Builtin == rule.Chance || n.Builtin == rule.Random:
			r.dice, r.grown = true, r.grown || !r.dice
		case n.Builtin == rule.Typed || n.Builtin == rule.Word:
			r.typing = r.typing || !compared[n]
		}
	}
}

// isJunk reports whether handling an object can never make a difference.
func (r *relevance) isJunk(w *world.World, id world.ID) bool {
	traits := w.Traits(id)
	if r.anyone || r.named[id] || traits.Kind != world.Item || traits.Container || traits.Openable || traits.Mortal {
		return false
	}
	starts := func(a attr.Attribute) bool { return w.Column(a).Numbers[id] != 0 }
	if starts(attr.Light) || starts(attr.Damage) || starts(attr.Surface) || starts(attr.Points) && r.columns[w.Column(attr.Points)] {
		return false
	}
	return !starts(attr.Weight)
}
