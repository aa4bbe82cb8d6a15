package parser

import (
	"slices"
	"strings"
	"unicode"

	"adit/world"
	"adit/world/attr"
	"adit/world/text"
	"adit/world/verb"
)

// splitWords is the two-word parser's tokenizer. Its words may have
// punctuation in them, such as "$200" or "j.j.", if the vocabulary says so.
func (p *Parser) splitWords(tokens []text.Token, s string) []text.Token {
	for at := 0; at < len(s); {
		end := len(s)
		if space := strings.IndexFunc(s[at:], unicode.IsSpace); space >= 0 {
			end = at + space
		}
		field := s[at:end]
		key := p.world.WordKey(field)
		if strings.ContainsFunc(key, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) }) && (p.world.Word(field) != "" || p.own[key] != nil) {
			tokens = append(tokens, text.Token{Word: text.Fold(field), Start: at, End: end})
		} else {
			first := len(tokens)
			tokens = text.Tokenize(tokens, field)
			for i := first; i < len(tokens); i++ {
				tokens[i].Start, tokens[i].End = tokens[i].Start+at, tokens[i].End+at
			}
		}
		at = end + 1
	}
	return tokens
}

// readTwoWords reads a verb and a noun. Adit's own commands for undoing, saving
// and leaving come first, then the game's vocabulary, then Adit's other commands.
func (p *Parser) readTwoWords() (Command, error) {
	all := p.rest
	end := 1
	for end < len(all) && !isSeparator(all[end].Word) {
		end++
	}
	first := all[0].Word
	stock := slices.DeleteFunc(slices.Clone(stockLines()[first]), func(l *line) bool { return !offers(p.world, l.verb) })
	if len(stock) == 0 || !p.isAlwaysAdits(first, stock[0].verb) {
		p.words, p.rest = all[:end], all[end:]
		if command, known := p.gameCommand(); known {
			return command, nil
		}
	}
	if len(stock) == 0 {
		return Command{}, &Error{Reason: UnknownVerb, Text: p.typed(all[:1]), token: 1}
	}
	p.rest = all
	if p.cut(false); !p.takesName(first) || end == 2 && all[1].Word == "game" {
		p.words, p.rest = all[:1], all[end:] // "quit game", and "save game" as the old games teach it
	}
	return p.matchLines(stock)
}

// isAlwaysAdits reports whether a word is the whole name of a verb that no game can take.
// Nearly every game has SAV, which would hide "saves".
func (p *Parser) isAlwaysAdits(word string, v verb.Verb) bool {
	return (v.IsReserved() || v == verb.Saves) && word == p.world.Verbs[v].Name
}

// compass returns the one of the six directions that a word means, or 0.
func (p *Parser) compass(word string) world.Direction {
	meant := p.world.Word(word)
	if meant == "" && len(word) == 1 {
		return world.ParseDirection(word)
	}
	if d := world.ParseDirection(meant); meant == d.String() && (d <= world.West || d == world.Up || d == world.Down) {
		return d
	}
	return 0
}

func (p *Parser) gameCommand() (c Command, known bool) {
	first, nouns := p.words[0].Word, p.words[1:]
	if len(first) == 1 && len(nouns) == 0 && world.ParseDirection(first) != 0 {
		return p.toward(world.ParseDirection(first)), true
	}
	if d := p.compass(first); d != 0 && len(first) > 1 {
		return p.toward(d), true
	}
	if long := map[string]string{"i": "inventory", "x": "examine", "z": "wait"}[first]; long != "" && (first == "i" && len(nouns) == 0 || p.own[first] == nil) {
		first = long
	}
	lines := p.own[p.world.WordKey(first)]
	if lines == nil {
		return c, false
	}
	c.Verb = lines[0].verb
	// "pick up the lamp" is "pick lamp", but "climb up" keeps its noun.
	for len(nouns) > 1 && (text.IsArticle(nouns[0].Word) || isGrammarWord(nouns[0].Word) && !isAll(nouns[0].Word) || p.world.Word(nouns[0].Word) == "" && p.world.Word(nouns[1].Word) != "") {
		nouns = nouns[1:]
	}
	if len(nouns) > 0 {
		c.Word, c.Typed = p.world.Word(nouns[0].Word), p.typed(nouns[:1])
	}
	if d := p.compass(text.Fold(c.Typed)); d != 0 && c.Verb == verb.Go {
		going := p.toward(d)
		going.Typed = c.Typed
		return going, true
	}
	if c.Word == "" && strings.EqualFold(c.Typed, "all") && (c.Verb == verb.Get || c.Verb == verb.Drop) {
		c.Each = p.everything(c.Verb)
	}
	c.Thing = Tagged(p.state, c.Verb, c.Word)
	return c, true
}

// source is where a verb of the two-word parser looks for its object.
func source(s *world.State, v verb.Verb) world.ID {
	if v == verb.Drop {
		return s.World().Player
	}
	return s.Here()
}

// Tagged returns the object that a word means to the two-word parser, or
// Nowhere: for drop the first one held that has the word as a tag, for get the
// first one lying here, and for go the first such passage. Light does not matter.
func Tagged(s *world.State, v verb.Verb, word string) world.ID {
	if word == "" || v != verb.Get && v != verb.Drop && v != verb.Go {
		return world.Nowhere
	}
	for id := range s.Contents(source(s, v)) {
		hasTag := slices.ContainsFunc(s.Names(id).Tags, func(tag []string) bool { return tag[0] == word })
		if hasTag && (s.World().Kind(id) == world.Passage) == (v == verb.Go) && s.Present(id) {
			return id
		}
	}
	return world.Nowhere
}

// everything is never nil, so that an empty "all" can be told from an unknown word.
func (p *Parser) everything(v verb.Verb) []world.ID {
	all := []world.ID{}
	for id := range p.state.Contents(source(p.state, v)) {
		if p.state.Portable(id) && p.state.Present(id) && !p.state.Is(id, attr.Worn) && (v == verb.Drop || p.state.Lit()) {
			all = append(all, id)
		}
	}
	return all
}
