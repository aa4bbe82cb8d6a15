package rule

import (
	"maps"
	"slices"

	"adit/world/flat"

	"go.starlark.net/syntax"
)

// forms are the functions that become other nodes, with their least and
// greatest numbers of arguments.
var forms = map[string][2]int{
	"abs": {1, 1}, "contents": {1, 1}, "count": {1, 2}, "int": {1, 1}, "len": {1, 1}, "max": {2, 2},
	"min": {2, 2}, "pick": {1, 1}, "range": {1, 2}, "str": {1, 1},
}

func (r *Resolver) isFunction(name string) bool {
	b, isBuiltin := builtinNamed(name)
	_, isForm := forms[name]
	return isBuiltin && !b.isValue() || isForm || r.definitions[name] != nil
}

func (r *Resolver) call(x *syntax.CallExpr) *Node {
	callee, ok := x.Fn.(*syntax.Ident)
	if !ok {
		return r.fail(x, "rules have no methods; call a function by its name")
	}
	name := callee.Name
	if !r.isFunction(name) {
		known := slices.AppendSeq(slices.Collect(maps.Keys(forms)), maps.Keys(r.definitions))
		for _, s := range signatures[Typed+1:] {
			known = append(known, s.name)
		}
		return r.fail(x, "unknown function %q; %s", name, r.mend(name, slices.Values(known), "define it under code"))
	}
	if d := r.definitions[name]; d != nil {
		return r.callDefined(x, d)
	}
	if b, ok := builtinNamed(name); ok {
		return r.callBuiltin(x, b)
	}
	if name == "range" || name == "contents" {
		return r.fail(x, "%s can only follow the in of a for loop", name)
	}
	return r.form(x, name)
}

func (r *Resolver) hasArguments(x *syntax.CallExpr, name string, least, most int) bool {
	switch n := len(x.Args); {
	case least <= n && n <= most:
		return true
	case least == most:
		r.fail(x, "%s takes %d argument(s), not %d", name, most, n)
	default:
		r.fail(x, "%s takes %d to %d arguments, not %d", name, least, most, n)
	}
	return false
}

func (r *Resolver) callBuiltin(x *syntax.CallExpr, b Builtin) *Node {
	s := &signatures[b]
	if !r.hasArguments(x, s.name, len(s.params)-s.optional, len(s.params)) {
		return &Node{Type: flat.Invalid}
	}
	r.needs(s.power, x, s.name)
	n := r.placed(syntax.Start(x), &Node{Op: Invoke, Type: s.result, Builtin: b})
	for i, t := range s.params {
		switch {
		case i >= len(x.Args):
			n.Args = append(n.Args, &Node{Type: t})
		case b == Perform && i == 0:
			n.Args = append(n.Args, r.verb(x.Args[0]))
		case t == flat.Text:
			n.Args = append(n.Args, r.asText(r.value(x.Args[i])))
		default:
			n.Args = append(n.Args, r.typed(x.Args[i], t))
		}
	}
	return n
}

func (r *Resolver) verb(x syntax.Expr) *Node {
	name := r.typed(x, flat.Text)
	verb, known := r.names.Verbs[name.Text]
	switch {
	case name.Type == flat.Invalid:
		return name
	case name.Op != Const:
		return r.fail(x, `write the verb out, as in perform("get", lamp)`)
	case !known:
		return r.fail(x, "unknown verb %q; %s", name.Text, r.mend(name.Text, maps.Keys(r.names.Verbs), "declare it under verbs"))
	}
	return Constant(flat.Number, verb)
}

func (r *Resolver) form(x *syntax.CallExpr, name string) *Node {
	if !r.hasArguments(x, name, forms[name][0], forms[name][1]) {
		return &Node{Type: flat.Invalid}
	}
	first, last, at := x.Args[0], x.Args[len(x.Args)-1], syntax.Start(x)
	switch name {
	case "abs":
		return r.placed(at, node(Abs, flat.Number, r.typed(first, flat.Number)))
	case "min":
		return r.arithmetic(Min, at, r.typed(first, flat.Number), r.typed(last, flat.Number))
	case "max":
		return r.arithmetic(Max, at, r.typed(first, flat.Number), r.typed(last, flat.Number))
	case "str":
		return r.asText(r.value(first))
	case "int":
		return node(Parse, flat.Number, r.typed(first, flat.Text))
	case "contents":
		return node(Contents, flat.Object, r.typed(first, flat.Object))
	case "range":
		from := Constant(flat.Number, 0)
		if len(x.Args) == 2 {
			from = r.typed(first, flat.Number)
		}
		return node(Range, flat.Number, from, r.typed(last, flat.Number))
	}
	return r.tupleForm(x, name)
}

// tupleForm resolves len, pick and count.
func (r *Resolver) tupleForm(x *syntax.CallExpr, name string) *Node {
	first, at := x.Args[0], syntax.Start(x)
	whole := r.expr(first)
	switch {
	case whole.Type == flat.Invalid:
		return &Node{Type: flat.Invalid}
	case name == "len" && whole.Op == Tuple:
		return Constant(flat.Number, len(whole.Args))
	case name == "len":
		return r.placed(at, node(Length, flat.Number, r.expect(first, whole, flat.Text)))
	case whole.Op != Tuple:
		return r.fail(first, "%s needs a class or a tuple", name)
	case name == "pick":
		r.needs(Command, x, name)
		roll := r.placed(at, node(Invoke, flat.Number, Constant(flat.Number, 0), Constant(flat.Number, len(whole.Args)-1)))
		roll.Builtin = Random
		return r.placed(at, node(Index, whole.Type, whole, roll))
	}
	n := &Node{Op: Count, Type: flat.Number, Column: r.names.Columns["location"], Args: []*Node{r.expect(first, whole, flat.Object)}}
	if len(x.Args) == 2 {
		n.Args = append(n.Args, r.typed(x.Args[1], flat.Object))
	}
	return r.placed(at, n)
}
