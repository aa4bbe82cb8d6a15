package relax

// A rule may run by night or with the bolt broken, and have one of its effects
// only by day. That effect needs the bolt broken. A guide makes such a branch
// a deed of its own, whose tests sharpen the rule's.

// A trunk is the deed of the rule whose body is being followed.
type trunk struct {
	deed     Node
	branches map[Node]Node // what stands for each guard
}

// branchDeed returns what stands for the guard of a write: a deed of its own, if that is any sharper.
func (b *builder) branchDeed(guard Node) Node {
	t := &b.trunk
	if b.purpose != guiding || t.deed == Never || guard == t.deed {
		return guard
	}
	if _, known := t.branches[guard]; !known {
		tests := b.rewrite(guard, func(n Node) Node {
			if n == t.deed {
				return Always
			}
			return n
		})
		t.branches[guard] = guard
		whole := b.all(b.nodes[t.deed].inputs[0], tests)
		if sharper := b.sharpen(whole); sharper != whole {
			t.branches[guard] = b.addDeed(sharper, Deed{Action: b.Deed(t.deed).Action, Trigger: b.following, Acts: true})
		}
	}
	return t.branches[guard]
}
