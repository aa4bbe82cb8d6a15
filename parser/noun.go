package parser

import (
	"slices"
	"strconv"

	"adit/world"
	"adit/world/text"
	"adit/world/verb"
)

// A role is the part that a noun phrase plays in a command.
type role struct {
	verb   verb.Verb
	second bool
	other  world.ID // the second object, when the first is being found
}

// fill finds the thing or things that a command acts on.
func (p *Parser) fill(c *Command, r *reading, except span) error {
	as := role{verb: r.verb, other: c.Second}
	if r.verb == verb.Examine && p.lookToward(c, r.thing) {
		return nil
	}
	things, listed, err := p.list(r.thing, except, as)
	switch {
	case err != nil:
		return err
	case len(things) > 1 && r.thingSlot != verb.Things:
		return &Error{Reason: TooMany}
	case len(things) > 1, listed && r.thingSlot == verb.Things:
		c.Each = things
	}
	c.Thing = things[len(things)-1]
	return nil
}

// single finds the one object that a noun phrase means.
func (p *Parser) single(s span, as role) (world.ID, error) {
	things, _, err := p.list(s, span{}, as)
	switch {
	case err != nil:
		return world.Nowhere, err
	case len(things) > 1:
		return world.Nowhere, &Error{Reason: TooMany}
	}
	return things[0], nil
}

// list finds the objects of nouns joined by commas and "and", less any after
// "except". It also reports whether the player asked for them as a group.
func (p *Parser) list(s, except span, as role) (things []world.ID, group bool, err error) {
	if at := p.indexOf(s, isExcept); at > s.from {
		s.to, except = at, span{at + 1, s.to}
	}
	if except.to > 0 && except.from < except.to && slices.Contains([]string{"for", "not", "from"}, p.words[except.from].Word) {
		except.from++
	}
	if except.to > 0 && except.from == except.to { // the player stopped short, and did not mean everything
		return nil, false, errNotThisLine
	}
	p.things = p.things[:0]
	for item := range p.items(s) {
		several, err := p.addNoun(item, as)
		if err != nil {
			return nil, false, err
		}
		group = group || several
	}
	for item := range p.items(except) {
		if err := p.leaveOut(item); err != nil {
			return nil, false, err
		}
	}
	switch {
	case len(p.things) > 0:
		return p.things, group, nil
	case group && as.verb == verb.Get && p.state.Conceals(as.other):
		return nil, false, &Error{Reason: Shut, Thing: as.other}
	case group || except.to > 0:
		return nil, false, &Error{Reason: NothingForAll, Text: p.verbAsTyped(as.verb)}
	}
	return nil, false, errNotThisLine
}

// verbAsTyped is the player's word for a verb, if that makes sense with no particle.
func (p *Parser) verbAsTyped(v verb.Verb) string {
	if v == verb.Get && p.words[0].Word == "take" {
		return "take"
	}
	return p.world.Verbs[v].Name
}

// items yields the nouns of a list.
func (p *Parser) items(s span) func(yield func(span) bool) {
	return func(yield func(span) bool) {
		for s.from < s.to {
			end := p.indexOf(s, func(word string) bool { return word == "and" || word == text.Comma })
			if end < 0 {
				end = s.to
			}
			if end > s.from && !yield(span{s.from, end}) {
				return
			}
			s.from = end + 1
		}
	}
}

func (p *Parser) add(ids ...world.ID) {
	before := p.things // what one noun gives has no repeats
	for _, id := range ids {
		if !slices.Contains(before, id) {
			p.things = append(p.things, id)
		}
	}
}

// addNoun adds what one noun means to p.things, and reports whether it stands for a group.
func (p *Parser) addNoun(s span, as role) (group bool, err error) {
	words := p.wordsOf(s)
	if len(words) == 2 && isAll(words[1].Word) && !p.bound[s.from] {
		switch words[0].Word {
		case "it", "them": // "take it all" means everything, and so does "them all" with no group in mind
			if referents, _, _ := p.pronoun(span{s.from, s.from + 1}); words[0].Word == "it" || len(referents) < 2 {
				return true, p.addAll(span{}, as)
			}
			s.to--
		}
	}
	if referents, isPronoun, err := p.pronoun(s); isPronoun {
		p.add(referents...)
		return false, err
	}
	if isAll(words[0].Word) && !p.bound[s.from] && !p.isWholeName(words) {
		return true, p.addAll(span{s.from + 1, s.to}, as)
	}
	candidates, pins := p.pinned(s, p.named(words, p.inScope()))
	switch {
	case len(candidates) == 0:
		return p.addSeveral(s, as)
	case pins > 1:
		p.add(candidates...)
		return true, nil
	}
	// "drop token and token" means two of them.
	if len(candidates) > 1 && len(p.things) > 0 {
		candidates = keepBest(candidates, func(id world.ID) int { return rank(!slices.Contains(p.things, id)) })
	}
	id, err := p.choose(s, candidates, func(id world.ID) int { return p.fitness(id, as) })
	if err == nil {
		p.add(id)
		p.chose = append(p.chose, pin{s.from, id})
	}
	return false, err
}

func (p *Parser) isWholeName(words []text.Token) bool {
	return slices.ContainsFunc(p.inScope(), func(id world.ID) bool { return p.rate(words, id) >= description })
}

// addAll adds what "all" means, or "all the coins".
func (p *Parser) addAll(kind span, as role) error {
	candidates := p.inScope()
	if slices.ContainsFunc(p.wordsOf(kind), func(t text.Token) bool { return !isFiller(t.Word) && t.Word != "things" }) {
		if candidates = p.ofKind(kind); len(candidates) == 0 {
			return p.notFound(kind)
		}
		p.add(keepBest(candidates, func(id world.ID) int { return p.fitness(id, as) })...)
		return nil
	}
	all := slices.DeleteFunc(slices.Clone(candidates), func(id world.ID) bool { return !p.inAll(id, as) })
	// Cupboards come last, so that picking up what was dropped does not also empty them.
	if len(all) == 0 && as.verb == verb.Get && as.other == world.Nowhere {
		all = slices.DeleteFunc(slices.Clone(candidates), func(id world.ID) bool { return !p.liesOpen(id) })
	}
	p.add(all...)
	return nil
}

// ofKind returns all that a noun covers, in the singular or the plural.
func (p *Parser) ofKind(s span) []world.ID {
	if referents, isPronoun, _ := p.pronoun(span{s.to - 1, s.to}); isPronoun {
		return slices.Clone(referents)
	}
	if found := p.allNamed(p.wordsOf(s)); len(found) > 0 {
		return found
	}
	return p.namedInPlural(p.wordsOf(s))
}

var numberWords = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// addSeveral adds what "coins" or "two coins" means.
func (p *Parser) addSeveral(s span, as role) (group bool, err error) {
	count, err := strconv.Atoi(p.words[s.from].Word)
	if err != nil {
		count = slices.Index(numberWords, p.words[s.from].Word)
	}
	var found []world.ID
	if count > 0 && s.from+1 < s.to {
		s.from++
		found = p.ofKind(s)
	} else {
		count, found = 0, p.namedInPlural(p.wordsOf(s))
	}
	switch found = keepBest(found, func(id world.ID) int { return p.fitness(id, as) }); {
	case len(found) == 0:
		return false, p.notFound(s)
	case len(found) < count:
		return false, &Error{Reason: TooFew}
	case count > 0:
		found = found[:count]
	}
	p.add(found...)
	return len(found) > 1, nil
}

func (p *Parser) leaveOut(s span) error {
	unwanted := p.ofKind(s)
	if best := p.named(p.wordsOf(s), p.inScope()); len(best) > 0 {
		unwanted = keepBest(best, func(id world.ID) int { return rank(p.rate(p.wordsOf(s), id) >= description) })
	}
	if len(unwanted) == 0 {
		return p.notFound(s)
	}
	slices.Sort(unwanted)
	p.things = slices.DeleteFunc(p.things, func(id world.ID) bool {
		_, found := slices.BinarySearch(unwanted, id)
		return found
	})
	return nil
}
