package parser

import (
	"slices"
	"strings"

	"adit/world"
	"adit/world/text"
)

// quality is how well some words name an object.
type quality uint8

const (
	noMatch     quality = iota
	someWords           // each is a word of its description or of a tag
	lastWord            // and they end as its description does
	description         // they are its whole description
	tag                 // they are one whole tag
)

func (p *Parser) rate(words []text.Token, id world.ID) quality {
	names, last := p.state.Names(id), ""
	for _, t := range words {
		switch {
		case answersTo(names, t.Word):
			last = t.Word
		case !isPadding(t.Word):
			return noMatch
		}
	}
	switch {
	case last == "":
		return noMatch
	case slices.ContainsFunc(names.Tags, func(tag []string) bool { return spells(words, tag) }):
		return tag
	case spells(words, names.Description):
		return description
	case len(names.Description) > 0 && last == names.Description[len(names.Description)-1]:
		return lastWord
	}
	return someWords
}

// isPadding reports whether a word may be passed over in matching a name.
func isPadding(word string) bool { return isFiller(word) || word == text.Stop || word == text.Comma }

func sketchOf(words []text.Token) (sketch world.Sketch) {
	for _, t := range words {
		if !isPadding(t.Word) {
			sketch |= world.SketchOf(t.Word)
		}
	}
	return sketch
}

func answersTo(names *world.Names, word string) bool {
	return slices.Contains(names.Description, word) || slices.ContainsFunc(names.Tags, func(tag []string) bool { return slices.Contains(tag, word) })
}

// spells reports whether words are a name, but for fillers and punctuation.
func spells(words []text.Token, name []string) bool {
	for _, t := range words {
		switch {
		case len(name) > 0 && t.Word == name[0]:
			name = name[1:]
		case !isPadding(t.Word):
			return false
		}
	}
	return len(name) == 0
}

// named leaves in p.found the candidates that words may mean. A whole tag beats any other match.
func (p *Parser) named(words []text.Token, candidates []world.ID) []world.ID {
	found, tagged, sketch := p.found[:0], false, sketchOf(words)
	for _, id := range candidates {
		if !p.state.Names(id).MayHave(sketch) {
			continue
		}
		switch q := p.rate(words, id); {
		case q == tag && !tagged:
			found, tagged = append(found[:0], id), true
		case q == tag, q > noMatch && !tagged:
			found = append(found, id)
		}
	}
	p.found = found
	return found
}

// namedInPlural returns all that words mean if their last is a plural.
func (p *Parser) namedInPlural(words []text.Token) []world.ID {
	singular := slices.Clone(words)
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "fe"}, {"ves", "f"}} {
		if stem, ok := strings.CutSuffix(words[len(words)-1].Word, ending[0]); ok {
			singular[len(words)-1].Word = stem + ending[1]
			if found := p.allNamed(singular); len(found) > 0 { // "pins" are not the pin cushion
				return keepBest(found, func(id world.ID) int { return rank(p.rate(singular, id) >= lastWord) })
			}
		}
	}
	return nil
}

// allNamed returns everything in scope that words match at all.
func (p *Parser) allNamed(words []text.Token) []world.ID {
	return slices.DeleteFunc(slices.Clone(p.inScope()), func(id world.ID) bool { return p.rate(words, id) == noMatch })
}

// areTwins reports whether a question could not tell two objects apart.
func (p *Parser) areTwins(a, b world.ID) bool {
	return slices.Equal(p.state.Names(a).Description, p.state.Names(b).Description)
}

// keepBest leaves only the candidates with the highest score.
func keepBest(candidates []world.ID, score func(world.ID) int) []world.ID {
	kept, best := candidates[:0], 0
	for _, id := range candidates {
		switch s := score(id); {
		case len(kept) == 0 || s > best:
			kept, best = append(kept[:0], id), s
		case s == best:
			kept = append(kept, id)
		}
	}
	return kept
}

// choose settles on one of the candidates for a noun phrase, or asks.
func (p *Parser) choose(s span, candidates []world.ID, fitness func(world.ID) int) (world.ID, error) {
	if len(candidates) > 1 {
		candidates = keepBest(candidates, fitness)
		candidates = keepBest(candidates, func(id world.ID) int {
			if spells(p.wordsOf(s), p.state.Names(id).Description) {
				return 1
			}
			return 0
		})
	}
	if p.words[s.from].Word == "any" || !slices.ContainsFunc(candidates[1:], func(id world.ID) bool { return !p.areTwins(id, candidates[0]) }) {
		return candidates[0], nil
	}
	seen := map[string]bool{}
	choices := slices.DeleteFunc(slices.Clone(candidates), func(id world.ID) bool {
		name := strings.Join(p.state.Names(id).Description, " ")
		twin := seen[name]
		seen[name] = true
		return twin
	})
	return world.Nowhere, &Question{Want: Which, Choices: choices, token: s.from}
}

// pinned narrows candidates to what an answer chose, or to what again must act on.
func (p *Parser) pinned(s span, candidates []world.ID) (narrowed []world.ID, pins int) {
	var wanted []world.ID
	for _, pin := range p.pins {
		if pin.token == s.from {
			wanted = append(wanted, pin.id)
		}
	}
	if wanted == nil {
		return candidates, 0
	}
	return slices.DeleteFunc(candidates, func(id world.ID) bool {
		return !slices.ContainsFunc(wanted, func(w world.ID) bool { return p.areTwins(id, w) })
	}), len(wanted)
}
