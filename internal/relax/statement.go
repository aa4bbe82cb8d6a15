package relax

import (
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
	"adit/world/verb"
)

// body follows a rule or a function to all of its ends, and returns where they meet.
func (r *run) body(f *rule.Func, p path) (path, value) {
	outer, exits := r.returned, []exit{}
	r.returned = &exits
	p = r.statement(f.Body, p)
	r.returned = outer
	var result value
	for _, e := range exits {
		p, result = r.join(p, e.path), r.union(result, e.result)
	}
	return p, result
}

func (r *run) statement(n *rule.Node, p path) path {
	if p.guard == Never || !r.spend() {
		return p
	}
	switch n.Op {
	case rule.Block:
		for _, s := range n.Args {
			p = r.statement(s, p)
		}
	case rule.Assign:
		r.assign(n.Args[0], r.value(n.Args[1], &p), &p)
	case rule.If:
		return r.branch(n, p)
	case rule.While, rule.For:
		return r.loop(n, p)
	case rule.Return:
		var result value
		if len(n.Args) == 1 {
			result = r.value(n.Args[0], &p)
		}
		*r.returned = append(*r.returned, exit{p.fork(p.guard), r.guarded(result, p.guard)})
		p.guard = Never
	case rule.Break, rule.Continue: // going on as if they were not there only adds to what can happen
	default:
		r.value(n, &p)
	}
	return p
}

func (r *run) branch(n *rule.Node, p path) path {
	yes, no := r.both(n.Args[0], &p)
	then, otherwise := r.all(p.guard, yes), r.all(p.guard, no)
	x, y := r.statement(n.Args[1], p.fork(then)), r.statement(n.Args[2], p.fork(otherwise))
	joined := r.join(x, y)
	if x.guard == then && y.guard == otherwise {
		joined.guard = p.guard // neither branch left early
	}
	return joined
}

// mostUnrolled is the longest tuple whose loop is followed item by item.
const mostUnrolled = 32

func (r *run) loop(n *rule.Node, p path) path {
	body := n.Args[len(n.Args)-1]
	inside := slices.Collect((&rule.Func{Body: n}).Nodes())
	jumps := slices.ContainsFunc(inside, func(n *rule.Node) bool { return n.Op == rule.Break || n.Op == rule.Continue })
	if items := n.Args[1]; n.Op == rule.For && items.Op == rule.Tuple && len(items.Args) <= mostUnrolled {
		if !jumps {
			for _, item := range items.Args {
				p.locals[n.Args[0].Value] = r.value(item, &p)
				p = r.statement(body, p)
			}
			return p
		}
	}
	// Otherwise the body is followed once, knowing nothing of whatever the loop may change.
	forget := func() {
		r.acts = r.flush(p) || r.acts
		clear(p.store)
		for _, s := range inside {
			if (s.Op == rule.Assign || s.Op == rule.For) && s.Args[0].Op == rule.Local && s.Args[0].Value < len(p.locals) {
				p.locals[s.Args[0].Value] = anything
			}
		}
	}
	forget()
	outer := r.eager
	r.eager = true
	for _, arg := range n.Args[:len(n.Args)-1] {
		r.value(arg, &p)
	}
	for _, item := range r.loopItems(n, &p) {
		once := p.fork(p.guard)
		if n.Op == rule.For {
			once.locals[n.Args[0].Value] = item
		}
		r.statement(body, once)
	}
	r.eager = outer
	return p
}

// loopItems returns the values to follow a loop's body with.
func (r *run) loopItems(n *rule.Node, p *path) (items []value) {
	if tuple := n.Args[1]; n.Op == rule.For && tuple.Op == rule.Tuple && len(tuple.Args) <= mostUnrolled {
		for _, item := range tuple.Args {
			items = append(items, r.value(item, p))
		}
		return items
	}
	return []value{anything}
}

func (r *run) assign(target *rule.Node, v value, p *path) {
	switch {
	case target.Op == rule.Local && r.eager:
		p.locals[target.Value] = anything
	case target.Op == rule.Local:
		p.locals[target.Value] = v
	case target.Type == flat.Text:
		r.acts = true
	default:
		r.store(target.Column, r.value(target.Args[0], p), v, p)
	}
}

func (r *run) store(column *flat.Column, rows, v value, p *path) {
	if to, known := v.only(); known && column == r.playerSlot.column && to == int(r.world.Player) {
		r.gives = true
	}
	v = r.guarded(v, p.guard)
	if row, known := rows.only(); known {
		if s := (slot{column, world.ID(row)}); r.eager {
			for _, o := range v {
				r.write(s, o)
			}
			r.acts = true
		} else if s.cell() != 0 {
			for i := range v {
				v[i].place = v[i].place || s == r.playerSlot
			}
			p.store[s] = v
		}
		return
	}
	for _, o := range v {
		r.writeAnyRow(column, o)
	}
	for _, s := range slotsOf(*p) {
		if s.column == column {
			p.store[s] = r.union(p.store[s], v)
		}
	}
	r.acts = true
}

// effect follows a call of a builtin that changes the game or prints.
func (r *run) effect(n *rule.Node, args []value, p *path) {
	location := r.world.Column(attr.Location)
	if n.Prints() {
		r.Prints = append(r.Prints, Print{n, p.guard, r.reaction})
	}
	switch n.Builtin {
	case rule.Move:
		r.store(location, args[0], args[1], p)
	case rule.Swap:
		x, y := r.get(location, args[0], p), r.get(location, args[1], p)
		r.store(location, args[0], y, p)
		r.store(location, args[1], x, p)
	case rule.Perform:
		r.flush(*p)
		clear(p.store)
		r.acts = true
	case rule.Refuse:
		p.guard = Never
	case rule.Win, rule.Lose, rule.End:
		r.flush(*p)
		if n.Builtin == rule.Win {
			r.cause(r.Win, p.guard)
		}
		r.cause(r.Ending, p.guard)
		r.acts, p.guard = r.acts || n.Builtin != rule.Lose, Never
	default:
	}
}

// performed returns the verbs that rules carry out for the player.
func performed(w *world.World) map[verb.Verb]bool {
	verbs := map[verb.Verb]bool{}
	for _, reaction := range w.Reactions {
		for n := range reaction.Do.Nodes() {
			if n.Invokes(rule.Perform) {
				verbs[verb.Verb(n.Args[0].Value)] = true
			}
		}
	}
	return verbs
}
