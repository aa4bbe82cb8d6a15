package solve

// mayWin marks the states from which a win is not ruled out: those that lead to one, or to what has not been explored.
func (v *survey) mayWin() []bool {
	alive, sources := make([]bool, len(v.states)), v.edgesBy(func(e edge) int32 { return e.to })
	var open []int32
	for i, s := range v.states {
		if alive[i] = s.won || !s.hopeless && (!s.explored || v.gaps || v.relevance.typing); alive[i] {
			open = append(open, int32(i))
		}
	}
	for len(open) > 0 {
		to := open[len(open)-1]
		open = open[:len(open)-1]
		for _, e := range sources(to) {
			if !alive[e.from] {
				alive[e.from], open = true, append(open, e.from)
			}
		}
	}
	return alive
}

// mustEnd marks the states from which the game ends within some number of turns, whatever the player does.
func (v *survey) mustEnd() []bool {
	ends, ways, sources := make([]bool, len(v.states)), make([]int32, len(v.states)), v.edgesBy(func(e edge) int32 { return e.to })
	for _, e := range v.edges {
		ways[e.from]++
	}
	var open []int32
	settle := func(i int32) {
		if s := &v.states[i]; ways[i] == 0 && s.explored && !s.hopeless && !s.idles && v.relevance.clocked {
			ends[i], open = true, append(open, i)
		}
	}
	for i := range v.states {
		settle(int32(i))
	}
	for ; len(open) > 0; open = open[1:] {
		for _, e := range sources(open[0]) {
			ways[e.from]--
			settle(e.from)
		}
	}
	return ends
}

// edgesBy sorts the edges by one of their ends, and returns the way to look them up.
func (v *survey) edgesBy(end func(edge) int32) func(state int32) []edge {
	first := make([]int32, len(v.states)+2)
	for _, e := range v.edges {
		first[end(e)+2]++
	}
	for i := 2; i < len(first); i++ {
		first[i] += first[i-1]
	}
	sorted := make([]edge, len(v.edges))
	for _, e := range v.edges {
		sorted[first[end(e)+1]] = e
		first[end(e)+1]++
	}
	v.edges = sorted
	return func(state int32) []edge { return sorted[first[state]:first[state+1]] }
}
