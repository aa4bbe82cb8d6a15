package rule

import (
	"adit/world/flat"

	"go.starlark.net/syntax"
)

func (r *Resolver) block(statements []syntax.Stmt) *Node {
	n := node(Block, flat.None)
	for _, s := range statements {
		n.Args = append(n.Args, r.statement(s))
	}
	return n
}

func (r *Resolver) statement(s syntax.Stmt) *Node {
	defer r.ascend()
	if !r.descend(s) {
		return &Node{Type: flat.Invalid}
	}
	switch s := s.(type) {
	case *syntax.ExprStmt:
		n := r.expr(s.X)
		if n.Op != Call && n.Type != flat.None && n.Type != flat.Invalid {
			return r.fail(s, "this value is not used; print it with say(...) or assign it with =")
		}
		return n
	case *syntax.AssignStmt:
		return r.assignment(s)
	case *syntax.IfStmt:
		return node(If, flat.None, r.truth(s.Cond), r.block(s.True), r.block(s.False))
	case *syntax.WhileStmt:
		return r.placed(s.While, node(While, flat.None, r.truth(s.Cond), r.loopBody(s.Body)))
	case *syntax.ForStmt:
		return r.forLoop(s)
	case *syntax.BranchStmt:
		return r.branch(s)
	case *syntax.ReturnStmt:
		return r.returning(s)
	case *syntax.DefStmt:
		return r.fail(s, "functions are defined at the top of the world's code, not here")
	}
	return r.fail(s, "a world cannot load other files")
}

var compoundOps = map[syntax.Token]syntax.Token{
	syntax.PLUS_EQ: syntax.PLUS, syntax.MINUS_EQ: syntax.MINUS, syntax.STAR_EQ: syntax.STAR,
	syntax.SLASH_EQ: syntax.SLASH, syntax.SLASHSLASH_EQ: syntax.SLASHSLASH, syntax.PERCENT_EQ: syntax.PERCENT,
}

func (r *Resolver) assignment(s *syntax.AssignStmt) *Node {
	if s.Op != syntax.EQ {
		return r.compound(s)
	}
	if targets := r.expressions(s.LHS); len(targets) > 1 {
		return r.parallel(s, targets)
	}
	return r.assign(s.LHS, s.RHS, r.value(s.RHS))
}

// compound resolves x += y. The object in x is worked out only once.
func (r *Resolver) compound(s *syntax.AssignStmt) *Node {
	op, ok := compoundOps[s.Op]
	if !ok {
		return r.fail(s, "rules have no %v operator", s.Op)
	}
	n, target := node(Block, flat.None), s.LHS
	if dot, ok := target.(*syntax.DotExpr); ok {
		if _, simple := dot.X.(*syntax.Ident); !simple {
			name := &syntax.Ident{Name: "(object)", NamePos: syntax.Start(dot)}
			object := r.typed(dot.X, flat.Object)
			n.Args = append(n.Args, node(Assign, flat.None, r.declare(name, object.Type, true), object))
			target = &syntax.DotExpr{X: name, Name: dot.Name}
		}
	}
	value := r.binary(op, s.OpPos, target, s.RHS)
	if value.Type == flat.Invalid {
		return value
	}
	n.Args = append(n.Args, r.assign(target, s.RHS, value))
	return n
}

// parallel resolves a, b = b, a through unnamed locals.
func (r *Resolver) parallel(s *syntax.AssignStmt, targets []syntax.Expr) *Node {
	values := r.expressions(s.RHS)
	if len(values) != len(targets) {
		return r.fail(s.RHS, "%d names need %[1]d values", len(targets))
	}
	n := node(Block, flat.None)
	for _, x := range values {
		value := r.value(x)
		n.Args = append(n.Args, node(Assign, flat.None, r.declare(&syntax.Ident{}, value.Type, true), value))
	}
	for i, target := range targets {
		n.Args = append(n.Args, r.assign(target, values[i], n.Args[i].Args[0]))
	}
	return n
}

func (r *Resolver) assign(to, from syntax.Expr, value *Node) *Node {
	target := r.target(to, value.Type)
	switch {
	case target.Type == flat.Invalid:
		return target
	case target.Op == Get && !target.Column.ReadOnly:
		r.needs(Writes, to, "this assignment")
	case target.Op != Local:
		return r.fail(to, "this cannot be changed; only variables and attributes can")
	}
	assignment := r.placed(syntax.Start(to), node(Assign, flat.None, target, r.expect(from, value, target.Type)))
	if target.Op == Get {
		r.Assignments = append(r.Assignments, assignment)
	}
	return assignment
}

// target resolves the left of an assignment, where a new name makes a local.
func (r *Resolver) target(to syntax.Expr, t flat.Type) *Node {
	if name, ok := to.(*syntax.Ident); ok {
		if l := r.locals[name.Name]; l != nil {
			return l.node
		}
		_, isObject := r.names.Object(name.Name)
		if _, isValue := r.global(name.Name); !isObject && !isValue {
			return r.declare(name, t, false)
		}
	}
	return r.expr(to)
}

func (r *Resolver) forLoop(s *syntax.ForStmt) *Node {
	name, ok := s.Vars.(*syntax.Ident)
	if !ok {
		return r.fail(s.Vars, "a for loop takes one name")
	}
	items := r.iterable(s.X)
	return r.placed(s.For, node(For, flat.None, r.declare(name, items.Type, true), items, r.loopBody(s.Body)))
}

func (r *Resolver) iterable(x syntax.Expr) *Node {
	if call, ok := x.(*syntax.CallExpr); ok {
		if callee, ok := call.Fn.(*syntax.Ident); ok && (callee.Name == "range" || callee.Name == "contents") {
			return r.form(call, callee.Name)
		}
	}
	items := r.expr(x)
	if items.Op != Tuple && items.Type != flat.Invalid {
		return r.fail(x, "a for loop goes over a class, a tuple, range(...) or contents(...)")
	}
	return items
}

func (r *Resolver) loopBody(body []syntax.Stmt) *Node {
	r.loops++
	defer func() { r.loops-- }()
	return r.block(body)
}

func (r *Resolver) branch(s *syntax.BranchStmt) *Node {
	switch {
	case s.Token == syntax.PASS:
		return node(Block, flat.None)
	case r.loops == 0:
		return r.fail(s, "%v belongs inside a loop; use return to leave a rule", s.Token)
	case s.Token == syntax.BREAK:
		return node(Break, flat.None)
	}
	return node(Continue, flat.None)
}

func (r *Resolver) returning(s *syntax.ReturnStmt) *Node {
	if s.Result == nil {
		return node(Return, flat.None)
	}
	value := r.value(s.Result)
	if r.fn.Result == flat.None {
		r.fn.Result = value.Type
	}
	return node(Return, flat.None, r.expect(s.Result, value, r.fn.Result))
}
