package check

import (
	"maps"
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
)

// likeness says whether it matters which of two things the player gets.
type likeness struct {
	start   *world.State
	columns []*flat.Column
	isKey   map[world.ID]bool
	// mentions numbers the rules, conditions and classes that single each thing out.
	mentions map[world.ID][]int
}

func (c *checker) newLikeness() *likeness {
	l := &likeness{start: c.start, isKey: map[world.ID]bool{}, mentions: mentions(c.world)}
	l.columns = slices.Clone(c.world.Columns())
	// The verb tells things apart by these: "close box" means the open one.
	for _, a := range []attr.Attribute{attr.Location, attr.Description, attr.Open, attr.On, attr.Worn} {
		l.columns = slices.DeleteFunc(l.columns, func(column *flat.Column) bool { return column == c.world.Column(a) })
	}
	for id := range c.world.All() {
		l.isKey[c.start.Object(id, attr.Key)] = true
	}
	return l
}

// difference names one way in which two things differ, or is "".
func (l *likeness) difference(a, b world.ID) string {
	if a == b {
		return ""
	}
	x, y := l.start.World().Traits(a), l.start.World().Traits(b)
	for _, column := range l.columns {
		if column.Type == flat.Text && column.Texts[a] != column.Texts[b] || column.Type != flat.Text && column.Numbers[a] != column.Numbers[b] {
			return column.Name
		}
	}
	switch {
	case x.Kind != y.Kind || x.Openable != y.Openable || x.Switchable != y.Switchable:
		return "kind"
	case x.Kind == world.Door:
		return "where they lead"
	case !maps.Equal(x.Topics, y.Topics):
		return "topics"
	case l.isKey[a] || l.isKey[b]:
		return "what they unlock"
	case !slices.Equal(l.mentions[a], l.mentions[b]):
		return "the rules that name them"
	case !l.holdAlike(a, b):
		return "what they hold"
	}
	return ""
}

func (l *likeness) holdAlike(a, b world.ID) bool {
	var held []string
	for id := range l.start.Contents(a) {
		held = append(held, l.start.Description(id))
	}
	for id := range l.start.Contents(b) {
		if len(held) == 0 || held[0] != l.start.Description(id) {
			return false
		}
		held = held[1:]
	}
	return len(held) == 0
}

func mentions(w *world.World) map[world.ID][]int {
	found, context := map[world.ID][]int{}, 0
	mention := func(id world.ID) {
		if list := found[id]; len(list) == 0 || list[len(list)-1] != context {
			found[id] = append(list, context)
		}
	}
	code, classes := walker{}, map[*world.Class]bool{}
	read := func(condition *rule.Code) {
		if condition != nil {
			code.walk(condition.Body, func(n *rule.Node) bool { mention(objectOf(n)); return true })
		}
		context++
	}
	for _, r := range w.Reactions {
		for _, t := range r.Triggers {
			for _, s := range []world.Selector{t.Thing, t.Second} {
				if mention(s.ID); s.Class != nil && !classes[s.Class] {
					classes[s.Class] = true
					for _, id := range s.Class.Members {
						mention(id)
					}
				}
			}
		}
		read(r.When)
	}
	read(w.Win)
	read(w.Lose)
	for id := range w.All() {
		read(w.Traits(id).Condition)
	}
	return found
}
