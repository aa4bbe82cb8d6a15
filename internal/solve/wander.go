package solve

import (
	"adit/world"
	"adit/world/verb"
)

const longestWander, longestPersistence = 12, 60

// wander does things at random. It finds what the relaxed model knows nothing
// of, and is cheap, since a state is estimated only if it has something new.
func (x *explorer) wander() bool {
	if x.percent(25) {
		return x.persist()
	}
	for range 1 + x.random.IntN(longestWander) {
		if _, result := x.doSomething(); result >= failed || x.isNovel() && !x.arrive() {
			return false
		}
	}
	return x.arrive()
}

// persist waits, or does one thing over and over, until something new comes of it.
func (x *explorer) persist() bool {
	var a world.Action
	result := unchanged
	if len(x.repertory.idle) > 0 && x.random.IntN(2) == 0 {
		a = x.repertory.idle[x.random.IntN(len(x.repertory.idle))]
	} else {
		a, result = x.doSomething()
	}
	start, done := x.state.Mark(), len(x.pending)
	for left := 1 + x.random.IntN(1+x.random.IntN(longestPersistence)); result < failed && !x.isNovel(); left-- {
		if left == 0 {
			x.state.Rollback(start)
			x.pending = x.pending[:done]
			break
		}
		result = x.do(a)
	}
	return result < failed && x.arrive()
}

func (x *explorer) isNovel() bool { return x.nearest.lacks(x.state.Here(), x.lens.features(x.state)) }

// doSomething takes a random action that has some effect of its own.
func (x *explorer) doSomething() (a world.Action, result outcome) {
	x.choices = x.actions(x.choices[:0])
	start, done, before := x.state.Mark(), len(x.pending), x.lens.fingerprint(x.state)
	for len(x.choices) > 0 {
		i, last := x.random.IntN(len(x.choices)), len(x.choices)-1
		a, x.choices[i], x.choices = x.choices[i], x.choices[last], x.choices[:last]
		if a.Verb == verb.Drop && x.random.IntN(3) > 0 { // there is always something to drop, and it seldom helps
			continue
		}
		x.acted = false
		if result = x.do(a); result == succeeded || result == changed && (x.acted || a.Thing != world.Nowhere) && x.lens.fingerprint(x.state) != before {
			return a, result
		}
		x.state.Rollback(start)
		x.pending = x.pending[:done]
	}
	return a, unchanged
}
