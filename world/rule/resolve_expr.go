package rule

import (
	"maps"
	"math"

	"adit/world/flat"
	"adit/world/text"

	"go.starlark.net/syntax"
)

// expr resolves anything that stands where an expression can, tuples included.
func (r *Resolver) expr(x syntax.Expr) *Node {
	defer r.ascend()
	if !r.descend(x) {
		return &Node{Type: flat.Invalid}
	}
	switch x := x.(type) {
	case *syntax.Ident:
		return r.name(x)
	case *syntax.Literal:
		return r.literal(x)
	case *syntax.ParenExpr:
		return r.expr(x.X)
	case *syntax.DotExpr:
		return r.attribute(x)
	case *syntax.UnaryExpr:
		return r.unary(x)
	case *syntax.BinaryExpr:
		return r.binary(x.Op, x.OpPos, x.X, x.Y)
	case *syntax.CondExpr:
		yes := r.value(x.True)
		return node(Choose, yes.Type, r.truth(x.Cond), yes, r.typed(x.False, yes.Type))
	case *syntax.TupleExpr:
		return r.tuple(x, x.List)
	case *syntax.ListExpr:
		return r.tuple(x, x.List)
	case *syntax.IndexExpr:
		return r.index(x)
	case *syntax.SliceExpr:
		return r.slice(x)
	case *syntax.CallExpr:
		return r.call(x)
	}
	return r.fail(x, "rules have no dictionaries, comprehensions or lambdas; use tuples, for and def")
}

func node(op Op, t flat.Type, args ...*Node) *Node { return &Node{Op: op, Type: t, Args: args} }

// placed gives a node that can fail at run time its position.
func (r *Resolver) placed(p syntax.Position, n *Node) *Node {
	n.Pos = r.pos(p)
	return n
}

// value resolves an expression that must be a single value.
func (r *Resolver) value(x syntax.Expr) *Node {
	switch n := r.expr(x); {
	case n.Op == Tuple:
		return r.fail(x, "this is a tuple or a class, not one value; use it with in, for, [i], len, count or pick")
	case n.Type == flat.None:
		return r.fail(x, "this gives no value")
	default:
		return n
	}
}

func (r *Resolver) typed(x syntax.Expr, want flat.Type) *Node { return r.expect(x, r.value(x), want) }

func (r *Resolver) expect(x syntax.Expr, n *Node, want flat.Type) *Node {
	if n.Type != want && n.Type != flat.Invalid && want != flat.Invalid {
		return r.fail(x, "this is %v where %v is needed", n.Type, want)
	}
	return n
}

// truth resolves a value as a condition: 0, "" and nowhere are false.
func (r *Resolver) truth(x syntax.Expr) *Node {
	n := r.value(x)
	if n.Type == flat.Bool || n.Type == flat.Invalid {
		return n
	}
	return not(node(Equal, flat.Bool, n, &Node{Type: n.Type}))
}

func not(n *Node) *Node { return node(Not, flat.Bool, n) }

func (r *Resolver) literal(x *syntax.Literal) *Node {
	switch v := x.Value.(type) {
	case string:
		return Literal(text.Plain(v))
	case int64:
		if v <= math.MaxInt32 {
			return Constant(flat.Number, int(v))
		}
	}
	return r.fail(x, "numbers are whole and at most %d", math.MaxInt32)
}

func (r *Resolver) attribute(x *syntax.DotExpr) *Node {
	object := r.typed(x.X, flat.Object)
	column, ok := r.names.Columns[x.Name.Name]
	if !ok {
		return r.fail(x.Name, "unknown attribute %q; %s", x.Name.Name,
			r.mend(x.Name.Name, maps.Keys(r.names.Columns), "declare it under attributes"))
	}
	return &Node{Op: Get, Type: column.Type, Column: column, Args: []*Node{object}}
}

func (r *Resolver) tuple(x syntax.Expr, items []syntax.Expr) *Node {
	if len(items) == 0 {
		return r.fail(x, "a tuple needs at least one item")
	}
	first := r.value(items[0])
	n := node(Tuple, first.Type, first)
	for _, item := range items[1:] {
		n.Args = append(n.Args, r.typed(item, first.Type))
	}
	return n
}

func (r *Resolver) index(x *syntax.IndexExpr) *Node {
	whole, i := r.expr(x.X), r.typed(x.Y, flat.Number)
	if whole.Op == Tuple {
		return r.placed(x.Lbrack, node(Index, whole.Type, whole, i))
	}
	return r.placed(x.Lbrack, node(Letter, flat.Text, r.expect(x.X, whole, flat.Text), i))
}

func (r *Resolver) slice(x *syntax.SliceExpr) *Node {
	if x.Step != nil {
		return r.fail(x.Step, "a slice cannot have a step")
	}
	n := node(Slice, flat.Text, r.typed(x.X, flat.Text), Constant(flat.Number, 0), Constant(flat.Number, math.MaxInt32))
	for i, bound := range []syntax.Expr{x.Lo, x.Hi} {
		if bound != nil {
			n.Args[i+1] = r.typed(bound, flat.Number)
		}
	}
	return r.placed(x.Lbrack, n)
}
