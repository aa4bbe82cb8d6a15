package parser

import (
	"cmp"
	"slices"
	"strings"

	"adit/world"
	"adit/world/text"
	"adit/world/verb"
)

// Phrase returns a command that a player could type now for an action, in
// whole words, or false if there is none. It leaves the parser's memory alone.
func (p *Parser) Phrase(a world.Action) (string, bool) {
	reader := Parser{state: p.state, world: p.world, own: p.own, openers: p.openers}
	for _, phrase := range p.phrasings(a) {
		reader.Forget()
		reader.Feed(phrase)
		c, err := reader.Next()
		if c.Verb == verb.Go && p.world.Kind(c.Thing) == world.Location {
			c.Thing = p.state.WayTo(c.Thing)
		}
		sameWord := c.Word == a.Word || a.Verb == verb.Go && a.Thing != world.Nowhere
		if err == nil && !reader.More() && c.Each == nil && c.Verb == a.Verb && c.Thing == a.Thing && c.Second == a.Second && sameWord {
			return phrase, true
		}
	}
	return "", false
}

// phrasings returns commands that may mean an action, the most natural first.
func (p *Parser) phrasings(a world.Action) (phrases []string) {
	if a.Verb == verb.Go {
		if phrases = slices.Collect(p.world.Traits(a.Thing).Directions.Names()); world.ParseDirection(a.Word) != 0 {
			phrases = append(phrases, a.Word)
		}
	}
	word := cmp.Or(p.spelling(a), a.Word, a.Typed)
	for _, pattern := range patterns(p.world, a.Verb) {
		if p.world.Parser == world.TwoWord {
			phrases = append(phrases, strings.TrimSpace(pattern.String()+" "+word))
			continue
		}
		if pattern.Has(verb.Second) != (a.Second != world.Nowhere) || pattern.Has(verb.Words) && word == "" {
			continue
		}
		for _, thing := range p.callings(a.Thing) {
			for _, second := range p.callings(a.Second) {
				slots := strings.NewReplacer("<thing>", thing, "<things>", thing, "<way>", thing, "<second>", second, "<words>", word)
				phrases = append(phrases, slots.Replace(pattern.String()))
			}
		}
	}
	return phrases
}

// spelling returns a word in sight that means the action's word, if only its
// first letters count: "stairs" and "stamps" may be one word to the parser.
func (p *Parser) spelling(a world.Action) string {
	if p.world.Letters == 0 || a.Word == "" || world.ParseDirection(a.Word) != 0 {
		return ""
	}
	here, player := p.state.Here(), p.world.Player
	var alike []string
	for _, id := range slices.Concat([]world.ID{a.Thing}, slices.Collect(p.state.Contents(here)), slices.Collect(p.state.Contents(player))) {
		for _, word := range p.state.Names(id).Description {
			if p.world.WordKey(word) == p.world.WordKey(a.Word) && id != player && !p.world.Traits(id).Exit && !text.IsSmall(word) {
				alike = append(alike, word)
			}
		}
		if len(alike) > 0 && id == a.Thing {
			break
		}
	}
	if len(alike) == 0 || slices.Contains(alike, a.Word) {
		return ""
	}
	return alike[0]
}

// callings returns what an object might be called: a short description, its tags, then a long one.
func (p *Parser) callings(id world.ID) (callings []string) {
	if id == world.Nowhere {
		return []string{""}
	}
	names := p.state.Names(id)
	whole := strings.Join(names.Description, " ")
	if len(names.Description) <= 2 {
		callings = append(callings, whole)
	}
	for _, tag := range names.Tags {
		callings = append(callings, strings.Join(tag, " "))
	}
	return append(callings, whole)
}
