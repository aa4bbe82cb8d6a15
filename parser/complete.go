package parser

import (
	"slices"
	"strings"

	"adit/world"
	"adit/world/text"
)

// Complete returns, in order, the words that could finish the last word of a
// partly typed line: verbs at the start of a command, and after that the words
// of things in sight.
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
	if !starting || p.question != nil || len(tokens) > 0 && tokens[len(tokens)-1].Word != text.Stop {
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

func (p *Parser) nameWords(id world.ID) []string {
	names := p.state.Names(id)
	return slices.Concat(append([][]string{names.Description}, names.Tags...)...)
}
