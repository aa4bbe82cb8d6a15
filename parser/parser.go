// Package parser turns what a player types into commands.
//
// Give a line to [Parser.Feed], then call [Parser.Next] while [Parser.More]
// holds, carrying out each command before asking for the next: what a word
// means depends on what the last command did. The parser never prints and
// never changes the world. It remembers pronouns, the last command, and a
// question that it has asked.
package parser

import (
	"errors"
	"strings"

	"adit/world"
	"adit/world/text"
)

// MaxLine is the most bytes that a line may have.
const MaxLine = 4096

// A Parser reads the commands of one game.
type Parser struct {
	// Pronouns may be read and replaced, as by a save.
	Pronouns Pronouns

	state   *world.State
	world   *world.World
	own     grammar
	openers map[string]*opener // filled as words are used

	input  string       // the line, or what an answer or a correction made of it
	buffer []text.Token // all of its tokens
	rest   []text.Token // those not yet read
	unread bool         // Next has not been called since Feed

	sentence
	memory
}

// New returns a parser for a game.
func New(s *world.State) *Parser {
	return &Parser{state: s, world: s.World(), own: ownLines(s.World()), openers: map[string]*opener{}}
}

// Feed gives the parser a line, in place of whatever is left of the last.
func (p *Parser) Feed(line string) {
	p.unread = true
	if p.input, p.rest = line, nil; len(line) <= MaxLine {
		p.load(line)
	}
}

func (p *Parser) load(input string) {
	if p.input = input; p.world.Parser == world.TwoWord {
		p.buffer = p.splitWords(p.buffer[:0], input)
	} else {
		p.buffer = text.Tokenize(p.buffer[:0], input)
	}
	p.rest = p.buffer
}

// More reports whether the line has another command. Every line has one at least.
func (p *Parser) More() bool {
	if p.unread {
		return true
	}
	p.skipSeparators()
	return len(p.rest) > 0
}

func (p *Parser) skipSeparators() {
	for len(p.rest) > 0 && (isSeparator(p.rest[0].Word) || p.rest[0].Word == "please") {
		p.rest = p.rest[1:]
	}
}

// Stop drops the rest of the line.
func (p *Parser) Stop() { p.rest = nil }

// Next returns the next command of the line. The error, if any, is a
// [*Question] or an [*Error], and the rest of the line is dropped.
func (p *Parser) Next() (Command, error) {
	p.unread, p.scoped, p.pins, p.chose = false, false, p.pins[:0], p.chose[:0]
	p.noticeLocation()
	command, err := p.read()
	if err != nil {
		p.recordFailure(err)
		p.Stop()
		return Command{}, err
	}
	p.remember(command)
	return command, nil
}

func (p *Parser) read() (Command, error) {
	if len(p.input) > MaxLine {
		return Command{}, &Error{Reason: TooLong}
	}
	if p.world.Parser == world.Exact {
		return p.readExact()
	}
	if p.skipSeparators(); len(p.rest) == 0 {
		return Command{}, &Error{Reason: Blank}
	}
	question, slip := p.question, p.slip
	p.question, p.slip = nil, nil
	if question != nil && !p.isOops() {
		if command, answered, err := p.answer(question); answered {
			return command, err
		}
	}
	if p.isOops() {
		if err := p.correct(slip); err != nil {
			return Command{}, err
		}
	}
	if p.isAgain() {
		return p.repeat()
	}
	return p.readCommand()
}

func (p *Parser) readCommand() (Command, error) {
	if p.world.Parser == world.TwoWord {
		return p.readTwoWords()
	}
	return p.readSentence()
}

// typed is what a run of tokens was made from.
func (p *Parser) typed(tokens []text.Token) string {
	if len(tokens) == 0 {
		return ""
	}
	return p.input[tokens[0].Start:tokens[len(tokens)-1].End]
}

// after is the input that follows a run of tokens.
func (p *Parser) after(tokens []text.Token) string { return p.input[tokens[len(tokens)-1].End:] }

// readExact understands a line only if the whole of it is one pattern.
func (p *Parser) readExact() (Command, error) {
	typed := strings.TrimSpace(p.input)
	if p.words, p.rest = p.rest, nil; len(p.words) > 0 {
		p.bound = append(p.bound[:0], make([]bool, len(p.words))...)
		command, err := p.matchLines(p.linesFor(p.words[0].Word))
		if takesText := command.Typed != ""; err == nil && (takesText || p.typed(p.words) == typed) {
			return command, nil
		}
	}
	return Command{}, &Error{Reason: UnknownVerb, Text: typed}
}

func asQuestion(err error) *Question {
	question, _ := errors.AsType[*Question](err)
	return question
}
