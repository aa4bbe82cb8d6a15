package parser

import (
	"slices"
	"strings"

	"adit/world"
	"adit/world/attr"
	"adit/world/text"
	"adit/world/verb"
)

// direction returns the direction that words name, as in "the north" or "north east", or 0.
func direction(words []text.Token) world.Direction {
	if len(words) > 1 && words[0].Word == "the" {
		words = words[1:]
	}
	switch len(words) {
	case 1:
		return world.ParseDirection(words[0].Word)
	case 2:
		if first := words[0].Word; first == "north" || first == "south" {
			return world.ParseDirection(first + words[1].Word)
		}
	}
	return 0
}

// looseDirection reads the words such as "upstairs" and "northward", which a place's name may also have.
func looseDirection(word string) world.Direction {
	for _, ending := range [...]string{"stairs", "wards", "ward"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) > 1 {
			return world.ParseDirection(stem)
		}
	}
	return 0
}

func (p *Parser) toward(d world.Direction) Command {
	return Command{Action: world.Action{Verb: verb.Go, Thing: p.state.WayToward(d), Word: d.String()}}
}

func mayImplyGo(first string) bool {
	return world.ParseDirection(first) != 0 || shorthand(first, "") != "" || shorthand(first, "out") != "" || first == "enter" || first == "go" || first == "the"
}

// impliedGo understands the commands that go somewhere without saying "go".
func (p *Parser) impliedGo() (c Command, implied bool, err error) {
	switch {
	case p.world.Verbs[verb.Go].Off:
		return c, false, nil
	case p.leavesHere():
		return p.toward(world.Out), true, nil
	case len(p.words) > 2:
		return c, false, nil
	}
	first, second := p.words[0].Word, ""
	if len(p.words) == 2 {
		second = p.words[1].Word
	}
	switch way := shorthand(first, second); {
	case way == "back":
		c, err = p.goBack()
		return c, true, err
	case way != "":
		return p.toward(world.ParseDirection(way)), true, nil
	case first == "enter" && second == "" && p.state.WayToward(world.In) != world.Nowhere:
		return p.toward(world.In), true, nil
	}
	if d := direction(p.words); d != 0 {
		return p.toward(d), true, nil
	}
	return c, false, nil
}

// namedWay returns the passage that the command is just a tag of, as in "slide" or "slide down"; or Nowhere.
func (p *Parser) namedWay() world.ID {
	if p.world.Verbs[verb.Go].Off {
		return world.Nowhere
	}
	for _, id := range p.inScope() {
		onward := len(p.words) == 1 || p.world.Traits(id).Directions.Has(direction(p.words[1:]))
		if p.world.Kind(id) == world.Passage && onward && p.rate(p.words[:1], id) >= lastWord {
			return id
		}
	}
	return world.Nowhere
}

// leavesHere reports whether the command is "leave the barn" or "get out of the barn", said in the barn.
func (p *Parser) leavesHere() bool {
	first, place := p.words[0].Word, p.words[1:]
	switch {
	case len(place) > 2 && place[0].Word == "out" && place[1].Word == "of" && (first == "go" || shorthand(first, "out") != ""):
		place = place[2:]
	case len(place) == 0 || first != "leave" && first != "exit":
		return false
	}
	found := p.named(place, p.inScope())
	return len(found) == 1 && found[0] == p.state.Here() || len(found) == 0 && isPlaceWord(place[len(place)-1].Word)
}

func (p *Parser) goBack() (Command, error) {
	if p.cameFrom == world.Nowhere {
		return Command{}, &Error{Reason: NoReferent, Text: "back"}
	}
	return Command{Action: world.Action{Verb: verb.Go, Thing: p.cameFrom}}, nil
}

// way understands what follows "go". Its Thing may be anything that the words
// name; the verb decides what comes of that.
func (p *Parser) way(s span) (Command, error) {
	words := p.wordsOf(s)
	d := direction(words)
	if d != 0 {
		if c := p.toward(d); c.Thing != world.Nowhere {
			return c, nil
		}
	}
	candidates, _ := p.pinned(s, p.waysNamed(words, d == 0))
	var id world.ID
	var err error
	switch {
	case len(candidates) > 0:
		id, err = p.choose(s, candidates, func(id world.ID) int { return rank(!p.state.Is(p.state.Barrier(id), attr.Locked)) })
	case d != 0:
		return p.toward(d), nil
	case len(words) == 1 && words[0].Word == "back":
		return p.goBack()
	case len(words) == 1 && looseDirection(words[0].Word) != 0:
		return p.toward(looseDirection(words[0].Word)), nil
	default:
		id, err = p.single(s, role{verb: verb.Go})
		if c, ok := pursuit(err); ok {
			return c, nil
		}
		if err != nil && asQuestion(err) == nil {
			err = p.unknownPlace(s, err)
		}
	}
	return Command{Action: world.Action{Verb: verb.Go, Thing: id}}, err
}

// waysNamed returns the passages, doors and locations that words name best.
func (p *Parser) waysNamed(words []text.Token, orFurther bool) []world.ID {
	found, best, sketch := p.found[:0], 0, sketchOf(words)
	consider := func(id world.ID, nearness int) {
		if !p.state.Names(id).MayHave(sketch) {
			return
		}
		q := p.rate(words, id)
		score := rank(q >= lastWord, q >= description, q == tag)<<2 + nearness
		switch {
		case q == noMatch || score < best || !orFurther && (q < lastWord || nearness < 3):
		case score > best:
			found, best = append(found[:0], id), score
		case !slices.Contains(found, id):
			found = append(found, id)
		}
	}
	for passage := range p.state.Passages(p.state.Here()) {
		consider(passage, 3)
		consider(p.state.Barrier(passage), 3)
		consider(p.state.Object(passage, attr.Destination), 2)
	}
	consider(p.state.Here(), 1)
	if best < rank(true, false, false)<<2 && orFurther && p.couldBePlace(words) {
		for place := range p.state.Explore(func(world.ID) bool { return true }) {
			if !p.state.Knows(place) {
				continue
			}
			if consider(place, 0); best >= rank(true, true, false)<<2 {
				break
			}
		}
	}
	p.found = found
	return found
}

// couldBePlace reports whether each word is in the name of some location.
func (p *Parser) couldBePlace(words []text.Token) bool {
	return !slices.ContainsFunc(words, func(t text.Token) bool {
		_, ofLocation := p.world.Noun(t.Word)
		return !ofLocation && !isFiller(t.Word) && t.Word != text.Stop
	})
}

// lookToward understands looking in a direction or at the next location, as looking at the way there.
func (p *Parser) lookToward(c *Command, s span) bool {
	words := p.wordsOf(s)
	if d := direction(words); d != 0 {
		c.Thing, c.Word = p.state.WayToward(d), d.String()
		return c.Thing != world.Nowhere || len(p.named(words, p.inScope())) == 0
	}
	if !p.couldBePlace(words) || len(p.named(words, p.inScope())) > 0 || !p.state.Lit() {
		return false
	}
	for passage := range p.state.Passages(p.state.Here()) {
		if p.rate(words, p.state.Object(passage, attr.Destination)) > noMatch {
			c.Thing = passage
			return true
		}
	}
	return false
}
