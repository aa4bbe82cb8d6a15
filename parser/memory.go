package parser

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"adit/world"
	"adit/world/text"
)

// memory is what the parser keeps from one command to the next.
type memory struct {
	last     utterance // for again
	question *utterance
	slip     *utterance // for oops

	location, cameFrom world.ID
}

// An utterance is a command that may be read a second time.
type utterance struct {
	text     string
	pins     []pin
	pronouns Pronouns
	question *Question
	from, to int // the bytes of text that oops replaces
}

// Forget drops all that the parser remembers, as after a restart.
func (p *Parser) Forget() { p.Pronouns, p.memory = Pronouns{}, memory{} }

func (p *Parser) noticeLocation() {
	if here := p.state.Here(); here != p.location {
		p.location, p.cameFrom = here, p.location
	}
}

func (p *Parser) remember(c Command) {
	p.last.text, p.last.pronouns, p.last.pins = p.typed(p.words), p.Pronouns, append(p.last.pins[:0], p.chose...)
	p.updatePronouns(&c)
}

func (p *Parser) recordFailure(err error) {
	if question := asQuestion(err); question != nil && p.question == nil {
		p.question = &utterance{text: p.typed(p.words), pins: slices.Clone(p.pins), question: question}
	}
	if e, ok := errors.AsType[*Error](err); ok && e.token > 0 {
		start, wrong := p.words[0].Start, p.words[e.token-1]
		p.slip = &utterance{text: p.input[start:], from: wrong.Start - start, to: wrong.End - start}
	}
}

// isWord reports whether the next command starts with a word that the game has not taken for itself.
func (p *Parser) isWord(long, short string) bool {
	return (p.rest[0].Word == long || p.rest[0].Word == short) && p.isFree()
}

func (p *Parser) isFree() bool {
	word := p.rest[0].Word
	return p.own[word] == nil && p.own[p.world.WordKey(word)] == nil
}

func (p *Parser) isOops() bool { return p.isWord("oops", "o") }

func (p *Parser) isAgain() bool {
	return p.isWord("again", "g") && (len(p.rest) == 1 || isSeparator(p.rest[1].Word))
}

// correct replaces the input with the last one, mended with the words after "oops".
func (p *Parser) correct(slip *utterance) error {
	if slip == nil || len(p.rest) < 2 {
		p.slip = slip
		return &Error{Reason: NothingToCorrect}
	}
	return p.reload(slip.text[:slip.from] + p.typed(p.rest[1:]) + slip.text[slip.to:])
}

func (p *Parser) reload(input string) error {
	if len(input) > MaxLine {
		return &Error{Reason: TooLong}
	}
	p.load(input)
	if p.skipSeparators(); len(p.rest) == 0 {
		return &Error{Reason: Blank}
	}
	return nil
}

// repeat reads the last command again, with the objects that it had.
func (p *Parser) repeat() (Command, error) {
	if p.last.text == "" {
		return Command{}, &Error{Reason: NothingToRepeat}
	}
	if err := p.reload(p.last.text + " " + p.after(p.rest[:1])); err != nil {
		return Command{}, err
	}
	p.Pronouns, p.pins = p.last.pronouns, append(p.pins, p.last.pins...)
	return p.readCommand()
}

// answer takes the input as the answer to a question, unless it is another command.
func (p *Parser) answer(asked *utterance) (c Command, answered bool, err error) {
	all := p.rest
	end := slices.IndexFunc(all, func(t text.Token) bool { return t.Word == text.Stop || t.Word == "then" })
	if end < 0 || p.nameAt(all) > end {
		end = len(all)
	}
	reply, q, input := all[:end], asked.question, ""
	if q.Want == Which {
		chosen, several := p.chosen(reply, q.Choices)
		switch first := reply[0].Word; {
		case len(chosen) == 0 && !p.startsCommand(first) && (isFiller(first) || slices.Contains(p.wordsInSight(), first)):
			p.question = asked // it was meant as an answer
			return c, true, q
		case len(chosen) == 0:
			return c, false, nil
		case len(chosen) > 1 && !several:
			asked.question, p.question = &Question{Want: Which, Choices: chosen, token: q.token}, asked
			return c, true, asked.question
		}
		for _, id := range chosen {
			asked.pins = append(asked.pins, pin{q.token, id})
		}
		input = asked.text + " " + p.after(reply)
	} else {
		first := reply[0].Word
		if p.startsCommand(first) && !p.startsWithItem(reply) && !asked.continuedBy(reply) {
			return c, false, nil
		}
		if isGrammarWord(first) && !isAll(first) && q.joiner != "" { // "in the box"
			q.joiner = ""
		}
		if len(reply) > 1 && asked.endsWith(first) { // "put egg in", then "in the box"
			reply = reply[1:]
		}
		input = asked.text + " " + q.joiner + " " + p.input[reply[0].Start:]
	}
	if err := p.reload(input); err != nil {
		return c, true, err
	}
	p.pins = append(p.pins, asked.pins...)
	c, err = p.readSentence()
	return c, true, err
}

// continuedBy reports whether a reply that could be a command is better read as the rest of this one.
func (u *utterance) continuedBy(reply []text.Token) bool {
	q, first := u.question, reply[0].Word
	return q.Want == Where && direction(reply) != 0 || len(reply) > 1 && (q.joiner != "" && isGrammarWord(first) || u.endsWith(first))
}

func (u *utterance) endsWith(word string) bool {
	return isGrammarWord(word) && strings.HasSuffix(text.Fold(u.text), " "+word)
}

var ordinals = []string{"first", "second", "third", "fourth", "fifth"}

// chosen returns the choices that a reply picks, and whether it asks for them all.
func (p *Parser) chosen(reply []text.Token, choices []world.ID) (chosen []world.ID, several bool) {
	if direction(reply) == 0 || len(reply[0].Word) > 2 { // "n" is never an answer
		if chosen = slices.Clone(p.named(reply, choices)); len(chosen) > 0 {
			return keepBest(chosen, func(id world.ID) int { return rank(p.rate(reply, id) >= description) }), false
		}
	}
	word := strings.TrimSuffix(strings.Join(slices.DeleteFunc(text.Words(p.typed(reply)), isFiller), " "), " them")
	nth, err := strconv.Atoi(word)
	switch {
	case isAll(word):
		return choices, true
	case word == "either" || word == "former" || reply[0].Word == "any" && word == "":
		nth = 1
	case word == "last" || word == "latter":
		nth = len(choices)
	case err != nil:
		nth = slices.Index(ordinals, word) + 1
	}
	if nth < 1 || nth > len(choices) {
		return p.chosenInList(reply, choices), true
	}
	return choices[nth-1 : nth], false
}

// chosenInList returns the choices of a reply such as "the red and the blue", or nil.
func (p *Parser) chosenInList(reply []text.Token, choices []world.ID) []world.ID {
	at := slices.IndexFunc(reply, func(t text.Token) bool { return isSeparator(t.Word) })
	if at < 1 {
		return nil
	}
	rest := reply[at:]
	for len(rest) > 0 && isSeparator(rest[0].Word) {
		rest = rest[1:]
	}
	first, _ := p.chosen(reply[:at], choices)
	if len(rest) == 0 || first == nil {
		return first
	}
	others, _ := p.chosen(rest, choices)
	if others == nil {
		return nil
	}
	return slices.Concat(first, others)
}
