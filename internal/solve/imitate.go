package solve

import (
	"slices"

	"adit/internal/relax"
)

// Some things take a knack that the relaxed model cannot see, such as holding
// one's breath before a dive. Once one has been done, even by chance, it can be
// done again in another line of play by repeating the strides that led up to it.
type example struct {
	strides []stride
	merit   int // it is replaced only while this is 0
}

const longestExample, highestMerit = 24, 8

// noteExample keeps the way in which a fact has just come to hold.
func (x *explorer) noteExample(fact relax.Node) {
	if e := &x.examples[fact]; e.strides == nil || e.merit == 0 && x.percent(25) {
		e.strides = x.since(max(0, x.length()-longestExample))
	}
}

// imitate repeats the end of the example for one of some facts, and reports whether that has brought it about.
func (x *explorer) imitate(facts []relax.Node) bool {
	facts = slices.DeleteFunc(slices.Clone(facts), func(n relax.Node) bool { return len(x.examples[n].strides) < 2 })
	if len(facts) == 0 {
		return false
	}
	fact := facts[x.random.IntN(len(facts))]
	e := &x.examples[fact]
	strides := e.strides
	if e.merit == 0 || x.percent(30) {
		strides = strides[len(strides)-2-x.random.IntN(1+x.random.IntN(len(strides)-1)):]
	}
	if !x.follow(strides) || !x.outlook.Holds(fact) {
		e.merit = max(e.merit-1, 0)
		return false
	}
	e.strides, e.merit = strides, min(e.merit+2, highestMerit)
	return true
}

// follow takes strides from another line of play, walking to where each belongs. It reports whether there is still hope.
func (x *explorer) follow(strides []stride) bool {
	for i, s := range strides {
		if x.state.Here() != s.site && (!x.lookAhead() || !x.errand(x.guide.Place(s.site), 0) || x.state.Here() != s.site) {
			return false
		}
		if x.do(s.action) >= failed || (x.state.Here() == s.site || i == len(strides)-1) && !x.arrive() {
			return false
		}
	}
	return true
}
