package solve

import (
	"slices"

	"adit/internal/relax"
	"adit/world"
	"adit/world/flat"
	"adit/world/verb"
)

const (
	mostCounting = 60 // the strides of a leg that moves a number toward what is wanted
	mostWaiting  = 40
)

// bringAbout does the deed for a node once its needs are met. For a number it goes on for as long as that helps.
func (x *explorer) bringAbout(n relax.Node, need *needs) leg {
	p, f := &x.pursuit, x.guide.Fact(n)
	p.deed, p.hope, p.purpose, p.gap = need.deed.Node, n, need.purpose, 0
	if f == nil || f.Column.Type != flat.Number || need.deed.Trigger == nil {
		return x.perform(need)
	}
	for {
		p.gap = gap(f, x.state.Memory())
		result := x.perform(need)
		if result != reached || f.Holds(x.state) || gap(f, x.state.Memory()) >= p.gap || p.gap > mostCounting || x.length()-p.began > mostCounting {
			return result
		}
		need.runs = x.runs[need.deed.Trigger.Index]
	}
}

func (x *explorer) perform(need *needs) leg {
	if !need.deed.Typed() {
		return x.bide(need)
	}
	a, ok := x.fillIn(need.deed)
	if need.into != world.Nowhere && need.deed.Trigger == nil {
		a.Second, ok = need.into, true
	}
	if !ok {
		return stuck
	}
	if !x.makeRoom(need, a) {
		return over
	}
	return [...]leg{unchanged: stuck, changed: reached, failed: over, succeeded: over}[x.do(a)]
}

// fillIn returns a command for a deed, choosing at random whatever the deed leaves open.
func (x *explorer) fillIn(d *relax.Deed) (world.Action, bool) {
	a, info := d.Action, &x.world.Verbs[d.Action.Verb]
	if words := x.wordsFor(d.Trigger); len(words) > 0 {
		word := words[x.random.IntN(len(words))]
		a.Word, a.Typed = word.Word, word.Typed
	}
	open := info.Thing != verb.Unused && a.Thing == world.Nowhere && a.Word == "" ||
		info.Second != verb.Unused && a.Second == world.Nowhere && (d.Trigger != nil || info.Thing == verb.Held)
	if x.world.Parser == world.TwoWord || !open {
		return a, true
	}
	x.choices = slices.DeleteFunc(x.actions(x.choices[:0]), func(c world.Action) bool {
		return c.Verb != a.Verb || a.Thing != world.Nowhere && c.Thing != a.Thing || a.Second != world.Nowhere && c.Second != a.Second
	})
	if len(x.choices) == 0 {
		return a, false
	}
	return x.choices[x.random.IntN(len(x.choices))], true
}

// bide lets turns go by until a rule that needs no command has run.
func (x *explorer) bide(need *needs) leg {
	t := need.deed.Trigger
	if t.Event == world.Enter || len(x.repertory.idle) == 0 {
		return reached
	}
	for patience := 1 + x.random.IntN(1+x.random.IntN(mostWaiting)); patience > 0 && x.runs[t.Index] == need.runs; patience-- {
		if x.do(x.repertory.idle[0]) >= failed {
			return over
		}
	}
	return reached
}
