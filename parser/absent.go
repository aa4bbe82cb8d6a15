package parser

import (
	"errors"
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/text"
	"adit/world/verb"
)

// notHere is the error for known words that name nothing in sight.
func (p *Parser) notHere(s span) *Error {
	if !p.state.Lit() {
		return &Error{Reason: Dark, token: s.to}
	}
	for s.from < s.to-1 && isFiller(p.words[s.from].Word) {
		s.from++
	}
	return &Error{Reason: NotHere, Text: p.typed(p.wordsOf(s)), token: s.to}
}

// outOfSight is the error for words that mean an object that the player knows of, but cannot see.
// People move about, so it never says that one is near.
func (p *Parser) outOfSight(id world.ID, s span) *Error {
	e, kind, next := p.notHere(s), p.world.Kind(id), p.state.Distance(id) == world.Next
	switch {
	case next && kind != world.Person:
		e = &Error{Reason: TooFar, Thing: id, token: s.to}
	case e.Reason != Dark && world.IsProper(p.state.Description(id)):
		e = &Error{Reason: Absent, Thing: id, token: s.to}
	}
	if place := p.state.Location(id); next && p.state.Is(id, attr.Seen) && kind != world.Passage && p.world.Kind(place) == world.Location {
		e.nextDoor = place
	}
	return e
}

// pursuit returns the move toward what an error failed to find, if that is next door.
func pursuit(err error) (Command, bool) {
	e, ok := errors.AsType[*Error](err)
	if !ok || e.nextDoor == world.Nowhere {
		return Command{}, false
	}
	return Command{Action: world.Action{Verb: verb.Go, Thing: e.nextDoor}}, true
}

// seenNextDoor returns what words name that the player has seen, and that is now in a neighbouring location.
func (p *Parser) seenNextDoor(words []text.Token) world.ID {
	for passage := range p.state.Passages(p.state.Here()) {
		place := p.state.Object(passage, attr.Destination)
		if place == p.state.Here() {
			continue
		}
		known := p.state.Knows(place)
		if known && p.rate(words, place) > noMatch {
			return place
		}
		for id := range p.state.Contents(place) {
			seen := p.state.Is(id, attr.Seen) && (known || p.isCompany(id))
			if seen && !p.world.Traits(id).Exit && p.rate(words, id) > noMatch && p.state.Distance(id) == world.Next {
				return id
			}
		}
	}
	return world.Nowhere
}

// properlyNamed returns whose proper name words are, or Nowhere. Part of a name
// will do only for someone already seen, so that the rest is not given away.
func (p *Parser) properlyNamed(words []text.Token) world.ID {
	named := p.world.ProperlyNamed(words[len(words)-1].Word)
	at := slices.IndexFunc(named, func(id world.ID) bool {
		return spells(words, p.state.Names(id).Description) || p.state.Is(id, attr.Seen) && p.rate(words, id) > noMatch
	})
	if at < 0 {
		return world.Nowhere
	}
	return named[at]
}
