package parser

import (
	"slices"
	"strings"

	"adit/world"
	"adit/world/text"
	"adit/world/verb"
)

// sentence is the working state for one command.
type sentence struct {
	words  []text.Token
	bound  []bool // for each word: it is inside a name, so it is no grammar word
	pins   []pin  // what nouns must mean, after an answer or for again
	chose  []pin  // what they were found to mean
	scope  []world.ID
	scoped bool
	things []world.ID // what the command's noun phrase has come to
	found  []world.ID // scratch for one noun
}

// A pin says which object the noun phrase that starts at a token means.
type pin struct {
	token int
	id    world.ID
}

// inScope is all that a noun may name: what is in sight, and the location.
func (p *Parser) inScope() []world.ID {
	if !p.scoped {
		p.scope, p.scoped = append(p.state.Scope(p.scope[:0]), p.state.Here()), true
	}
	return p.scope
}

func isSeparator(word string) bool {
	return word == text.Stop || word == text.Comma || word == "then" || word == "and"
}

// readSentence reads one command, taking names whole if that makes sense of it.
func (p *Parser) readSentence() (Command, error) {
	if len(p.rest) > 2 {
		p.turnGreetingRound()
	}
	all := p.rest
	p.cut(true)
	command, err := p.understand()
	if err == nil || !slices.Contains(p.bound, true) {
		return command, err
	}
	p.rest = all
	p.cut(false)
	if loose, looseErr := p.understand(); looseErr == nil && (loose.Thing != loose.Second || loose.Thing == world.Nowhere) {
		return loose, nil
	}
	p.rest = all
	p.cut(true)
	return Command{}, err
}

// cut moves the tokens of one command from rest to words.
func (p *Parser) cut(bindNames bool) {
	p.bound = append(p.bound[:0], false)
	for len(p.bound) < len(p.rest) {
		at := len(p.bound)
		if bindNames && at+1 < len(p.rest) {
			if length := p.nameAt(p.rest[at:]); length > 0 {
				for range length {
					p.bound = append(p.bound, true)
				}
				continue
			}
		}
		if isSeparator(p.rest[at].Word) && p.endsCommand(at) {
			break
		}
		p.bound = append(p.bound, false)
	}
	p.words, p.rest = p.rest[:len(p.bound)], p.rest[len(p.bound):]
}

// endsCommand reports whether the separator at an index ends the command, or only joins two nouns.
func (p *Parser) endsCommand(at int) bool {
	separator, following := p.rest[at], p.rest[at+1:]
	if p.takesName(p.rest[0].Word) && separator.Word == text.Stop {
		// A name is passed on whole, so that "save ../x" is refused and not run as three commands.
		attached := separator.End < len(p.input) && p.input[separator.End] != ' '
		return at == 1 && separator.Start == p.rest[0].End || !attached && p.rest[at-1].Word != text.Stop && separator.Start == p.rest[at-1].End
	}
	if separator.Word == text.Stop || separator.Word == "then" || at == 1 && p.standsAlone(p.rest[0].Word) {
		return true
	}
	for len(following) > 0 && (following[0].Word == text.Comma || following[0].Word == "and") {
		following = following[1:]
	}
	if len(following) == 0 || isSeparator(following[0].Word) {
		return true
	}
	first := following[0].Word
	if !p.startsCommand(first) || isGrammarWord(first) && p.own[first] == nil && len(following) > 1 && !isSeparator(following[1].Word) { // "put egg, in box"
		return false
	}
	// "take lamp and light it" is two commands, but "put nail and saw in box" is one.
	return at == 1 || !p.startsWithItem(following)
}

// startsWithItem reports whether tokens that could be a command start with the name of a thing in sight.
func (p *Parser) startsWithItem(words []text.Token) bool {
	if p.nameAt(words) > 0 {
		return true
	}
	if end := slices.IndexFunc(words, func(t text.Token) bool { return isSeparator(t.Word) || isGrammarWord(t.Word) }); end > 0 {
		words = words[:end]
	}
	return slices.ContainsFunc(p.inScope(), func(id world.ID) bool {
		kind := p.world.Kind(id)
		// A tag is a noun, so "light lamp" is a command even if the lamp is also called a light.
		qualifies := len(words) == 1 || slices.Contains(p.state.Names(id).Description, words[0].Word) && words[1].Word != words[0].Word && !text.IsArticle(words[1].Word)
		return kind != world.Passage && kind != world.Location && qualifies && p.rate(words, id) > noMatch
	})
}

func (p *Parser) takesName(word string) bool {
	return slices.ContainsFunc(p.linesFor(word), func(l *line) bool { return l.pattern.Has(verb.Name) })
}

// standsAlone reports whether a word is a whole command.
func (p *Parser) standsAlone(word string) bool {
	return world.ParseDirection(word) != 0 || slices.ContainsFunc(p.linesFor(word), func(l *line) bool { return len(l.pattern) == 1 })
}

func (p *Parser) startsCommand(word string) bool {
	return len(p.linesFor(word)) > 0 || world.ParseDirection(word) != 0 || shorthand(word, "") != "" || word == "again" || word == "g"
}

// nameAt returns how many tokens, if more than one, spell a run of the name of something in scope.
func (p *Parser) nameAt(tokens []text.Token) (longest int) {
	// So does "St. Olave" in the name of a place, which need not be in sight to be gone to.
	if len(tokens) > 2 && tokens[1].Word == text.Stop && isTitle(tokens[0].Word) && p.couldBePlace(tokens[:3]) {
		longest = 3
	}
	for _, id := range p.inScope() {
		names := p.state.Names(id)
		longest = max(longest, p.runOf(names.Description, tokens, id))
		for _, tag := range names.Tags {
			longest = max(longest, p.runOf(tag, tokens, id))
		}
	}
	return longest
}

func isTitle(word string) bool {
	return word == "st" || word == "mt" || word == "ft" || word == "dr" || word == "mr" || word == "mrs" || word == "ms"
}

// runOf matches tokens with consecutive words of a name. A run that is only
// part of the name may not start or end with a grammar word.
func (p *Parser) runOf(name []string, tokens []text.Token, id world.ID) (length int) {
	next := slices.Index(name, tokens[0].Word) + 1
	if next == 0 || next > 1 && isGrammarWord(tokens[0].Word) {
		return 0
	}
	for at := 1; at < len(tokens) && next < len(name); at++ {
		switch word := tokens[at].Word; {
		case word == name[next]:
			if next++; next == len(name) || !isGrammarWord(word) {
				length = at + 1
			}
		case text.IsArticle(word):
		case word == text.Stop && (len(name[next-1]) <= 2 || isTitle(name[next-1])): // an abbreviation
		case (word == text.Stop || word == text.Comma) && strings.ContainsAny(p.state.Description(id), ".,;!?"):
		default:
			return length
		}
	}
	return length
}

// understand makes a command of p.words.
func (p *Parser) understand() (Command, error) {
	for last := len(p.words) - 1; last > 0 && !p.bound[last] && (p.words[last].Word == "please" || p.words[last].Word == text.Comma); last-- {
		p.words = p.words[:last]
	}
	first := p.opener(p.words[0].Word)
	if first.goes && !first.own {
		if command, implied, err := p.impliedGo(); implied {
			return command, err
		}
	}
	command, err := p.matchLines(first.lines)
	if err != nil {
		return p.fallBack(first.lines, err)
	}
	if p.words[0].Word == "empty" && !first.own {
		return p.emptying(command)
	}
	// "remove" is for clothes, and for what is in or on something else.
	if command.Verb == verb.TakeOff && p.words[0].Word == "remove" && !p.world.Verbs[verb.Get].Off && p.isStowed(command.Thing) {
		command.Verb = verb.Get
	}
	return command, nil
}

// fallBack tries the readings that need no verb, for words that their lines made nothing of.
func (p *Parser) fallBack(lines []*line, err error) (Command, error) {
	if going, implied, goErr := p.impliedGo(); implied {
		return going, goErr
	}
	if way := p.namedWay(); way != world.Nowhere {
		return Command{Action: world.Action{Verb: verb.Go, Thing: way}}, nil
	}
	if person := p.orderedAbout(); person != world.Nowhere {
		return Command{}, &Error{Reason: Order, Thing: person}
	}
	if len(lines) == 0 {
		return Command{}, p.unknownVerb()
	}
	return Command{}, err
}
