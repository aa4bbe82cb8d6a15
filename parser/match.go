package parser

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"adit/world"
	"adit/world/text"
	"adit/world/verb"
)

// A span is a run of the command's words. It is empty if to is 0.
type span struct{ from, to int }

func (p *Parser) wordsOf(s span) []text.Token { return p.words[s.from:s.to] }

// A reading divides the command's words among the slots of one line.
type reading struct {
	*line
	thing, second, words span
	thingSlot, wordsSlot verb.Slot
	parts                int // how many parts of the pattern have been filled
	literals             int // how many of those are fixed words
}

// An attempt keeps the best outcome of the readings tried so far.
type attempt struct {
	command Command
	err     error
	merit   int
	short   reading // the best reading that only lacks a noun
	done    bool
	partial bool // readings that lack a noun count too
}

// The merit of an outcome that lacks a noun is above that of every error.
const lacksNoun = 1000

// longestSecond, in words, keeps a long line from being divided and read in thousands of ways.
const longestSecond = 64

// matchLines returns the first reading that makes sense, or else the most telling failure.
func (p *Parser) matchLines(lines []*line) (Command, error) {
	var best attempt
	for _, best.partial = range [...]bool{false, true} { // most commands are whole, and need only the first round
		for _, l := range lines {
			if len(l.pattern) > len(p.words) && !best.partial {
				continue
			}
			if p.extend(&best, &reading{line: l, parts: 1, literals: 1}, 1); best.done {
				return best.command, best.err
			}
		}
		if !best.partial {
			best = attempt{}
		}
	}
	switch {
	case best.short.line != nil:
		return p.askForNoun(&best.short)
	case best.err != nil:
		return Command{}, best.err
	}
	return Command{}, p.badSentence(lines)
}

// extend tries each way of matching the rest of the pattern with the words from at on.
func (p *Parser) extend(best *attempt, sofar *reading, at int) {
	switch {
	case at == len(p.words) && (best.partial || sofar.parts == len(sofar.pattern)):
		p.judge(best, sofar)
		return
	case at == len(p.words) || sofar.parts == len(sofar.pattern):
		return
	}
	part := &sofar.pattern[sofar.parts]
	if part.Slot == verb.Literal && (p.bound[at] || !slices.Contains(part.Words, p.words[at].Word)) {
		return
	}
	r := *sofar
	if r.parts++; part.Slot == verb.Literal {
		r.literals++
		p.extend(best, &r, at+1)
		return
	}
	end := at + 1
	if r.parts == len(r.pattern) {
		end = len(p.words)
	}
	for ; end <= len(p.words) && !best.done; end++ {
		switch part.Slot {
		case verb.Second:
			if r.second = (span{at, end}); end-at > longestSecond {
				return
			}
		case verb.Words, verb.Name:
			r.words, r.wordsSlot = span{at, end}, part.Slot
		default:
			r.thing, r.thingSlot = span{at, end}, part.Slot
		}
		p.extend(best, &r, end)
	}
}

// judge finds the objects of a reading that has used all the words.
func (p *Parser) judge(best *attempt, r *reading) {
	missing := r.pattern[r.parts:]
	gap := slices.IndexFunc(missing, func(part verb.Part) bool { return part.Slot != verb.Literal })
	// "say hello to nobody" names its hearer, though the words could all be the greeting.
	if len(missing) > 0 && (gap < 0 || p.indexOf(r.words, func(word string) bool { return slices.Contains(missing[0].Words, word) }) >= 0) {
		return
	}
	command, err := p.resolve(r)
	merit := r.literals * 2
	switch {
	case err != nil && errors.Is(err, errNotThisLine):
		return
	case err == nil && len(missing) > 0:
		merit = lacksNoun - gap
	case err == nil, asQuestion(err) != nil && len(missing) == 0:
		best.command, best.err, best.done = command, err, true
		return
	case asQuestion(err) != nil:
		merit = lacksNoun / 2
	case r.reversed || len(missing) > 0:
		merit--
	}
	if merit > best.merit {
		if best.merit, best.err, best.short = merit, err, (reading{}); err == nil {
			best.short = *r
		}
	}
}

var errNotThisLine = errors.New("the words are better read by another line")

func (p *Parser) resolve(r *reading) (Command, error) {
	if p.chose = p.chose[:0]; r.thingSlot == verb.Way {
		return p.way(r.thing)
	}
	c := Command{Action: world.Action{Verb: r.verb}}
	if r.words.to > 0 {
		c.Word, c.Typed = p.topic(r)
	}
	second, except := r.second, span{}
	if at := p.indexOf(second, isExcept); at > second.from && r.thingSlot == verb.Things { // "all from box except egg"
		second.to, except = at, span{at + 1, second.to}
	}
	var secondErr error
	if second.to > 0 {
		c.Second, secondErr = p.single(second, role{verb: r.verb, second: true})
		if secondErr == nil && r.reversed && p.world.Kind(c.Second) != world.Person {
			return c, errNotThisLine
		}
	}
	if r.thing.to == 0 {
		return c, secondErr
	}
	err := p.fill(&c, r, except)
	if r.verb == verb.Find {
		if going, ok := pursuit(err); ok && !p.world.Verbs[verb.Go].Off {
			return going, nil
		}
	}
	if question := asQuestion(secondErr); question != nil && err == nil && !r.reversed {
		if c.Second = p.onlySecond(&c, question.Choices); c.Second != world.Nowhere {
			return c, nil
		}
	}
	// An error anywhere goes before a question, and "all" cannot be judged without its second object.
	if secondErr != nil && (err == nil || asQuestion(secondErr) == nil && (asQuestion(err) != nil || second.from < r.thing.from) || isAll(p.words[r.thing.from].Word)) {
		return c, secondErr
	}
	return c, err
}

// indexOf returns the first word of a span that is outside any name and passes a test, or -1.
func (p *Parser) indexOf(s span, test func(string) bool) int {
	for at := s.from; at < s.to; at++ {
		if !p.bound[at] && test(p.words[at].Word) {
			return at
		}
	}
	return -1
}

// topic returns the word that a reading's free words mean, and those words as typed.
func (p *Parser) topic(r *reading) (word, typed string) {
	words := p.wordsOf(r.words)
	if r.wordsSlot == verb.Name {
		end := len(p.input)
		if len(p.rest) > 0 {
			end = p.rest[0].Start
		}
		return "", strings.Trim(p.input[p.words[r.words.from-1].End:end], " \t\"'")
	}
	typed = p.typed(words)
	if r.verb == verb.Talk && p.words[0].Word == "say" && len(words) == 1 && isGreeting(words[0].Word) && p.world.Word(typed) == "" {
		return "", "" // a greeting is no topic
	}
	if word = p.knownWord(typed); word == "" && r.verb == verb.Talk && !isPlaceWord(words[len(words)-1].Word) {
		if referents, _, _ := p.pronoun(r.words); len(referents) == 1 { // "ask her about it"
			word = p.knownWord(p.state.Description(referents[0]))
		}
	}
	return word, typed
}

// knownWord returns the word that a phrase means as a whole, or else the last that it has, or "".
func (p *Parser) knownWord(phrase string) string {
	word := p.world.Word(phrase)
	for _, part := range slices.Backward(text.Words(phrase)) {
		word = cmp.Or(word, p.world.Word(part))
	}
	return word
}

// askForNoun asks for what a reading lacks, unless only one person could be meant.
func (p *Parser) askForNoun(r *reading) (Command, error) {
	command, _ := p.resolve(r)
	var sofar, joiner []string
	for i, part := range r.pattern {
		switch {
		case i == 0 && len(p.words[0].Word) > 1:
			sofar = append(sofar, p.words[0].Word)
		case part.Slot == verb.Literal:
			word := part.Words[0]
			if at := p.indexOf(span{1, len(p.words)}, func(w string) bool { return slices.Contains(part.Words, w) }); i >= r.parts {
				joiner = append(joiner, word)
			} else if at > 0 {
				word = p.words[at].Word
			}
			sofar = append(sofar, word)
		case i >= r.parts:
			want := wanted(r.verb, part.Slot)
			if person := p.onlyPerson(); want == Whom && person != world.Nowhere && i == len(r.pattern)-1 {
				if command.Second = person; part.Slot != verb.Second {
					command.Thing, command.Second = person, world.Nowhere
				}
				return command, nil
			}
			if want == Whom && p.speaksAlone(r) {
				command.Verb = verb.Shout
				return command, nil
			}
			if r.verb == verb.Talk && len(r.pattern) == 2 { // not "Whom do you want to hello?"
				sofar = []string{"talk to"}
			}
			return Command{}, &Question{Want: want, Text: strings.Join(sofar, " "), joiner: strings.Join(joiner, " ")}
		case part.Slot == verb.Second:
			sofar = append(sofar, p.state.The(command.Second))
		case part.Slot == verb.Words:
			sofar = append(sofar, command.Typed)
		case command.Each != nil:
			sofar = append(sofar, "them")
		default:
			sofar = append(sofar, p.state.The(command.Thing))
		}
	}
	return command, nil
}

// speaksAlone reports whether a reading says something with nobody there to hear.
func (p *Parser) speaksAlone(r *reading) bool {
	return r.verb == verb.Talk && isSpeech(p.words[0].Word) && !p.world.Verbs[verb.Shout].Off && !slices.ContainsFunc(p.inScope(), p.isCompany)
}

func wanted(v verb.Verb, slot verb.Slot) Want {
	switch {
	case slot == verb.Way:
		return Where
	case slot == verb.Second && (v == verb.Give || v == verb.Show || v == verb.Ask), slot == verb.Thing && (v == verb.Talk || v == verb.Thank):
		return Whom
	}
	return What
}

// onlyPerson returns the one other living person in sight, or Nowhere.
func (p *Parser) onlyPerson() world.ID {
	only := world.Nowhere
	for _, id := range p.inScope() {
		if p.isCompany(id) {
			if only != world.Nowhere {
				return world.Nowhere
			}
			only = id
		}
	}
	return only
}

func (p *Parser) isCompany(id world.ID) bool {
	return p.world.Kind(id) == world.Person && id != p.world.Player && !p.state.Dead(id)
}
