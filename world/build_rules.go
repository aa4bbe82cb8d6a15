package world

import (
	"slices"
	"strconv"
	"strings"

	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
)

// A coder resolves all the code of one world, so that it can be compiled at the end.
type coder struct {
	*builder
	resolver *rule.Resolver
	codes    []*rule.Code
}

func (b *builder) compileRules() {
	c := coder{builder: b, resolver: rule.NewResolver(b.ruleNames())}
	if b.table.Code != "" {
		c.resolver.Define(&rule.Source{Text: b.table.Code, Path: at("code")})
	}
	b.Win, b.Lose = c.standing(b.table.Win, at("win")), c.standing(b.table.Lose, at("lose"))
	b.Dark = c.standing(b.table.Dark, at("dark"))
	for id := range b.All() {
		if condition := b.objects[id].Condition; condition != "" {
			b.rows[id].Condition = c.standing(condition, b.objectPath(id, "condition"))
		}
	}
	for i := range b.table.Rules {
		b.Reactions = append(b.Reactions, c.reaction(i))
	}
	c.resolver.Finish()
	c.checkMoves()
	for _, e := range c.resolver.Errors {
		b.problems = append(b.problems, Problem{Position: b.CodePosition(e.Pos), Message: e.Message})
	}
	if len(b.problems) > 0 {
		return
	}
	b.allocateTargets(c.resolver.Assignments)
	b.noteShortCuts()
	compiler := rule.NewCompiler()
	for _, code := range c.codes {
		compiler.Compile(code)
	}
}

func (b *builder) ruleNames() rule.Names {
	names := rule.Names{Objects: b.ids, Verbs: b.verbs, Columns: map[string]*flat.Column{}, Values: map[string]*rule.Node{
		"here": rule.Read(b.columns[attr.Location], int(b.Player)),
		"turn": rule.Read(b.vars[turnVar], 0), "score": rule.Read(b.vars[scoreVar], 0),
	}}
	for _, c := range b.columns {
		names.Columns[c.Name] = c
	}
	delete(names.Columns, attr.Seen.String())
	declare := func(section, name string, n *rule.Node) {
		if _, isID := b.ids[name]; isID || names.Values[name] != nil {
			b.failKey(at(section, name), "the name %q is taken by an object, a variable or a class; choose another", name)
			return
		}
		names.Values[name] = n
	}
	for _, c := range b.vars[scoreVar+1:] {
		if slices.Contains(b.Timers, c) {
			declare("timers", c.Name, rule.Read(c, 0))
		} else {
			declare("vars", c.Name, rule.Read(c, 0))
		}
	}
	for name, class := range b.classes {
		members := &rule.Node{Op: rule.Tuple, Type: flat.Object}
		for _, id := range class.Members {
			members.Args = append(members.Args, rule.Constant(flat.Object, int(id)))
		}
		declare("classes", name, members)
	}
	return names
}

func (c *coder) keep(f *rule.Func, source *rule.Source) *rule.Code {
	code := &rule.Code{Func: f, Start: rule.Pos{Source: source, Line: 1, Column: 1}}
	c.codes = append(c.codes, code)
	return code
}

func (c *coder) condition(text string, path []string, power rule.Power) *rule.Code {
	if text == "" {
		return nil
	}
	source := &rule.Source{Text: strings.TrimSpace(text), Path: path}
	return c.keep(c.resolver.Condition(source, power), source)
}

// standing resolves a condition that may be asked at any moment.
func (c *coder) standing(text string, path []string) *rule.Code {
	code := c.condition(text, path, rule.Reads)
	if code != nil {
		for n := range code.Nodes() {
			c.WatchesTurn = c.WatchesTurn || n.Column == c.vars[turnVar]
		}
	}
	return code
}

func (c *coder) reaction(index int) *Reaction {
	r := &c.table.Rules[index]
	path := func(keys ...string) []string { return slices.Concat(at("rules", strconv.Itoa(index)), keys) }
	reaction := &Reaction{Index: index, When: c.condition(r.When, path("when"), rule.Command)}
	c.triggers(r, reaction, slices.Clip(path()))
	if r.Say == "" && r.Do == "" && r.Refuse == "" {
		c.fail(path(), "this rule does nothing; give it a say, a do or a refuse")
	}
	source := &rule.Source{Text: r.Do, Path: path("do")}
	effect := c.resolver.Effect(source)
	printing := func(b rule.Builtin, text string) []*rule.Node {
		if text == "" {
			return nil
		}
		pos := rule.Pos{Source: &rule.Source{Text: text, Path: path(b.String())}, Line: 1, Column: 1}
		return []*rule.Node{{Op: rule.Invoke, Builtin: b, Args: []*rule.Node{rule.Literal(prose(text))}, Pos: pos}}
	}
	effect.Body.Args = slices.Concat(printing(rule.Say, r.Say), effect.Body.Args, printing(rule.Refuse, r.Refuse))
	reaction.Do = c.keep(effect, source)
	return reaction
}

// checkMoves reports each move of one named object to another that would be a fault in play.
func (c *coder) checkMoves() {
	named := func(n *rule.Node) bool { return n.Op == rule.Const && n.Type == flat.Object }
	for _, n := range c.resolver.Assignments {
		target, value := n.Args[0], n.Args[1]
		if target.Column != c.columns[attr.Location] || !named(target.Args[0]) || !named(value) {
			continue
		}
		if id, to := ID(target.Args[0].Value), ID(value.Value); !c.canHold(to, id) {
			c.problems = append(c.problems, Problem{Position: c.CodePosition(n.Pos), Message: c.whyImmovable(id, to)})
		}
	}
}

// allocateTargets gives a cell to every value that a rule can assign to.
func (b *builder) allocateTargets(assignments []*rule.Node) {
	whole := map[*flat.Column]bool{}
	for _, assignment := range assignments {
		target := assignment.Args[0]
		columns := []*flat.Column{target.Column}
		if target.Column == b.columns[attr.Wearable] {
			columns = append(columns, b.columns[attr.Worn])
		}
		for _, column := range columns {
			switch object := target.Args[0]; {
			case object.Op == rule.Const && object.Value != 0:
				b.start.Allocate(column, object.Value)
			case object.Op != rule.Const && !whole[column]:
				whole[column] = true
				for id := range b.All() {
					b.start.Allocate(column, int(id))
				}
			}
		}
	}
}

// noteShortCuts works out once what turns would otherwise ask again and again.
func (b *builder) noteShortCuts() {
	placesComeAndGo := slices.ContainsFunc(b.rows, func(r row) bool { return r.Kind == Location && r.Condition != nil })
	dark := b.columns[attr.Dark]
	for i := range b.rows {
		r := &b.rows[i]
		r.constant = r.Condition == nil && (!placesComeAndGo || r.Kind != Passage)
		r.bright = b.Dark == nil && dark.Cell(i) == 0 && dark.Numbers[i] == 0
		r.seen = int32(b.columns[attr.Seen].Cell(i))
	}
}
