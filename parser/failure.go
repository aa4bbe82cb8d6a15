package parser

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"adit/world"
	"adit/world/text"
	"adit/world/verb"
)

// notFound explains why a noun phrase names nothing in scope.
func (p *Parser) notFound(s span) error {
	words := p.wordsOf(s)
	if !slices.ContainsFunc(words, func(t text.Token) bool { return !isFiller(t.Word) }) {
		return errNotThisLine
	}
	// In "put rope under crate" it is not the rope that is missing.
	if at := p.indexOf(s, isPreposition); at == s.from || at > s.from && len(p.allNamed(p.words[s.from:at])) > 0 {
		return errNotThisLine
	}
	if id := cmp.Or(p.seenNextDoor(words), p.properlyNamed(words)); id != world.Nowhere {
		return p.outOfSight(id, s)
	}
	e, inSight := &Error{Reason: NotHere, token: s.to}, p.wordsInSight()
	for at, t := range slices.Backward(words) {
		if isFiller(t.Word) || isGrammarWord(t.Word) || slices.Contains(inSight, t.Word) {
			continue
		}
		e.token, e.Suggestion = s.from+at+1, text.Closest(t.Word, slices.Values(inSight))
		if known, _ := p.world.Noun(t.Word); !known {
			e.Reason, e.Text = UnknownWord, p.typed(words[at:at+1])
		}
	}
	if e.Reason == NotHere {
		return p.notHere(s)
	}
	return e
}

// wordsInSight returns the words of all that the player can see, and so gives nothing away.
func (p *Parser) wordsInSight() (words []string) {
	for _, id := range p.inScope() {
		if id != p.state.Here() || p.state.Lit() {
			words = append(words, p.nameWords(id)...)
		}
	}
	return words
}

// verbWords returns the words that a command may start with, but for those that might be magic.
func (p *Parser) verbWords() []string {
	var words []string
	for word := range stockLines() {
		if slices.ContainsFunc(stockLines()[word], func(l *line) bool { return offers(p.world, l.verb) && !l.verb.IsMinor() }) {
			words = append(words, word)
		}
	}
	for v, info := range p.world.Verbs {
		for _, pattern := range info.Patterns {
			if verb.Verb(v) < verb.Own || p.world.Parser != world.Full || pattern.Has(verb.Thing, verb.Things) {
				words = append(words, pattern[0].Words...)
			}
		}
	}
	if !p.world.Verbs[verb.Go].Off {
		words = slices.AppendSeq(words, world.AllDirections.Names())
	}
	return append(words, "again", "oops")
}

func (p *Parser) unknownVerb() error {
	if comma := p.indexOf(span{0, len(p.words)}, func(word string) bool { return word == text.Comma }); comma > 0 || len(p.rest) > 1 && p.rest[0].Word == text.Comma {
		if comma < 0 {
			comma = len(p.words)
		}
		if found := p.named(p.words[:comma], p.inScope()); len(found) > 0 && p.isCompany(found[0]) {
			return &Error{Reason: Order, Thing: found[0]}
		}
	}
	return &Error{Reason: UnknownVerb, Text: p.typed(p.words[:1]), Suggestion: text.Closest(p.words[0].Word, slices.Values(p.verbWords())), token: 1}
}

// orderedAbout returns who is told what to do by "tell the cook to wait", or Nowhere.
func (p *Parser) orderedAbout() world.ID {
	to := p.indexOf(span{1, len(p.words)}, func(word string) bool { return word == "to" })
	if first := p.words[0].Word; to > 1 && (first == "tell" || first == "ask") {
		if found := p.named(p.words[1:to], p.inScope()); len(found) > 0 && p.isCompany(found[0]) {
			return found[0]
		}
	}
	return world.Nowhere
}

// unknownPlace rewords a failure to find a noun for the verb go.
func (p *Parser) unknownPlace(s span, err error) error {
	e, ok := errors.AsType[*Error](err)
	switch {
	case !ok || e.Reason == NoReferent || isFiller(p.words[s.to-1].Word):
		return err
	case p.couldBePlace(p.wordsOf(s)):
		return &Error{Reason: NoWayThere, Text: p.typed(p.wordsOf(s)), token: s.to}
	case e.Reason != UnknownWord:
		return err
	}
	if e.Reason = UnknownPlace; e.Suggestion == "" {
		e.Suggestion = text.Closest(p.words[e.token-1].Word, world.AllDirections.Names())
	}
	return e
}

var slotsInWords = strings.NewReplacer(
	"<thing>", "something", "<things>", "something", "<second>", "something", "<words>", "something", "<way>", "somewhere",
)

// badSentence is the error for words that fit no pattern of their verb.
func (p *Parser) badSentence(lines []*line) error {
	if len(lines) == 0 {
		return &Error{Reason: UnknownVerb}
	}
	usual := func(l *line) int { return rank(l.usual && l.pattern[0].Words[0] == p.words[0].Word) }
	plainest := slices.MinFunc(lines, func(a, b *line) int { return cmp.Or(usual(b)-usual(a), a.literals-b.literals) })
	example := slices.Clone(plainest.pattern)
	example[0].Words = []string{p.words[0].Word}
	return &Error{Reason: BadSentence, Text: slotsInWords.Replace(example.String()), token: min(2, len(p.words))}
}
