package rule

import (
	"math"
	"strings"

	"adit/world/flat"

	"go.starlark.net/syntax"
)

func (r *Resolver) unary(x *syntax.UnaryExpr) *Node {
	switch x.Op {
	case syntax.NOT:
		return not(r.truth(x.X))
	case syntax.PLUS:
		return r.typed(x.X, flat.Number)
	case syntax.MINUS:
		return r.arithmetic(Subtract, x.OpPos, Constant(flat.Number, 0), r.typed(x.X, flat.Number))
	default:
		return r.fail(x, "rules have no %v operator", x.Op)
	}
}

func (r *Resolver) binary(op syntax.Token, at syntax.Position, x, y syntax.Expr) *Node {
	switch op {
	case syntax.AND:
		return node(And, flat.Bool, r.truth(x), r.truth(y))
	case syntax.OR:
		return node(Or, flat.Bool, r.truth(x), r.truth(y))
	case syntax.EQL, syntax.NEQ:
		left := r.value(x)
		return negatedIf(op == syntax.NEQ, node(Equal, flat.Bool, left, r.typed(y, left.Type)))
	case syntax.LT, syntax.GE:
		return negatedIf(op == syntax.GE, node(Less, flat.Bool, r.typed(x, flat.Number), r.typed(y, flat.Number)))
	case syntax.GT, syntax.LE:
		return negatedIf(op == syntax.LE, node(Less, flat.Bool, r.typed(y, flat.Number), r.typed(x, flat.Number)))
	case syntax.IN, syntax.NOT_IN:
		return negatedIf(op == syntax.NOT_IN, r.placed(at, r.membership(x, y)))
	case syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.SLASHSLASH, syntax.PERCENT:
		return r.calculation(op, at, x, y)
	case syntax.SLASH:
		r.report(r.pos(at), "numbers are whole; write // to divide")
	default:
		r.report(r.pos(at), "rules have no %v operator", op)
	}
	return &Node{Type: flat.Invalid}
}

func negatedIf(negate bool, n *Node) *Node {
	if negate {
		return not(n)
	}
	return n
}

func (r *Resolver) membership(x, y syntax.Expr) *Node {
	whole := r.expr(y)
	switch {
	case whole.Op == Tuple, whole.Type == flat.Text, whole.Type == flat.Invalid:
	case whole.Type == flat.Object:
		whole = r.fail(y, "in needs a tuple, a class or text; write inside(a, b) or a.location == b")
	default:
		whole = r.fail(y, "in needs a tuple, a class or text")
	}
	return node(In, flat.Bool, r.typed(x, whole.Type), whole)
}

var arithmeticOps = map[syntax.Token]Op{
	syntax.PLUS: Add, syntax.MINUS: Subtract, syntax.STAR: Multiply, syntax.SLASHSLASH: Divide, syntax.PERCENT: Remainder,
}

// maxFolded is the longest text that is joined at load, where no step limit applies.
const maxFolded = 1 << 10

func (r *Resolver) calculation(op syntax.Token, at syntax.Position, x, y syntax.Expr) *Node {
	left := r.value(x)
	switch {
	case left.Type == flat.Invalid:
		r.expr(y)
		return left
	case left.Type == flat.Text && op == syntax.PLUS:
		right := r.typed(y, flat.Text)
		if left.Op == Const && right.Op == Const && len(left.Text)+len(right.Text) <= maxFolded {
			return Literal(left.Text + right.Text)
		}
		return r.placed(at, node(Join, flat.Text, left, right))
	case left.Type == flat.Text && op == syntax.STAR:
		return r.placed(at, node(Repeat, flat.Text, left, r.typed(y, flat.Number)))
	case left.Type == flat.Text && op == syntax.PERCENT:
		return r.placed(at, r.format(left, x, y))
	}
	return r.arithmetic(arithmeticOps[op], at, r.expect(x, left, flat.Number), r.typed(y, flat.Number))
}

// arithmetic works out what it can now, so that constants may build on each other.
func (r *Resolver) arithmetic(op Op, at syntax.Position, a, b *Node) *Node {
	if a.Op == Const && b.Op == Const {
		if result, ok := Calculate(op, a.Value, b.Value); ok {
			return Constant(flat.Number, result)
		}
	}
	return r.placed(at, node(op, flat.Number, a, b))
}

// Calculate applies one of Add to Max. It fails on a division by zero and on
// a result that does not fit in 32 bits. Division rounds down, as in Starlark.
func Calculate(op Op, x, y int) (result int, ok bool) {
	a, b := int64(x), int64(y)
	var c int64
	switch op {
	case Add:
		c = a + b
	case Subtract:
		c = a - b
	case Multiply:
		c = a * b
	case Min:
		c = min(a, b)
	case Max:
		c = max(a, b)
	default:
		if b == 0 {
			return 0, false
		}
		c = (a%b + b) % b
		if op == Divide {
			c = (a - c) / b
		}
	}
	return int(c), math.MinInt32 <= c && c <= math.MaxInt32
}

// format turns "a %d" % x into the parts to join, so that values never act as a format.
func (r *Resolver) format(pattern *Node, x, y syntax.Expr) *Node {
	if pattern.Op != Const {
		return r.fail(x, "the text before %% must be written out; join other text with +")
	}
	values := r.expressions(y)
	joined, rest, used := node(Join, flat.Text), pattern.Text, 0
	for {
		before, after, found := strings.Cut(rest, "%")
		joined.Args = append(joined.Args, Literal(before))
		if !found {
			break
		}
		switch verb := after[:min(1, len(after))]; {
		case verb == "%":
			joined.Args = append(joined.Args, Literal("%"))
		case verb != "d" && verb != "s":
			return r.fail(x, "text can hold %%d for a number, %%s for any value and %%%% for a percent sign")
		case used == len(values):
			return r.fail(y, "the text has more places than there are values; put several values in parentheses")
		case verb == "d":
			joined.Args = append(joined.Args, r.asText(r.typed(values[used], flat.Number)))
			used++
		default:
			joined.Args = append(joined.Args, r.asText(r.value(values[used])))
			used++
		}
		rest = after[1:]
	}
	if used < len(values) {
		return r.fail(values[used], "the text has no %%d or %%s for this value")
	}
	return joined
}

// expressions returns the items of a written tuple, or else x alone.
func (r *Resolver) expressions(x syntax.Expr) []syntax.Expr {
	switch x := x.(type) {
	case *syntax.ParenExpr:
		return r.expressions(x.X)
	case *syntax.TupleExpr:
		return x.List
	}
	return []syntax.Expr{x}
}

func (r *Resolver) asText(n *Node) *Node {
	switch n.Type {
	case flat.Number:
		return node(Digits, flat.Text, n)
	case flat.Bool:
		return node(Choose, flat.Text, n, Literal("True"), Literal("False"))
	case flat.Object:
		return &Node{Op: Get, Type: flat.Text, Column: r.names.Columns["description"], Args: []*Node{n}}
	default:
		return n
	}
}
