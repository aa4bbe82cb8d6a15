package parser

import (
	"slices"
	"strings"

	"adit/world"
	"adit/world/text"
	"adit/world/verb"
)

// Complete returns, in order, the words that could finish the last word of a
// partly typed line: verbs at the start of a command, and after that the words
// of things in sight. After "go to" it is the places that the player knows.
func (p *Parser) Complete(line string) []string {
	tokens, prefix := text.Tokenize(nil, line), ""
	if last := len(tokens) - 1; last >= 0 && tokens[last].End == len(line) && !isSeparator(tokens[last].Word) {
		tokens, prefix = tokens[:last], tokens[last].Word
	}
	p.scoped = false
	var words []string
	starting := len(tokens) == 0 || isSeparator(tokens[len(tokens)-1].Word)
	if starting {
		words = p.verbWords()
	}
	if name, going := p.afterGoTo(tokens); going {
		words = p.placeEndings(name, prefix)
	} else if !starting || p.question != nil || len(tokens) > 0 && tokens[len(tokens)-1].Word != text.Stop {
		for _, id := range p.inScope() {
			if traits := p.world.Traits(id); traits.Exit {
				words = slices.AppendSeq(words, traits.Directions.Names())
			} else if id != p.world.Player && (id != p.state.Here() || p.state.Lit()) {
				words = append(words, p.nameWords(id)...)
			}
		}
	}
	words = slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, prefix) || len(word) < 2 })
	slices.Sort(words)
	return slices.Compact(words)
}

// afterGoTo returns the words that follow "go to" in the last command of a line, if it starts so.
func (p *Parser) afterGoTo(tokens []text.Token) (name []text.Token, going bool) {
	for at, t := range slices.Backward(tokens) {
		if isSeparator(t.Word) {
			tokens = tokens[at+1:]
			break
		}
	}
	to := slices.IndexFunc(tokens, func(t text.Token) bool { return t.Word == "to" })
	if to < 1 || p.world.Parser != world.Full || !slices.ContainsFunc(p.linesFor(tokens[0].Word), goesTo) {
		return nil, false
	}
	return slices.DeleteFunc(tokens[to+1:], func(t text.Token) bool { return text.IsArticle(t.Word) }), true
}

func goesTo(l *line) bool {
	return l.verb == verb.Go && len(l.pattern) == 3 && l.pattern[1].Slot == verb.Literal && l.pattern[1].Words[0] == "to"
}

// placeEndings returns the rest of the name of each place that the player could walk to.
// Once a letter has been typed, any word of a name may come first.
func (p *Parser) placeEndings(typed []text.Token, prefix string) (endings []string) {
	for place := range p.state.Explore(func(world.ID) bool { return true }) {
		name := p.state.Names(place).Description
		for i, word := range name {
			starts := len(typed) == 0 && (i == 0 || prefix != "" && !isGrammarWord(word))
			goesOn := len(typed) > 0 && i > 0 && name[i-1] == typed[len(typed)-1].Word
			if (starts || goesOn) && p.state.Knows(place) {
				endings = append(endings, strings.Join(name[i:], " "))
			}
		}
	}
	return endings
}

func (p *Parser) nameWords(id world.ID) []string {
	names := p.state.Names(id)
	return slices.Concat(append([][]string{names.Description}, names.Tags...)...)
}
