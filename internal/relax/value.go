package relax

import (
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
)

func (r *run) value(n *rule.Node, p *path) value {
	if !r.spend() {
		return anything
	}
	switch n.Op {
	case rule.Const:
		if n.Type == flat.Text {
			return r.text(n.Text)
		}
		return exactly(n.Value)
	case rule.Local:
		return p.locals[n.Value]
	case rule.Get:
		return r.get(n.Column, r.value(n.Args[0], p), p)
	case rule.Not, rule.And, rule.Or, rule.Equal, rule.Less, rule.In:
		return r.bit(r.both(n, p))
	case rule.Choose:
		yes, no := r.both(n.Args[0], p)
		return r.union(r.guarded(r.perhaps(n.Args[1], p), yes), r.guarded(r.perhaps(n.Args[2], p), no))
	case rule.Count:
		return r.count(n, p)
	case rule.Tuple:
		if len(n.Args) > mostUnrolled && n.Args[0].Op == rule.Const {
			return anything // a large class
		}
	default:
	}
	args := make([]value, len(n.Args))
	for i, arg := range n.Args {
		args[i] = r.value(arg, p)
	}
	return r.apply(n, args, p)
}

// perhaps is value for an expression that might not be worked out, and so might not have its effects.
func (r *run) perhaps(n *rule.Node, p *path) (v value) {
	r.maybe(n, p, func(q *path) { v = r.value(n, q) })
	return v
}

func (r *run) maybe(n *rule.Node, p *path, follow func(*path)) {
	if !r.callsFunction(n) {
		follow(p)
		return
	}
	q, guard := p.fork(p.guard), p.guard
	follow(&q)
	*p = r.join(*p, q)
	p.guard = guard
}

func (b *builder) callsFunction(n *rule.Node) bool {
	calls, known := b.calls[n]
	if !known && len(n.Args) > 0 || n.Op == rule.Call {
		calls = n.Op == rule.Call || slices.ContainsFunc(n.Args, b.callsFunction)
		b.calls[n] = calls
	}
	return calls
}

func (r *run) apply(n *rule.Node, args []value, p *path) value {
	switch n.Op {
	case rule.Call:
		return r.call(n.Func, args, p)
	case rule.Invoke:
		return r.invoke(n, args, p)
	case rule.Add, rule.Subtract, rule.Multiply, rule.Divide, rule.Remainder, rule.Min, rule.Max:
		return r.calculate(n.Op, args[0], args[1])
	case rule.Tuple:
		var all value
		for _, item := range args {
			all = r.union(all, item)
		}
		return all
	case rule.Index:
		return args[0]
	default:
		return anything
	}
}

// text gives each constant text a number, so that words can be compared.
func (b *builder) text(s string) value {
	if _, known := b.texts[s]; !known {
		b.texts[s] = len(b.texts) // "" is 0, like a new local
	}
	return exactly(b.texts[s])
}

func (r *run) bit(yes, no Node) value {
	return slices.Concat(r.guarded(exactly(1), yes), r.guarded(exactly(0), no))
}

func (r *run) get(column *flat.Column, rows value, p *path) (v value) {
	for _, row := range rows {
		if row.form != constant || column.Type == flat.Text {
			return anything
		}
		v = r.union(v, r.guarded(p.read(slot{column, world.ID(row.number)}), row.guard))
	}
	return v
}

func (r *run) calculate(op rule.Op, x, y value) (v value) {
	for _, a := range x {
		for _, b := range y {
			guard := r.all(a.guard, b.guard)
			result, ok := rule.Calculate(op, a.number, b.number)
			rises := (op == rule.Add) == (b.number > 0)
			switch shift := (op == rule.Add || op == rule.Subtract) && b.form == constant; {
			case a.form == constant && b.form == constant && ok:
				v = r.union(v, r.guarded(exactly(result), guard))
			case op == rule.Add && a.form == counted && b.form == counted && a.number == b.number:
				a.guard, a.members = guard, &rule.Node{Args: slices.Concat(a.members.Args, b.members.Args)}
				v = r.union(v, value{a})
			case op == rule.Min || op == rule.Max:
				v = r.union(v, r.guarded(value{a, b}, guard))
			case shift && rises && (a.form == copied || a.form == raised):
				v = r.union(v, value{{guard: guard, form: raised, source: a.source}})
			case shift && !rises && (a.form == copied || a.form == lowered):
				v = r.union(v, value{{guard: guard, form: lowered, source: a.source}})
			default:
				v = r.union(v, value{{guard: guard}})
			}
		}
	}
	return v
}

func (r *run) count(n *rule.Node, p *path) value {
	holder, known := -1, true
	if len(n.Args) == 2 {
		holder, known = r.value(n.Args[1], p).only()
	}
	members := n.Args[0]
	stale := func(m *rule.Node) bool {
		_, moved := p.store[r.slot(world.ID(m.Value), attr.Location)]
		return m.Op != rule.Const || moved
	}
	if r.budget -= len(members.Args) / 64; !known || holder < 0 && r.disturbed(p) || slices.ContainsFunc(members.Args, stale) {
		return anything
	}
	return value{{guard: Always, form: counted, number: holder, members: members}}
}

// disturbed reports whether a path has changed any object, so that facts about whole objects may be out of date.
func (r *run) disturbed(p *path) bool {
	for s, v := range p.store {
		if s.row != world.Nowhere && (len(v) != 1 || v[0].guard != Always) {
			return true
		}
	}
	return false
}

func (r *run) call(f *rule.Func, args []value, p *path) value {
	inner := path{p.guard, p.store, slices.Repeat([]value{exactly(0)}, f.Locals)}
	copy(inner.locals, args)
	inner, result := r.body(f, inner)
	p.guard, p.store = inner.guard, inner.store
	if result == nil {
		return anything
	}
	return result
}

func (r *run) invoke(n *rule.Node, args []value, p *path) value {
	switch {
	case n.Builtin == rule.Thing:
		return r.command.thing
	case n.Builtin == rule.Second:
		return r.command.second
	case n.Builtin == rule.Word:
		return r.command.word
	case n.Builtin >= rule.Say:
		r.effect(n, args, p)
	case n.Type == flat.Bool:
		return r.bit(r.query(n.Builtin, args, p))
	}
	return anything
}
