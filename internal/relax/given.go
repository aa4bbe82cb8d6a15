package relax

import (
	"slices"

	"adit/world/rule"
)

// A rule runs only if the earlier rules for its command do not. But they cannot fail
// on a test that the rule itself needs to pass: "dig" with no shovel is no way to dig.

// conjuncts appends the tests that must all pass for a condition to hold.
func conjuncts(to []*rule.Node, n *rule.Node) []*rule.Node {
	if n.Op == rule.And {
		return conjuncts(conjuncts(to, n.Args[0]), n.Args[1])
	}
	return append(to, n)
}

// decided reports whether the tests that are known to pass settle another, and which way.
func (r *run) decided(n *rule.Node) (holds, known bool) {
	for _, given := range r.command.given {
		switch {
		case sameTest(given, n), r.impliesNear(given, n):
			return true, true
		case given.Op == rule.Not && sameTest(given.Args[0], n):
			return false, true
		}
	}
	return false, false
}

// impliesNear reports whether one test has an object held or here, and the other asks whether it is near.
func (r *run) impliesNear(given, n *rule.Node) bool {
	if !n.Invokes(rule.Near) || n.Args[0].Op != rule.Const {
		return false
	}
	return given.Invokes(rule.Held) && sameTest(given.Args[0], n.Args[0]) || int(r.anchor(given)) == n.Args[0].Value && n.Args[0].Value != 0
}

// sameTest reports whether two expressions are written alike and must give the same result.
func sameTest(a, b *rule.Node) bool {
	varies := a.Op == rule.Call || a.Op == rule.Local || a.Invokes(rule.Chance, rule.Random)
	return !varies && a.Op == b.Op && a.Value == b.Value && a.Text == b.Text && a.Column == b.Column && a.Builtin == b.Builtin &&
		slices.EqualFunc(a.Args, b.Args, sameTest)
}
