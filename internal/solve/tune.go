package solve

import (
	"os"
	"strconv"
	"strings"

	"adit/internal/relax"
	"adit/world"
)

var tuned = func() map[string]int {
	m := map[string]int{}
	for _, kv := range strings.Split(os.Getenv("TUNE"), ",") {
		if k, v, ok := strings.Cut(kv, "="); ok {
			m[k], _ = strconv.Atoi(v)
		}
	}
	return m
}()

func tune(name string, value int) int {
	if len(tuned) == 0 {
		return value
	}
	if v, ok := tuned[name]; ok {
		return v
	}
	return value
}

func init() { relax.Shift = tune("shift", 2); relax.HazardWeight = int32(tune("haz", 1000)) }

func (x *explorer) show(n relax.Node) string {
	f := x.guide.Fact(n)
	v := strconv.Itoa(int(f.Value))
	if x.isPlace(f.Column) {
		v = x.world.Traits(world.ID(f.Value)).ID
	}
	return x.world.Traits(f.Object).ID + "." + f.Column.Name + " " + []string{"=", "!=", "<=", ">", "here", "nothere", "held", "notheld", "seen", "touched", "apart", "nested"}[f.Relation] + " " + v
}

var devHook = func(*explorer) {}

var tracing bool

func (x *explorer) name(n relax.Node) string {
	if x.guide.Fact(n) != nil {
		return strings.ReplaceAll(strings.ReplaceAll(x.show(n), "nowhere", ""), ".location", "")
	}
	if d := x.guide.Deed(n); d != nil && d.Trigger != nil {
		return "@" + strconv.Itoa(x.world.RulePosition(d.Trigger.Reaction).Line)
	}
	return "_"
}

func (x *explorer) traceLeg(aim relax.Node, start bookmark, result leg, trouble bool) {
	if !tracing {
		return
	}
	s := ""
	for _, a := range actionsOf(x.since(start.length())) {
		if a.Verb == 0 {
			s += a.Word + ","
		} else {
			s += x.world.Verbs[a.Verb].Name + " " + a.Word + ","
		}
	}
	println("  ", x.name(aim), "| hope", x.name(x.pursuit.hope), x.name(x.pursuit.deed), "|", s, "|", []string{"stuck", "partway", "reached", "over"}[result], map[bool]string{true: "TROUBLE"}[trouble], x.outlook.level)
}

func devStart(x *explorer) {
	for n := range x.guide.Facts {
		if f := os.Getenv("FOCUS"); f != "" && strings.TrimSpace(x.name(n)) == f {
			x.planner.focus = n
		}
	}
}
