package check

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
)

// A slot is a variable, or an attribute of one object.
type slot struct {
	column *flat.Column
	row    world.ID
}

// anyRow stands for an object that only play decides.
const anyRow world.ID = -1

// A walker visits rule code. It enters each function and tuple once, since many rules may share a large one.
type walker map[*rule.Node]bool

// walk visits a node and, if visit returns true, what is under it.
func (entered walker) walk(n *rule.Node, visit func(*rule.Node) bool) {
	if n == nil || entered[n] || !visit(n) {
		return
	}
	if n.Op == rule.Tuple {
		entered[n] = true
	}
	for _, arg := range n.Args {
		entered.walk(arg, visit)
	}
	if n.Op == rule.Call {
		entered.walk(n.Func.Body, visit)
		entered[n.Func.Body] = true
	}
}

// objectOf returns the object that a node names, or Nowhere.
func objectOf(n *rule.Node) world.ID {
	if n.Op == rule.Const && n.Type == flat.Object {
		return world.ID(n.Value)
	}
	return world.Nowhere
}

func slotAt(column *flat.Column, row *rule.Node) slot {
	if row.Op != rule.Const {
		return slot{column, anyRow}
	}
	return slot{column, world.ID(row.Value)}
}

// written returns the slots that one statement changes.
func (c *checker) written(n *rule.Node) []slot {
	location := c.world.Column(attr.Location)
	switch {
	case n.Op == rule.Assign && n.Args[0].Op == rule.Get:
		return []slot{slotAt(n.Args[0].Column, n.Args[0].Args[0])}
	case n.Invokes(rule.Move):
		return []slot{slotAt(location, n.Args[0])}
	case n.Invokes(rule.Swap):
		return []slot{slotAt(location, n.Args[0]), slotAt(location, n.Args[1])}
	}
	return nil
}

func (c *checker) indexAssignments() {
	c.assigned = map[slot]bool{}
	code := walker{}
	for _, r := range c.world.Reactions {
		code.walk(r.Do.Body, func(n *rule.Node) bool {
			for _, s := range c.written(n) {
				c.assigned[s] = true
			}
			return true
		})
	}
}

// isAssigned reports whether some rule might write an attribute of an object.
func (c *checker) isAssigned(id world.ID, a attr.Attribute) bool {
	column := c.world.Column(a)
	return c.assigned[slot{column, id}] || c.assigned[slot{column, anyRow}]
}
