package rule

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"adit/world/flat"
	"adit/world/text"

	"go.starlark.net/syntax"
)

// Names is what a world offers to its rules.
type Names struct {
	Objects map[string]int
	Values  map[string]*Node // variables, classes and the like
	Columns map[string]*flat.Column
	Verbs   map[string]int
}

// Object returns the row that has this id.
func (n *Names) Object(id string) (int, bool) {
	row, ok := n.Objects[id]
	return row, ok
}

// A Resolver binds names and checks types. It goes on after a mistake, so
// that one pass finds them all.
type Resolver struct {
	Errors      []Error
	Assignments []*Node // every Assign to a Get

	names       Names
	definitions map[string]*definition
	reported    map[Error]bool
	depth       int
	*scope
}

// scope is the state of resolving one Func.
type scope struct {
	source  *Source
	fn      *Func
	allowed Power
	locals  map[string]*local
	loops   int
}

type local struct {
	node *Node
	used bool
}

// NewResolver returns a resolver that adds its constants to names.Values.
func NewResolver(names Names) *Resolver {
	return &Resolver{names: names, definitions: map[string]*definition{}, reported: map[Error]bool{}}
}

// Condition resolves one expression that may do no more than allowed.
func (r *Resolver) Condition(source *Source, allowed Power) *Func {
	defer r.enter(source, allowed)()
	r.fn.Result, r.fn.Body = flat.Bool, Constant(flat.Bool, 0)
	statements, ok := r.parse(source)
	if !ok {
		return r.fn
	}
	if len(statements) == 1 {
		switch s := statements[0].(type) {
		case *syntax.ExprStmt:
			r.fn.Body = r.truth(s.X)
			return r.fn
		case *syntax.AssignStmt:
			r.report(r.pos(s.OpPos), "a condition cannot assign; write == to compare")
			return r.fn
		}
	}
	r.report(Pos{source, 1, 1}, "a condition is one expression; join its parts with and or or")
	return r.fn
}

// Effect resolves a list of statements.
func (r *Resolver) Effect(source *Source) *Func {
	defer r.enter(source, Writes)()
	statements, _ := r.parse(source)
	r.fn.Body = r.block(statements)
	if r.fn.Result != flat.None {
		r.report(Pos{source, 1, 1}, "only a function can return a value")
	}
	return r.fn
}

// enter starts a new Func, and returns the function that finishes it.
func (r *Resolver) enter(source *Source, allowed Power) (leave func()) {
	outer := r.scope
	r.scope = &scope{source: source, fn: &Func{}, allowed: allowed}
	return func() {
		for name, l := range r.locals {
			// A misspelt variable would otherwise be a new local name, in silence.
			if !l.used {
				r.report(l.node.Pos, "%q is set but never read; %s", name,
					r.mend(name, maps.Keys(r.names.Values), "declare it under vars to keep its value"))
			}
		}
		r.scope = outer
	}
}

func (r *Resolver) declare(name *syntax.Ident, t flat.Type, used bool) *Node {
	node := &Node{Op: Local, Type: t, Value: r.fn.Locals, Pos: r.pos(name.NamePos)}
	if r.locals == nil {
		r.locals = map[string]*local{}
	}
	r.locals[name.Name] = &local{node, used}
	r.fn.Locals++
	return node
}

func (r *Resolver) name(x *syntax.Ident) *Node {
	if l, ok := r.locals[x.Name]; ok {
		l.used = true
		return l.node
	}
	row, isObject := r.names.Object(x.Name)
	value, isValue := r.global(x.Name)
	switch {
	case isObject && isValue:
		return r.fail(x, "%s", reservedID(x.Name))
	case isObject:
		return Constant(flat.Object, row)
	case isValue:
		if value.Op == Invoke {
			r.needs(Command, x, x.Name)
			return r.placed(x.NamePos, value)
		}
		return value
	case r.isFunction(x.Name):
		return r.fail(x, "%s is a function; call it, as in %[1]s()", x.Name)
	}
	return r.fail(x, "unknown name %q; %s", x.Name,
		r.mend(x.Name, r.valueNames, "declare it under vars, or put text in quotes"))
}

func (r *Resolver) global(name string) (*Node, bool) {
	if b, ok := builtinNamed(name); ok && b.isValue() {
		return &Node{Op: Invoke, Type: signatures[b].result, Builtin: b}, true
	}
	if value, ok := fixedValue(name); ok {
		return value, true
	}
	value, ok := r.names.Values[name]
	return value, ok
}

func fixedValue(name string) (*Node, bool) {
	switch name {
	case "True", "true":
		return Constant(flat.Bool, 1), true
	case "False", "false":
		return Constant(flat.Bool, 0), true
	case "nowhere":
		return Constant(flat.Object, 0), true
	}
	return nil, false
}

func (r *Resolver) valueNames(yield func(string) bool) {
	fixed := slices.Values([]string{"thing", "second", "word", "typed", "nowhere", "True", "False"})
	for _, names := range []iter.Seq[string]{fixed, maps.Keys(r.locals), maps.Keys(r.names.Values), maps.Keys(r.names.Objects)} {
		for name := range names {
			if !yield(name) {
				return
			}
		}
	}
}

// mend stops suggesting after many errors, since each search reads every name.
func (r *Resolver) mend(word string, candidates iter.Seq[string], advice string) string {
	if len(r.Errors) > 50 {
		return advice
	}
	return text.Mend(word, candidates, advice)
}

func (r *Resolver) pos(p syntax.Position) Pos { return Pos{r.source, p.Line, p.Col} }

func (r *Resolver) report(pos Pos, format string, args ...any) {
	// A function is resolved once for each choice of argument types.
	if e := (Error{pos, fmt.Sprintf(format, args...)}); !r.reported[e] {
		r.reported[e] = true
		r.Errors = append(r.Errors, e)
	}
}

// fail reports a mistake and returns a node that causes no further errors.
func (r *Resolver) fail(at syntax.Node, format string, args ...any) *Node {
	r.report(r.pos(syntax.Start(at)), format, args...)
	return &Node{Type: flat.Invalid}
}

// descend counts one level of nesting. The caller undoes it with ascend.
func (r *Resolver) descend(at syntax.Node) bool {
	if r.depth++; r.depth > MaxNesting {
		r.fail(at, "this is nested more than %d levels deep; simplify it", MaxNesting)
		return false
	}
	return true
}

func (r *Resolver) ascend() { r.depth-- }

// needs checks that the code being resolved may do as much as p.
func (r *Resolver) needs(p Power, at syntax.Node, what string) {
	r.fn.power = max(r.fn.power, p)
	switch {
	case p <= r.allowed:
	case p == Command:
		r.fail(at, "%s depends on the command or the dice, which only a rule may; keep the result in a variable", what)
	default:
		r.fail(at, "%s changes the game or prints, which a condition may not; move it to a rule's do", what)
	}
}
