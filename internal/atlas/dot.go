package atlas

import (
	"fmt"
	"slices"
	"strings"

	"adit/world"
)

const dotStyle = `  graph [labelloc=t, fontname=Helvetica, fontsize=18, nodesep=0.5, ranksep=0.35, pad=0.3]
  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica, fontsize=12, margin="0.2,0.1"]
  edge [color=gray45, fontname=Helvetica, fontsize=10]
`

// DOT returns the chart in Graphviz's language.
func (c *Chart) DOT() string {
	var out strings.Builder
	fmt.Fprintf(&out, "digraph world {\n  label=%s\n%s", dotText(fold(c.title)), dotStyle)
	for _, p := range c.places {
		fmt.Fprintf(&out, "  p%d [label=%s", p.id, dotText(p.lines()))
		if p.start {
			out.WriteString(", peripheries=2")
		}
		if p.dark {
			out.WriteString(", fillcolor=gray25, fontcolor=white")
		}
		out.WriteString("]\n")
	}
	heights := c.heights()
	for _, l := range c.links {
		out.WriteString(l.dot(heights[l.to] > heights[l.from]))
	}
	out.WriteString("}\n")
	return out.String()
}

// heights orders the places from the bottom of the page, with north above south where it can.
// Edges that all run down this order have no cycle, so Graphviz draws each with its tail on top.
func (c *Chart) heights() map[world.ID]int {
	below, heights, next := map[world.ID][]world.ID{}, make(map[world.ID]int, len(c.places)), 0
	for _, l := range c.links {
		if l.northward {
			below[l.to] = append(below[l.to], l.from)
		} else {
			below[l.from] = append(below[l.from], l.to)
		}
	}
	var raise func(world.ID)
	raise = func(id world.ID) {
		if _, met := heights[id]; met {
			return
		}
		heights[id] = 0
		for _, lower := range below[id] {
			raise(lower)
		}
		heights[id], next = next, next+1
	}
	for _, p := range c.places {
		raise(p.id)
	}
	return heights
}

// dot is a link's edge. Upward says that it is drawn with its far end on top.
func (l *link) dot(upward bool) string {
	tail, head, down, up, arrow := l.from, l.to, l.forth, l.back, "forward"
	if upward {
		tail, head, down, up, arrow = head, tail, up, down, "back"
	}
	names := fold(strings.Join(l.forth, ", "))
	if !l.oneWay() {
		names, arrow = slices.Concat(fold("↑ "+strings.Join(up, ", ")), fold("↓ "+strings.Join(down, ", "))), "none"
	}
	names = append(names, fold(l.barrier())...)
	for i := range names {
		names[i] = " " + names[i] + " " // clear of the line
	}
	attributes := []string{"label=" + dotText(names), "dir=" + arrow}
	if l.locked {
		attributes = append(attributes, "color=firebrick, penwidth=2")
	}
	if l.conditional {
		attributes = append(attributes, "style=dashed")
	}
	if l.byRule {
		attributes = append(attributes, "style=dotted, color=royalblue, fontcolor=royalblue")
	}
	return fmt.Sprintf("  p%d -> p%d [%s]\n", tail, head, strings.Join(attributes, ", "))
}

// Graphviz reads HTML entities even in a quoted string.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

func dotText(lines []string) string { return `"` + dotEscapes.Replace(strings.Join(lines, "\n")) + `"` }
