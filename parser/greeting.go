package parser

import (
	"slices"

	"adit/world/text"
)

func isGreeting(word string) bool { return word == "hello" || word == "hi" }

// turnGreetingRound rewrites "cook, hello" as "hello cook", and thanks likewise.
func (p *Parser) turnGreetingRound() {
	comma := slices.IndexFunc(p.rest, func(t text.Token) bool { return isSeparator(t.Word) })
	if comma < 1 || comma == len(p.rest)-1 || p.rest[comma].Word != text.Comma || len(p.linesFor(p.rest[0].Word)) > 0 {
		return
	}
	name, said := p.rest[:comma], p.rest[comma+1:]
	if end := slices.IndexFunc(said, func(t text.Token) bool { return isSeparator(t.Word) }); end > 0 {
		said = said[:end]
	}
	courteous := len(said) == 1 && (isGreeting(said[0].Word) || said[0].Word == "thanks") || spells(said, []string{"thank", "you"})
	if courteous && len(p.named(name, p.inScope())) > 0 {
		p.load(p.typed(said) + " " + p.typed(name) + p.after(said))
	}
}

// isSpeech reports whether a command's first word is for saying something, which needs no hearer.
func isSpeech(word string) bool { return word == "say" || isGreeting(word) }
