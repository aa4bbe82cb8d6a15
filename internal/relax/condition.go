package relax

import (
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/rule"
)

// condition holds when a standing condition can have the wanted truth. One that is left out is false.
func (b *builder) condition(code *rule.Code, want bool) Node {
	if code == nil {
		return truth(!want)
	}
	p := b.start(Always, code.Func, world.Nowhere)
	yes, no := b.newRun(anyCommand).both(code.Body, &p)
	if want {
		return yes
	}
	return no
}

// both returns when an expression can be true, and when it can be false.
func (r *run) both(n *rule.Node, p *path) (yes, no Node) {
	if holds, known := r.decided(n); known {
		return truth(holds), truth(!holds)
	}
	switch n.Op {
	case rule.Not:
		no, yes = r.both(n.Args[0], p)
		return yes, no
	case rule.And, rule.Or:
		leftYes, leftNo := r.both(n.Args[0], p)
		r.maybe(n.Args[1], p, func(q *path) { yes, no = r.both(n.Args[1], q) })
		if n.Op == rule.And {
			return r.all(leftYes, yes), r.either(leftNo, no)
		}
		return r.either(leftYes, yes), r.all(leftNo, no)
	case rule.Equal, rule.Less:
		return r.compare(n.Op, r.value(n.Args[0], p), r.value(n.Args[1], p))
	case rule.In:
		return r.among(r.value(n.Args[0], p), n.Args[1], p)
	default:
		return r.compare(rule.Equal, r.value(n, p), exactly(1))
	}
}

func (r *run) among(wanted value, whole *rule.Node, p *path) (yes, no Node) {
	if whole.Op != rule.Tuple || len(whole.Args) > mostUnrolled {
		r.value(whole, p)
		return Always, Always
	}
	yes, no = Never, Always
	for _, item := range whole.Args {
		is, isNot := r.compare(rule.Equal, wanted, r.perhaps(item, p))
		yes, no = r.either(yes, is), r.all(no, isNot)
	}
	return yes, no
}

func (r *run) compare(op rule.Op, x, y value) (yes, no Node) {
	var yeses, noes []Node
	for _, a := range x {
		for _, b := range y {
			if op == rule.Equal {
				yes, no = r.equal(a, b)
			} else {
				yes, no = r.less(a, b)
			}
			yeses, noes = append(yeses, r.all(a.guard, b.guard, yes)), append(noes, r.all(a.guard, b.guard, no))
		}
	}
	return r.either(yeses...), r.either(noes...)
}

func (r *run) equal(a, b option) (yes, no Node) {
	if a.form == constant || a.source == r.playerSlot && b.form != constant {
		a, b = b, a
	}
	switch {
	case a.form == constant && b.form == constant:
		return truth(a.number == b.number), truth(a.number != b.number)
	case a.form == copied && b.form == constant:
		return r.fact(Is, a.source, b.number), r.fact(IsNot, a.source, b.number)
	case a.form == counted && b.form == constant:
		return r.all(r.countFrom(a, b.number), r.countUpTo(a, b.number)), r.either(r.countFrom(a, b.number+1), r.countUpTo(a, b.number-1))
	case a.form == copied && b.form == copied && b.source != r.playerSlot && (a.place || b.place) && len(r.locations) <= mostWrites:
		together := make([]Node, len(r.locations))
		for i, place := range r.locations {
			together[i] = r.all(r.fact(Is, a.source, int(place)), r.fact(Is, b.source, int(place)))
		}
		return r.either(together...), Always
	case a.form == copied && b.form == copied && b.source == r.playerSlot && a.source.column == b.source.column:
		if at := r.station[a.source.row]; at != world.Nowhere {
			return r.all(r.playerIn(at), r.fact(Is, a.source, int(at))), r.either(r.fact(IsNot, b.source, int(at)), r.fact(IsNot, a.source, int(at)))
		}
		if r.command.anchor != world.Nowhere && a.source.row != world.Nowhere && a.source != r.playerSlot {
			// "Not here" is true of most things most of the time. What counts is whether it is true beside the anchor.
			return r.where(Here, a.source.row), r.all(truth(a.source.row != r.command.anchor), r.fact(Apart, a.source, int(r.command.anchor)))
		}
		return r.where(Here, a.source.row), r.where(NotHere, a.source.row)
	}
	return Always, Always
}

func (r *run) less(a, b option) (yes, no Node) {
	switch {
	case a.form == constant && b.form == constant:
		return truth(a.number < b.number), truth(a.number >= b.number)
	case b.form == constant:
		return r.split(a, b.number-1)
	case a.form == constant:
		no, yes = r.split(b, a.number)
		return yes, no
	}
	return Always, Always
}

// split returns when a value can be at most a limit, and when it can be above it.
func (r *run) split(o option, limit int) (atMost, above Node) {
	switch {
	case o.form == copied && limit == int(int32(limit)):
		return r.fact(AtMost, o.source, limit), r.fact(Above, o.source, limit)
	case o.form == counted:
		return r.countUpTo(o, limit), r.countFrom(o, limit+1)
	}
	return Always, Always
}

func (r *run) countFrom(o option, least int) Node { return r.members(o, least, true) }

func (r *run) countUpTo(o option, most int) Node {
	return r.members(o, len(o.members.Args)-most, false)
}

// members holds when so many of a class are counted, or are not.
func (r *run) members(o option, need int, counted bool) Node {
	if need <= 0 {
		return Always
	}
	each := make([]Node, len(o.members.Args))
	for i, member := range o.members.Args {
		yes, no := r.inPlay(world.ID(member.Value))
		if s := r.slot(world.ID(member.Value), attr.Location); o.number >= 0 {
			yes, no = r.fact(Is, s, o.number), r.fact(IsNot, s, o.number)
		}
		if each[i] = no; counted {
			each[i] = yes
		}
	}
	return r.atLeast(need, each)
}

func (r *run) inPlay(id world.ID) (yes, no Node) {
	traits, location, health := r.world.Traits(id), r.slot(id, attr.Location), r.slot(id, attr.Health)
	if traits.Kind == world.Location || traits.Kind == world.Door || traits.Kind == world.Passage || traits.Condition != nil {
		return Always, Always
	}
	yes, no = r.fact(IsNot, location, 0), r.fact(Is, location, 0)
	if traits.Mortal {
		return r.all(yes, r.fact(Above, health, 0)), r.either(no, r.fact(AtMost, health, 0))
	}
	return yes, no
}

// query is both for the builtins that are true or false.
func (r *run) query(b rule.Builtin, args []value, p *path) (yes, no Node) {
	if len(args) == 0 || b == rule.Chance {
		return Always, truth(b != rule.Chance || !r.command.unlucky)
	}
	row, known := args[0].only()
	id := world.ID(row)
	switch {
	case !known:
	case b == rule.Held && !r.changed(id, p):
		return r.where(Held, id), r.where(NotHeld, id)
	case b == rule.Near && !r.changed(id, p):
		here, elsewhere := r.compare(rule.Equal, p.read(r.slot(id, attr.Location)), p.read(r.playerSlot))
		return r.either(r.where(Held, id), here, r.where(Nested, id)), r.all(r.where(NotHeld, id), elsewhere)
	case (b == rule.Held || b == rule.Near) && r.loose(id, p):
		holder := p.read(r.slot(id, attr.Location))
		held, notHeld := r.compare(rule.Equal, holder, exactly(int(r.world.Player)))
		if b == rule.Held {
			return held, notHeld
		}
		here, elsewhere := r.compare(rule.Equal, holder, p.read(r.playerSlot))
		return r.either(held, here), r.all(notHeld, elsewhere)
	case r.disturbed(p):
	case b == rule.Sees:
		return r.where(Seen, id), Always
	case b == rule.Touches:
		return r.where(Touched, id), Always
	case b == rule.InPlay:
		return r.inPlay(id)
	case b == rule.Inside:
		directly, not := r.compare(rule.Equal, p.read(r.slot(id, attr.Location)), args[1])
		return r.either(directly, r.where(Nested, id), r.where(Held, id)), not
	}
	return Always, Always
}

// changed reports whether a path has moved an object, or anything that could be holding it.
func (r *run) changed(id world.ID, p *path) bool {
	for s := range p.store {
		if s.column == r.playerSlot.column && s != r.playerSlot && (s.row == id || r.ways[s.row].holds) {
			return true
		}
	}
	return false
}

// loose reports whether a path has put an object in the player's hands, in a location or out of play.
func (r *run) loose(id world.ID, p *path) bool {
	holders, moved := p.store[r.slot(id, attr.Location)]
	return moved && id != r.world.Player && !slices.ContainsFunc(holders, func(o option) bool {
		holder := world.ID(o.number)
		return o.form != constant || holder != world.Nowhere && holder != r.world.Player && r.world.Kind(holder) != world.Location
	})
}
