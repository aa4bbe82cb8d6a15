package check

import (
	"adit/world"
	"adit/world/attr"
	"adit/world/rule"
)

// A loss is an object that play never meets, a rule that never runs, or a
// value that such a rule would have changed. It has one of its fields.
type loss struct {
	object world.ID
	rule   *world.Reaction
	slot   slot
}

// losses knows which losses may follow from which, so that one mistake does not give a flood of warnings.
type losses struct {
	effects   map[loss][]loss
	explained map[loss]bool
}

func (l losses) link(cause, effect loss) { l.effects[cause] = append(l.effects[cause], effect) }

// explain marks a loss, and all that follows from it, as needing no further warning.
func (l losses) explain(cause loss) {
	for queue := []loss{cause}; len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !l.explained[next] {
			l.explained[next] = true
			queue = append(queue, l.effects[next]...)
		}
	}
}

func (c *checker) traceLosses() {
	c.losses = losses{map[loss][]loss{}, map[loss]bool{}}
	for id := range c.world.All() {
		if c.world.Kind(id) != world.Location && c.lost(id) {
			c.traceThing(id)
		}
	}
	for _, r := range c.world.Reactions {
		if !c.canRun(r) {
			c.traceRule(r)
		}
	}
}

func (c *checker) traceThing(id world.ID) {
	thing := loss{object: id}
	c.losses.link(loss{object: c.start.Location(id)}, thing)
	c.losses.link(loss{slot: slot{c.world.Column(attr.Location), id}}, thing)
	c.traceCondition(c.world.Traits(id).Condition, thing)
	if door := c.start.Object(id, attr.Door); c.lost(door) {
		c.losses.link(thing, loss{object: door})
	}
}

func (c *checker) traceRule(r *world.Reaction) {
	idle := loss{rule: r}
	for _, t := range r.Triggers {
		for _, s := range []world.Selector{t.Place, t.Thing, t.Second} {
			c.traceSelector(s, idle)
		}
		if t.Event == world.Timer {
			c.losses.link(loss{slot: slot{column: c.world.Timer(t)}}, idle)
		}
	}
	c.traceCondition(r.When, idle)
	walker{}.walk(r.Do.Body, func(n *rule.Node) bool {
		for _, s := range c.written(n) {
			if s.row != c.world.Player { // "here" is read by too many rules to explain any
				c.losses.link(idle, loss{slot: s})
			}
		}
		return n.Op != rule.Tuple
	})
}

func (c *checker) traceSelector(s world.Selector, effect loss) {
	id := s.ID
	if s.Class != nil && len(s.Class.Members) > 0 {
		id = s.Class.Members[0] // if the whole class is lost, any member stands for it
	}
	if c.lost(id) {
		c.losses.link(loss{object: id}, effect)
	}
}

func (c *checker) traceCondition(condition *rule.Code, effect loss) {
	if condition == nil {
		return
	}
	walker{}.walk(condition.Body, func(n *rule.Node) bool {
		if n.Op == rule.Get {
			c.losses.link(loss{slot: slotAt(n.Column, n.Args[0])}, effect)
		} else if id := objectOf(n); c.lost(id) {
			c.losses.link(loss{object: id}, effect)
		}
		return n.Op != rule.Tuple
	})
}
