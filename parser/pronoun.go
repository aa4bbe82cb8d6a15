package parser

import (
	"slices"
	"strings"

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
	if s.to-s.from == 2 && (p.words[s.from].Word == "the" || p.words[s.from].Word == "this") && isPlaceWord(p.words[s.from+1].Word) {
		s.from++
	}
	if s.to-s.from != 1 {
		return nil, false, nil
	}
	word := p.words[s.from].Word
	if isPlaceWord(word) {
		return []world.ID{p.state.Here()}, len(p.allNamed(p.wordsOf(s))) == 0, nil
	}
	switch word {
	case "me", "myself", "self":
		return []world.ID{p.world.Player}, true, nil
	case "it", "that", "this":
		referents = []world.ID{p.Pronouns.It}
		if p.Pronouns.It == world.Nowhere && p.Pronouns.Him == p.Pronouns.Her {
			referents[0] = p.Pronouns.Him // a dog, say, with no pronoun of its own
		}
	case "them", "those", "these":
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
	e := p.outOfSight(first, s)
	if e.Reason == NotHere {
		_, name := world.Definite(p.state.Description(first))
		e.Text = strings.TrimPrefix(name, "the ")
	}
	return nil, true, e
}

// isPlaceWord reports whether a word means the player's location, unless something is called that.
func isPlaceWord(word string) bool {
	return word == "here" || word == "room" || word == "surroundings" || word == "floor" || word == "ground"
}

// person returns who was last meant if they are in sight, and otherwise the only one who could be.
func (p *Parser) person(last world.ID, pronoun string) world.ID {
	if p.state.Distance(last).CanSee() {
		return last
	}
	could := slices.DeleteFunc(slices.Clone(p.inScope()), func(id world.ID) bool { return !p.couldBe(id, pronoun) })
	switch {
	case len(could) == 1:
		return could[0]
	case len(could) == 0 && last == world.Nowhere:
		return p.justLeft(pronoun)
	}
	return last
}

// justLeft returns the one person next door, already seen, whom "him" or "her" could mean; or Nowhere.
func (p *Parser) justLeft(pronoun string) (only world.ID) {
	for passage := range p.state.Passages(p.state.Here()) {
		for id := range p.state.Contents(p.state.Object(passage, attr.Destination)) {
			if id == only || !p.couldBe(id, pronoun) || !p.state.Is(id, attr.Seen) || p.state.Distance(id) != world.Next {
				continue
			}
			if only != world.Nowhere {
				return world.Nowhere
			}
			only = id
		}
	}
	return only
}

func (p *Parser) couldBe(id world.ID, pronoun string) bool {
	own := p.world.Traits(id).Pronoun
	return p.isCompany(id) && (own == "" || own == pronoun)
}

func (p *Parser) updatePronouns(c *Command) {
	if c.Verb == verb.Go {
		return
	}
	if p.world.Kind(c.Second) == world.Person {
		p.mention(c.Second, false)
	}
	if c.Each != nil {
		p.Pronouns.Them = slices.Clone(c.Each)
	}
	p.mention(c.Thing, c.Each != nil)
}

func (p *Parser) mention(id world.ID, inGroup bool) {
	switch traits := p.world.Traits(id); {
	case id == world.Nowhere, id == p.world.Player, traits.Kind == world.Location:
	case traits.Pronoun == "he":
		p.Pronouns.Him = id
	case traits.Pronoun == "she":
		p.Pronouns.Her = id
	case traits.Pronoun == "they" || p.state.Is(id, attr.Plural) || traits.Kind != world.Person && soundsPlural(p.state.Description(id)):
		if p.Pronouns.It = id; !inGroup && !slices.Equal(p.Pronouns.Them, []world.ID{id}) {
			p.Pronouns.Them = []world.ID{id}
		}
	case traits.Pronoun == "" && traits.Kind == world.Person:
		p.Pronouns.Him, p.Pronouns.Her = id, id
	default:
		p.Pronouns.It = id
	}
}

// soundsPlural reports whether a player would call a thing "them", though its row does not say plural.
func soundsPlural(description string) bool {
	return strings.HasSuffix(description, "s") && !strings.HasSuffix(description, "ss") &&
		(strings.HasPrefix(description, "some ") || strings.HasPrefix(description, "a pair of "))
}
