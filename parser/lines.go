package parser

import (
	"slices"
	"strings"
	"sync"

	"adit/world"
	"adit/world/verb"
)

// A line of the grammar is one pattern of one verb.
type line struct {
	verb     verb.Verb
	pattern  verb.Pattern
	literals int
	usual    bool // it is the first pattern of its verb
	// The second object comes first, as in "give cook the egg", which is
	// understood only if it is a person.
	reversed bool
}

// givesWay reports whether a stock line is dropped in a world that has its own use for the first word.
func (l *line) givesWay() bool {
	first := l.pattern[0].Words[0]
	return first == "empty" || first == "whisper" || l.verb.IsMinor() && first != "go" && first != "look"
}

// A grammar files lines under each word that they can start with.
type grammar map[string][]*line

func (g grammar) add(v verb.Verb, pattern verb.Pattern, usual bool, key func(string) string) {
	l := &line{verb: v, pattern: pattern, usual: usual}
	for i, part := range pattern {
		if part.Slot == verb.Literal {
			l.literals++
		}
		if part.Slot == verb.Second && i+1 < len(pattern) && pattern[i+1].Slot != verb.Literal {
			l.reversed = v < verb.Own
		}
	}
	for _, word := range pattern[0].Words {
		lines := g[key(word)]
		at := slices.IndexFunc(lines, func(other *line) bool { return other.literals < l.literals })
		if at < 0 {
			at = len(lines)
		}
		g[key(word)] = slices.Insert(lines, at, l)
	}
}

func whole(word string) string { return word }

var stockPatterns = sync.OnceValue(func() (patterns [verb.Own][]verb.Pattern) {
	for v, written := range stockGrammar {
		for _, s := range written {
			pattern, err := verb.ParsePattern(s)
			if err != nil {
				panic("stock grammar: " + s + ": " + err.Error())
			}
			patterns[v] = append(patterns[v], pattern)
		}
	}
	return patterns
})

var stockLines = sync.OnceValue(func() grammar {
	g := grammar{}
	for v, patterns := range stockPatterns() {
		for i, pattern := range patterns {
			g.add(verb.Verb(v), pattern, i == 0, whole)
		}
	}
	return g
})

// ownLines is the grammar that a world's author wrote.
func ownLines(w *world.World) grammar {
	g, key := grammar{}, whole
	if w.Parser == world.TwoWord {
		key = w.WordKey
	}
	for v, info := range w.Verbs {
		for i, pattern := range info.Patterns {
			g.add(verb.Verb(v), pattern, i == 0, key)
		}
	}
	return g
}

// offers reports whether the stock patterns of a verb can be typed in a world.
func offers(w *world.World, v verb.Verb) bool {
	if w.Parser == world.TwoWord && !v.IsMeta() && v != verb.Look && v != verb.Inventory {
		return false
	}
	return !w.Verbs[v].Off
}

// An opener is all that the grammar knows of a word that starts a command.
type opener struct {
	lines []*line // the author's first
	own   bool    // the author has some
	goes  bool    // it may mean going somewhere without the word "go"
}

var unknownOpener = new(opener)

func (p *Parser) opener(word string) *opener {
	if o := p.openers[word]; o != nil {
		return o
	}
	o := &opener{lines: slices.Clone(p.own[word]), own: p.own[word] != nil, goes: mayImplyGo(word)}
	for _, l := range stockLines()[word] {
		if offers(p.world, l.verb) && (!o.own || !l.givesWay()) {
			o.lines = append(o.lines, l)
		}
	}
	if len(o.lines) == 0 && !o.goes { // so that nonsense does not fill the map
		return unknownOpener
	}
	p.openers[strings.Clone(word)] = o
	return o
}

func (p *Parser) linesFor(word string) []*line { return p.opener(word).lines }

// patterns returns the ways to type a verb in a world, the usual one first.
func patterns(w *world.World, v verb.Verb) []verb.Pattern {
	if v < verb.Own && offers(w, v) {
		return slices.Concat(stockPatterns()[v], w.Verbs[v].Patterns)
	}
	return w.Verbs[v].Patterns
}

// Usage returns the usual way to type each verb that a player may be told of.
// An author's verb is left out, as it may be the answer to a puzzle, unless it
// stands in for a stock one or the parser is exact.
func Usage(w *world.World) []string {
	var usage []string
	for v := range verb.Verb(len(w.Verbs)) {
		all := patterns(w, v)
		if len(all) == 0 || v.IsMinor() || v >= verb.Own && w.Parser != world.Exact && !standsIn(w, v) {
			continue
		}
		usage = append(usage, all[0].String())
		if other := otherUsage[v]; other != "" && offers(w, v) {
			usage = append(usage, other)
		}
	}
	return usage
}

// otherUsage has the patterns that do something that a verb's usual one does not.
var otherUsage = map[verb.Verb]string{verb.Go: "go to <place>", verb.Talk: "talk to <thing>"}

func standsIn(w *world.World, own verb.Verb) bool {
	for v := range verb.Own {
		if w.Verbs[v].Name == w.Verbs[own].Name {
			return w.Parser == world.Full && w.Verbs[v].Off && !v.IsMinor()
		}
	}
	return false
}
