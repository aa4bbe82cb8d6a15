package atlas

import (
	"slices"
	"strings"

	"adit/world"

	"github.com/rivo/uniseg"
)

// A point is a cell of a grid, or a step between cells. North is toward lower y.
type point struct{ x, y int }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

func (p point) reversed() point { return point{-p.x, -p.y} }

// steps is zero for the directions that are not on the compass.
var steps = [world.Out + 1]point{
	world.North: {0, -1}, world.South: {0, 1}, world.East: {1, 0}, world.West: {-1, 0},
	world.Northeast: {1, -1}, world.Southwest: {-1, 1}, world.Northwest: {-1, -1}, world.Southeast: {1, 1},
}

// A grid has places where x and y are both even, and ways in the gaps between.
type grid map[point]*cell

type cell struct {
	name       string
	ways       []point // the steps that can be taken through a gap
	unexplored point   // a step into it that leads to no known place
}

func (g grid) gap(at point) *cell {
	if g[at] == nil {
		g[at] = &cell{}
	}
	return g[at]
}

func (g grid) join(at point, ways ...point) { g.gap(at).ways = append(g.gap(at).ways, ways...) }

// lines draws the grid, no wider than the screen.
func (g grid) lines() (lines []string) {
	var low, high point
	for at := range g {
		low, high = point{min(low.x, at.x), min(low.y, at.y)}, point{max(high.x, at.x), max(high.y, at.y)}
	}
	widths := g.columnWidths(low.x, high.x)
	for y := low.y; y <= high.y; y++ {
		var line strings.Builder
		for i, width := range widths {
			at := point{low.x + i, y}
			switch c := g[at]; {
			case c == nil:
				line.WriteString(centre("", width))
			case at.x%2 == 0 && at.y%2 == 0:
				line.WriteString("[" + centre(clip(c.name, width-2), width-2) + "]")
			default:
				line.WriteString(centre(c.mark(), width))
			}
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

// columnWidths gives each column what it needs, then takes from the widest until all fit.
func (g grid) columnWidths(left, right int) []int {
	const gapWidth = 3
	widths := slices.Repeat([]int{gapWidth}, right-left+1)
	for at, c := range g {
		widths[at.x-left] = max(widths[at.x-left], min(uniseg.StringWidth(c.name)+len("[]"), screenWidth/2))
	}
	excess := -screenWidth
	for _, width := range widths {
		excess += width
	}
	for ; excess > 0; excess-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}

// mark is how a gap is drawn.
func (c *cell) mark() string {
	has := func(d world.Direction) bool { return slices.Contains(c.ways, steps[d]) }
	rising, falling := has(world.Northeast) || has(world.Southwest), has(world.Northwest) || has(world.Southeast)
	switch {
	case has(world.East) && has(world.West):
		return "---"
	case has(world.East):
		return "-->"
	case has(world.West):
		return "<--"
	case has(world.North) && has(world.South):
		return "|"
	case has(world.North):
		return "^"
	case has(world.South):
		return "v"
	case rising && falling:
		return "X"
	case rising:
		return "/"
	case falling:
		return `\`
	case c.unexplored == steps[world.East]:
		return "-? "
	case c.unexplored == steps[world.West]:
		return " ?-"
	}
	return "?"
}

func centre(s string, width int) string {
	spare := width - uniseg.StringWidth(s)
	return strings.Repeat(" ", spare/2) + s + strings.Repeat(" ", spare-spare/2)
}
