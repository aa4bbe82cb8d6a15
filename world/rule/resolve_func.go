package rule

import (
	"slices"

	"adit/world/flat"

	"go.starlark.net/syntax"
)

// maxInstances bounds the work that calls with ever new argument types can cause.
const maxInstances = 16

// A definition is a def. Its parameters take their types from each call.
type definition struct {
	source    *Source
	def       *syntax.DefStmt
	params    []*syntax.Ident
	instances map[string]*Func // by argument types
	resolving bool
}

// Define resolves the constants and functions that all of a world's rules share.
func (r *Resolver) Define(source *Source) {
	defer r.enter(source, Reads)()
	statements, _ := r.parse(source)
	for _, s := range statements {
		switch s := s.(type) {
		case *syntax.DefStmt:
			r.defineFunction(s)
		case *syntax.AssignStmt:
			r.defineConstant(s)
		default:
			r.fail(s, "code holds only constants and functions; put this in a rule")
		}
	}
}

// Finish checks the functions that nothing calls, as far as can be done
// without knowing the types of their arguments.
func (r *Resolver) Finish() {
	var uncalled []*definition
	for _, d := range r.definitions {
		if len(d.instances) == 0 {
			uncalled = append(uncalled, d)
		}
	}
	assignments := len(r.Assignments)
	for _, d := range uncalled {
		r.instantiate(d, slices.Repeat([]flat.Type{flat.Invalid}, len(d.params)))
	}
	r.Assignments = r.Assignments[:assignments]
}

func (r *Resolver) defineConstant(s *syntax.AssignStmt) {
	name, ok := s.LHS.(*syntax.Ident)
	if !ok || s.Op != syntax.EQ {
		r.fail(s, "a constant is written NAME = value")
		return
	}
	_, isObject := r.names.Object(name.Name)
	if _, isValue := r.global(name.Name); isObject || isValue {
		r.fail(name, "the name %q is taken; choose another", name.Name)
		return
	}
	value := r.expr(s.RHS)
	varies := func(n *Node) bool { return n.Op != Const }
	if value.Op == Tuple && slices.ContainsFunc(value.Args, varies) || value.Op != Tuple && varies(value) {
		value = r.fail(s.RHS, "a constant is a plain value, a tuple of them, or arithmetic on numbers; work anything else out in a function")
	}
	r.names.Values[name.Name] = value
}

func (r *Resolver) defineFunction(s *syntax.DefStmt) {
	if r.isFunction(s.Name.Name) {
		r.fail(s.Name, "there is already a function %q; choose another name", s.Name.Name)
		return
	}
	d := &definition{source: r.source, def: s, instances: map[string]*Func{}}
	for _, p := range s.Params {
		name, ok := p.(*syntax.Ident)
		if !ok {
			r.fail(p, "a parameter is a plain name, with no default")
			name = &syntax.Ident{}
		}
		d.params = append(d.params, name)
	}
	r.definitions[s.Name.Name] = d
}

func (r *Resolver) callDefined(x *syntax.CallExpr, d *definition) *Node {
	name := d.def.Name.Name
	if !r.hasArguments(x, name, len(d.params), len(d.params)) {
		return &Node{Type: flat.Invalid}
	}
	if d.resolving {
		return r.fail(x, "%s calls itself; use a loop", name)
	}
	n := r.placed(syntax.Start(x), &Node{Op: Call})
	types := make([]flat.Type, len(x.Args))
	for i, arg := range x.Args {
		n.Args = append(n.Args, r.value(arg))
		types[i] = n.Args[i].Type
	}
	if n.Func = r.instantiate(d, types); n.Func == nil {
		return r.fail(x, "%s is called with too many different types of argument", name)
	}
	n.Type = n.Func.Result
	r.needs(n.Func.power, x, name)
	return n
}

func (r *Resolver) instantiate(d *definition, types []flat.Type) *Func {
	key := make([]byte, len(types))
	for i, t := range types {
		key[i] = byte(t)
	}
	if f := d.instances[string(key)]; f != nil || len(d.instances) == maxInstances {
		return f
	}
	defer r.enter(d.source, Writes)()
	for i, p := range d.params {
		r.declare(p, types[i], true)
	}
	d.resolving = true
	r.fn.Body = r.block(d.def.Body)
	d.resolving = false
	if r.fn.Result != flat.None && !returnsValue(r.fn.Body) {
		r.fail(d.def.Name, "%s does not always return a value; end it with a return", d.def.Name.Name)
	}
	d.instances[string(key)] = r.fn
	return r.fn
}

// returnsValue reports whether every way through n ends by returning a value.
func returnsValue(n *Node) bool {
	switch n.Op {
	case Return:
		return len(n.Args) == 1
	case If:
		return returnsValue(n.Args[1]) && returnsValue(n.Args[2])
	case Block:
		return slices.ContainsFunc(n.Args, returnsValue)
	default:
		return false
	}
}
