package atlas

import (
	"fmt"
	"strings"
	"unicode"
)

// Mermaid returns the chart as a Mermaid flowchart.
func (c *Chart) Mermaid() string {
	var out strings.Builder
	out.WriteString("flowchart TB\n  classDef start stroke-width:4px\n  classDef dark fill:#404040,color:#fff\n")
	for _, p := range c.places {
		fmt.Fprintf(&out, "  p%d(%s)\n", p.id, mermaidText(p.lines()))
		if p.start {
			fmt.Fprintf(&out, "  class p%d start\n", p.id)
		}
		if p.dark {
			fmt.Fprintf(&out, "  class p%d dark\n", p.id)
		}
	}
	for i, l := range c.links {
		out.WriteString(l.mermaid())
		if l.locked {
			fmt.Fprintf(&out, "  linkStyle %d stroke:firebrick,stroke-width:3px\n", i)
		} else if l.byRule {
			fmt.Fprintf(&out, "  linkStyle %d stroke:royalblue\n", i)
		}
	}
	return out.String()
}

func (l *link) mermaid() string {
	from, to, forth, back := l.from, l.to, l.forth, l.back
	if l.northward && !l.oneWay() {
		from, to, forth, back = to, from, back, forth
	}
	line, arrow, names := "---", "-->", strings.Join(forth, ", ")
	if l.conditional || l.byRule {
		line, arrow = "-.-", "-.->"
	}
	if l.oneWay() {
		line = arrow
	} else {
		names += " / " + strings.Join(back, ", ")
	}
	return fmt.Sprintf("  p%d %s|%s| p%d\n", from, line, mermaidText(append(fold(names), fold(l.barrier())...)), to)
}

// mermaidText quotes a label. Mermaid finds comments, HTML, Markdown, icons and
// formulas inside quotes, so all but the safest characters are written by number.
func mermaidText(lines []string) string {
	var out strings.Builder
	for _, r := range strings.Join(lines, "\n") {
		switch {
		case r == '\n':
			out.WriteString("<br>")
		case unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ,'?/()", r):
			out.WriteRune(r)
		default:
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	if out.Len() == 0 {
		return `" "` // an empty label is a syntax error
	}
	// Any line with "direction TB" in it is taken for a statement.
	return `"` + strings.ReplaceAll(out.String(), "direction ", "direction#32;") + `"`
}
