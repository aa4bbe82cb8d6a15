package parser

import (
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/verb"
)

// Pronouns are what the short words now refer to.
type Pronouns struct {
	It, Him, Her world.ID
	Them         []world.ID // replaced, never changed in place
}

// pronoun returns the objects in sight that a pronoun refers to, if s is one.
func (p *Parser) pronoun(s span) (referents []world.ID, isPronoun bool, err error) {
	if s.to-s.from != 1 {
		return nil, false, nil
	}
	switch word := p.words[s.from].Word; word {
	case "me", "myself", "self":
		return []world.ID{p.world.Player}, true, nil
	case "here", "room", "surroundings":
		return []world.ID{p.state.Here()}, len(p.allNamed(p.wordsOf(s))) == 0, nil
	case "it", "that":
		referents = []world.ID{p.Pronouns.It}
		if p.Pronouns.It == world.Nowhere && p.Pronouns.Him == p.Pronouns.Her {
			referents[0] = p.Pronouns.Him // a dog, say, with no pronoun of its own
		}
	case "them", "those":
		if referents = slices.Clone(p.Pronouns.Them); len(referents) == 0 {
			referents = []world.ID{p.Pronouns.It}
		}
	case "him":
		referents = []world.ID{p.person(p.Pronouns.Him, "he")}
	case "her":
		referents = []world.ID{p.person(p.Pronouns.Her, "she")}
	default:
		return nil, false, nil
	}
	first := referents[0]
	if referents = slices.DeleteFunc(referents, func(id world.ID) bool { return !p.state.Distance(id).CanSee() }); len(referents) > 0 {
		return referents, true, nil
	}
	if first == world.Nowhere {
		return nil, true, &Error{Reason: NoReferent, Text: p.words[s.from].Word, token: s.from + 1}
	}
	_, name := world.Definite(p.state.Description(first))
	return nil, true, &Error{Reason: NotHere, Text: name, token: s.from + 1}
}

// person returns who was last meant if they are in sight, and otherwise the only one who could be.
func (p *Parser) person(last world.ID, pronoun string) world.ID {
	if p.state.Distance(last).CanSee() {
		return last
	}
	could := slices.DeleteFunc(slices.Clone(p.inScope()), func(id world.ID) bool {
		own := p.world.Traits(id).Pronoun
		return !p.isCompany(id) || own != "" && own != pronoun
	})
	if len(could) == 1 {
		return could[0]
	}
	return last
}

func (p *Parser) updatePronouns(c *Command) {
	if c.Verb == verb.Go {
		return
	}
	if p.world.Kind(c.Second) == world.Person {
		p.mention(c.Second)
	}
	if c.Each != nil {
		p.Pronouns.Them = slices.Clone(c.Each)
	}
	p.mention(c.Thing)
}

func (p *Parser) mention(id world.ID) {
	switch traits := p.world.Traits(id); {
	case id == world.Nowhere, id == p.world.Player, traits.Kind == world.Location:
	case traits.Pronoun == "he":
		p.Pronouns.Him = id
	case traits.Pronoun == "she":
		p.Pronouns.Her = id
	case traits.Pronoun == "they" || p.state.Is(id, attr.Plural):
		p.Pronouns.It, p.Pronouns.Them = id, []world.ID{id}
	case traits.Pronoun == "" && traits.Kind == world.Person:
		p.Pronouns.Him, p.Pronouns.Her = id, id
	default:
		p.Pronouns.It = id
	}
}
