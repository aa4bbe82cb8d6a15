package scott

import (
	"math"
	"strings"
)

// mostEntries bounds each count in the header. The format's own numbers have 16 bits.
const mostEntries = 10_000

// counts are the numbers of the last entry of each section.
type counts struct{ items, lines, words, rooms, messages int }

// read parses a game. The error, if any, says where.
func read(name string, data []byte) (*game, error) {
	s := &scanner{name: name, section: "the header", index: -1}
	if len(data) > MaxSize {
		s.fail("this file is larger than %d MiB"+notGame, MaxSize>>20)
		return nil, s.err
	}
	s.input = decode(data)
	g, last := readHeader(s)
	s.each("action", last.lines, func() { g.lines = append(g.lines, readLine(s, last)) })
	s.each("word", last.words, func() {
		g.verbs = append(g.verbs, s.text())
		g.nouns = append(g.nouns, s.text())
	})
	s.each("room", last.rooms, func() {
		var r room
		for i := range r.exits {
			r.exits[i] = s.number("an exit", 0, last.rooms)
		}
		r.text = s.text()
		g.rooms = append(g.rooms, r)
	})
	s.each("message", last.messages, func() { g.messages = append(g.messages, s.text()) })
	s.each("item", last.items, func() { g.items = append(g.items, readItem(s)) })
	s.each("the comment on action", last.lines, func() { g.lines[s.index].comment = s.text() })
	return g, s.err
}

func readHeader(s *scanner) (*game, counts) {
	g, last := &game{}, counts{}
	s.number("the first value", math.MinInt32, math.MaxInt32)
	last.items = s.number("the number of items", 0, mostEntries)
	last.lines = s.number("the number of actions", 0, mostEntries)
	last.words = s.number("the number of words", 0, mostEntries)
	last.rooms = s.number("the number of rooms", 0, mostEntries)
	g.carryLimit = s.number("the carrying limit", -1, math.MaxUint16)
	g.startRoom = s.number("the starting room", 0, last.rooms)
	g.treasures = s.number("the number of treasures", 0, mostEntries)
	g.wordLength = s.number("the word length", 1, 32)
	g.lightTime = s.number("the light time", math.MinInt16, math.MaxInt32)
	last.messages = s.number("the number of messages", 0, mostEntries)
	g.treasureRoom = s.number("the treasure room", 0, math.MaxUint16)
	return g, last
}

func readLine(s *scanner, last counts) line {
	words := s.number("the verb and noun", 0, math.MaxUint16)
	l := line{verb: words / 150, noun: words % 150}
	var parameters []int
	for range 5 {
		packed := s.number("a condition", 0, math.MaxInt32)
		switch c := (step{code: packed % 20, args: [2]int{packed / 20}}); {
		case c.code == parameter:
			parameters = append(parameters, c.args[0])
		case testsItem(c.code) && c.args[0] > last.items:
			s.fail("a condition names item %d, but the last item is %d"+notGame, c.args[0], last.items)
		default:
			l.conditions = append(l.conditions, c)
		}
	}
	for range 2 {
		packed := s.number("a pair of effects", 0, math.MaxUint16)
		for _, code := range []int{packed / 150, packed % 150} {
			e := step{code: code}
			parameters = parameters[copy(e.args[:len(signature(code))], parameters):] // one that is missing is 0
			if checkEffect(s, e, last); code != 0 {
				l.effects = append(l.effects, e)
			}
		}
	}
	return l
}

func checkEffect(s *scanner, e step, last counts) {
	if number, prints := message(e.code); prints && number > last.messages {
		s.fail("an effect prints message %d, but the last message is %d"+notGame, number, last.messages)
	}
	for i, kind := range signature(e.code) {
		switch {
		case kind == 'i' && e.args[i] > last.items:
			s.fail("an effect names item %d, but the last item is %d"+notGame, e.args[i], last.items)
		case kind == 'r' && e.args[i] > last.rooms:
			s.fail("an effect goes to room %d, but the last room is %d"+notGame, e.args[i], last.rooms)
		}
	}
}

func readItem(s *scanner) item {
	var it item
	var word string
	it.text, word, _ = strings.Cut(s.text(), "/")
	if it.word, _, _ = strings.Cut(word, "/"); it.word == "*" {
		it.word = ""
	}
	if it.room = s.number("its room", -1, math.MaxUint16); it.room == -1 {
		it.room = carried
	}
	return it
}
