package world

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"adit/world/text"
	"adit/world/verb"
)

func (b *builder) declareVerbs() {
	b.Verbs, b.verbs = verb.Stock(), map[string]int{}
	for v, info := range b.Verbs {
		b.verbs[info.Name] = v
	}
	for i, name := range b.table.Off {
		switch v, known := b.verbs[name]; {
		case name == "all":
			for v := range verb.Undo {
				b.Verbs[v].Off = true
			}
		case !known:
			b.fail(at("off", strconv.Itoa(i)), "unknown stock verb %q; %s", name, b.mend(name, maps.Keys(b.verbs), "the manual lists them all"))
		case verb.Verb(v).IsReserved():
			b.fail(at("off", strconv.Itoa(i)), "%s cannot be switched off", name)
		default:
			b.Verbs[v].Off = true
		}
	}
	for _, p := range b.table.Verbs {
		if len(p.Patterns) == 0 || len(strings.Fields(p.Name)) != 1 {
			b.failKey(at("verbs", p.Name), "a verb has a name of one word and at least one pattern, as in ring: [ring <thing>]")
		}
		info := b.verbNamed(p.Name)
		for i, written := range p.Patterns {
			b.addPattern(info, written, at("verbs", p.Name, strconv.Itoa(i)))
		}
	}
	b.actions = make([]ruleSet, len(b.Verbs))
}

// verbNamed returns the stock verb that patterns of this name add to, or else a new verb.
func (b *builder) verbNamed(name string) *verb.Info {
	i, known := b.verbs[name]
	v := verb.Verb(i)
	// The two-word parser knows no other stock verb that has an object.
	shadows := b.Parser == TwoWord && v != verb.Go && v != verb.Get && v != verb.Drop
	if known && v.IsMinor() {
		b.Verbs[v].Off = true
	}
	if !known || v < verb.Own && (b.Verbs[v].Off || shadows) || v == verb.Hint {
		i, b.verbs[name] = len(b.Verbs), len(b.Verbs)
		b.Verbs = append(b.Verbs, verb.Info{Name: oneLine(name)})
	}
	return &b.Verbs[i]
}

func (b *builder) addPattern(info *verb.Info, written string, path []string) {
	if b.Parser == TwoWord {
		if len(strings.Fields(written)) != 1 {
			b.fail(path, "with the two-word parser a verb's patterns are single words")
		}
		info.Patterns = append(info.Patterns, verb.Pattern{{Words: []string{text.Fold(oneLine(written))}}})
		return
	}
	p, err := verb.ParsePattern(written)
	switch {
	case err != nil:
		b.fail(path, "%v", err)
	case p.Has(verb.Way, verb.Name):
		b.fail(path, "the slots are <thing>, <things>, <second> and <words>")
	case b.verbs[info.Name] < int(verb.Own) && info.Thing != verb.Unused && !p.Has(verb.Thing, verb.Things):
		b.fail(path, "the stock verb %s needs a <thing>; give this pattern a verb of its own, or list %[1]s under off", info.Name)
	}
	for i, part := range p {
		switch part.Slot {
		case verb.Thing, verb.Things:
			if info.Thing = cmp.Or(part.Need, info.Thing, verb.Touched); b.verbs[info.Name] == int(verb.Go) {
				p[i].Slot = verb.Way
			}
		case verb.Second:
			info.Second = cmp.Or(part.Need, info.Second, verb.Touched)
		case verb.Words:
			info.Words = true
		default:
		}
	}
	info.Patterns = append(info.Patterns, p)
}

func (b *builder) declareWords() {
	b.words = map[string]string{}
	for _, word := range slices.Sorted(maps.Keys(b.table.Words)) {
		for _, synonym := range append([]string{word}, b.table.Words[word]...) {
			if earlier := b.Word(synonym); earlier != "" && earlier != text.Fold(word) {
				b.failKey(at("words", word), "%q cannot be told from a word for %q; delete one", synonym, earlier)
			}
			b.words[b.WordKey(synonym)] = text.Fold(oneLine(word))
		}
	}
	for id := range b.All() {
		r := &b.rows[id]
		if topics := b.objects[id].Topics; len(topics) > 0 {
			r.Topics = make(map[string]string, len(topics))
			for _, topic := range slices.Sorted(maps.Keys(topics)) { // two may be synonyms
				r.Topics[b.learn(topic)] = prose(topics[topic])
			}
		}
		if b.Parser == TwoWord {
			for _, tag := range r.names.Tags {
				tag[0] = b.learn(tag[0])
			}
		}
	}
	if b.Parser == TwoWord {
		for _, d := range []Direction{North, South, East, West, Up, Down} {
			b.learn(d.String())
		}
	}
}

// learn returns the word that text means, and makes it a word if it means none.
func (b *builder) learn(written string) string {
	key := b.WordKey(written)
	if b.words[key] == "" {
		b.words[key] = text.Fold(oneLine(written))
	}
	return b.words[key]
}
