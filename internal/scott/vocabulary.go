package scott

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"adit/world/text"
)

var compass = []string{"north", "south", "east", "west", "up", "down"}

// A wordList is the game's verbs or its nouns, spelt out.
type wordList struct {
	// By the number that lines use. Where two words start alike the first wins,
	// so an entry may have no words, and then its lines can never be typed.
	words map[int][]string
	blank int // the entry that an empty word belongs to, or 0: it is meant when no noun is typed
}

func (g *game) key(word string) string { return text.Prefix(text.Fold(word), g.wordLength) }

// spellOut groups words with their synonyms. Entry 0 is only a placeholder.
func (g *game) spellOut(list, fixed []string, spell func(stem string) string) wordList {
	result, taken := wordList{words: map[int][]string{}}, map[string]bool{}
	for i, word := range fixed {
		result.words[i+1], taken[g.key(word)] = []string{word}, true
	}
	entry := 1
	for i, written := range list[1:] {
		word, synonym := strings.CutPrefix(written, "*")
		if !synonym {
			entry = i + 1
		}
		key := g.key(word)
		switch {
		case taken[key]:
		case word == "":
			result.blank = entry
		case !strings.ContainsFunc(key, unicode.IsSpace) && strings.ContainsFunc(key, func(r rune) bool { return r != '.' }):
			stem := strings.Fields(text.Fold(word))[0] // folding can make a space of an accent
			if utf8.RuneCountInString(stem) >= g.wordLength {
				stem = spell(stem)
			}
			if stem == "any" { // which a rule would take for every noun
				stem += "_"
			}
			result.words[entry] = append(result.words[entry], stem)
		}
		taken[key] = true
	}
	return result
}

// A speller finds the whole word that a stem was cut from, in lists of words of which the first count most.
type speller []map[string][]string

func (g *game) newSpeller(sources ...[]string) speller {
	s := make(speller, len(sources))
	for i, texts := range sources {
		s[i] = map[string][]string{}
		for _, t := range texts {
			for _, word := range text.Words(strings.ReplaceAll(t, "'s", "")) {
				if key := g.key(word); !slices.Contains(s[i][key], word) && len(s[i][key]) < 16 {
					s[i][key] = append(s[i][key], word)
				}
			}
		}
	}
	return s
}

func (g *game) spell(s speller) func(string) string {
	return func(stem string) string {
		for _, source := range s {
			words := source[g.key(stem)]
			if slices.Contains(words, stem) {
				return stem
			}
			if i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, stem) }); i >= 0 {
				return words[i]
			}
		}
		return stem
	}
}

// vocabulary returns the game's verbs and nouns in whole words.
func (g *game) vocabulary() (verbs, nouns wordList) {
	var ownWords, items, rooms []string
	for _, it := range g.items {
		items = append(items, it.text)
		for _, word := range text.Words(it.text) {
			if g.key(word) == g.key(it.word) {
				ownWords = append(ownWords, word)
			}
		}
	}
	for _, r := range g.rooms {
		rooms = append(rooms, r.text)
	}
	texts := g.newSpeller([]string{commonVerbs}, ownWords, []string{commonNouns}, items, rooms, g.messages)
	verbs = g.spellOut(g.verbs, nil, g.spell(slices.Concat(texts[:1], texts[5:])))
	nouns = g.spellOut(g.nouns, compass, g.spell(slices.Concat(texts[1:], texts[:1])))
	return verbs, nouns
}

// Games seldom print their own verbs. Where several start alike, the likelier comes first.
const (
	commonNouns = `inventory game around ground floor`
	commonVerbs = `attack ask answer awaken blow board break breathe bend bite build burn bury buy blast catch carry call cast
		climb close cut chop check clean connect cover crawl cross circle crack destroy dance describe detach dial dig dismount
		dive drink drop drag drive eat empty enter examine exit exhale extinguish feed feel fill find fire fix float fly follow
		free frisk fight get give grab go hang hear help hit hold holler hug hyperventilate ignite inhale insert inspect inventory
		invoke jump kick kill kiss knock leave lift light listen locate lock look load lower make melt mix mount move open pass pay
		peer pick place play plug poke pour press pry pull punch push put pray point quit raise read release remove repair rest reset
		ride ring roll row rub run sail save say score scream scratch search see set shake shoot shout show shut sing sit slay sleep
		slide smash smell smoke sniff spill spin spit spray stab stand start stick stop strike summon swallow swim swing take talk
		taste tell throw tie toss touch trace turn twist type unlock unlight untie unwrap unscrew unbolt use wait wake walk wash
		watch wave wear wet whistle with wind wrap write yell`
)
