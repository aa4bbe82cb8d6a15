package solve

import (
	"slices"
	"strconv"
	"strings"

	"adit/commands"
	"adit/parser"
	"adit/world"
	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
	"adit/world/verb"
)

// A repertory is what is worth typing in a world: every command that can
// change anything, and one that only lets a turn go by.
type repertory struct {
	typeable []bool                        // by verb
	triggers map[world.ID][]*world.Trigger // of rules that act, by the thing that they name
	words    map[*world.Trigger][]world.Action
	acting   []bool // by rule: a command sets it off, and it can change something
	idle     []world.Action
	junk     []bool // by ID
	twins    []bool // by ID: it looks like some other object
}

// nonsense stands for every word that a world does not know.
const nonsense = "something"

func newRepertory(w *world.World, relevant *relevance) *repertory {
	r := &repertory{
		triggers: map[world.ID][]*world.Trigger{}, words: map[*world.Trigger][]world.Action{},
		junk: make([]bool, w.Len()+1), twins: make([]bool, w.Len()+1),
	}
	game := commands.New(w, commands.Options{})
	for v, info := range w.Verbs {
		typeable := len(info.Patterns) > 0 || verb.Verb(v) < verb.Undo && !info.Off
		if w.Parser == world.TwoWord && verb.Verb(v) != verb.Go { // some of its words are Adit's
			_, typeable = game.Phrase(world.Action{Verb: verb.Verb(v)})
		}
		r.typeable = append(r.typeable, typeable)
	}
	ruled := make([]bool, len(w.Verbs))
	for _, reaction := range w.Reactions {
		r.acting = append(r.acting, acts(reaction) && reaction.Triggers[0].Event <= world.After)
		for _, t := range reaction.Triggers {
			if t.Event <= world.After && r.typeable[t.Verb] {
				ruled[t.Verb] = ruled[t.Verb] || w.Parser != world.TwoWord || t.Word == ""
				// One that only prints still takes a turn, and may be the only way to.
				if acts(reaction) || relevant.prints && w.Parser != world.TwoWord || relevant.clocked && w.Parser == world.Exact {
					r.triggers[t.Thing.ID] = append(r.triggers[t.Thing.ID], t)
					r.words[t] = wordsFor(w, t)
				}
			}
		}
	}
	if relevant.clocked || relevant.dice {
		r.chooseIdle(w, ruled)
	}
	first := map[string]world.ID{}
	for id := range w.All() {
		r.junk[id] = relevant.isJunk(w, id)
		if name := strings.ToLower(w.Column(attr.Description).Texts[id]); first[name] == world.Nowhere {
			first[name] = id
		} else if w.Parser != world.TwoWord && !w.Traits(id).Exit {
			r.twins[id], r.twins[first[name]] = true, true
		}
	}
	return r
}

// chooseIdle finds a command that takes a turn and sets off no rule. If there is none, all that might are kept.
func (r *repertory) chooseIdle(w *world.World, ruled []bool) {
	candidates := []verb.Verb{verb.Wait, verb.Inventory, verb.Look, verb.Jump, verb.Listen, verb.Smell}
	if w.Parser == world.TwoWord {
		candidates = nil
	}
	for v := verb.Own; int(v) < len(w.Verbs); v++ {
		if name := w.Verbs[v].Name; name == "wait" || name == "look" {
			candidates = slices.Insert(candidates, 0, v)
		} else if w.Parser == world.TwoWord || w.Verbs[v].Thing == verb.Unused && ruled[v] {
			candidates = append(candidates, v)
		}
	}
	for _, v := range candidates {
		if r.typeable[v] && !ruled[v] && (v < verb.Own || w.Parser == world.TwoWord) {
			r.idle = []world.Action{{Verb: v}}
			return
		}
		if r.typeable[v] {
			r.idle = append(r.idle, world.Action{Verb: v})
		}
	}
}

// wordsFor returns the words worth giving to a trigger: its own, or else all that its code mentions and one that it does not.
func wordsFor(w *world.World, t *world.Trigger) []world.Action {
	switch {
	case t.Word != "":
		return []world.Action{{Word: t.Word, Typed: t.Word}}
	case !w.Verbs[t.Verb].Words && w.Parser != world.TwoWord:
		return []world.Action{{}}
	}
	words := []world.Action{{}, {Word: w.Word(nonsense), Typed: nonsense}}
	if t.Verb == verb.Go { // going needs a noun that the game knows
		words = append(words, world.Action{Word: w.SomeWord(), Typed: w.SomeWord()})
	}
	var nodes []*rule.Node
	for _, code := range []*rule.Code{t.When, t.Do} {
		if code != nil {
			nodes = slices.AppendSeq(nodes, code.Nodes())
		}
	}
	for _, n := range nodes {
		if n.Op != rule.Equal && n.Op != rule.In {
			continue
		}
		for _, c := range append(slices.Clone(n.Args[1].Args), n.Args[1]) {
			if typed := c.Text; c.Op == rule.Const && typed != "" {
				words = append(words, world.Action{Word: w.Word(typed), Typed: typed})
			} else if c.Op == rule.Const && c.Type == flat.Number && n.Args[0].Op == rule.Parse {
				words = append(words, world.Action{Word: w.Word(strconv.Itoa(c.Value)), Typed: strconv.Itoa(c.Value)})
			}
		}
	}
	return words
}

// actions appends all that is worth typing in the present state.
func (s *space) actions(all []world.Action) []world.Action {
	start := len(all)
	add := func(a world.Action) {
		if a, ok := s.typeable(a); ok && (len(all) == start || all[len(all)-1] != a) {
			all = append(all, a)
		}
	}
	for passage := range s.state.Passages(s.state.Here()) {
		add(s.walking(passage))
	}
	if s.world.Parser == world.TwoWord {
		s.taggedActions(add)
	} else {
		s.scope = append(s.state.Scope(s.scope[:0]), s.state.Here())
		for _, id := range s.scope {
			s.stockActions(id, add)
			s.ruleActions(s.repertory.triggers[id], add)
		}
	}
	s.ruleActions(s.repertory.triggers[world.Nowhere], add)
	for _, a := range s.repertory.idle {
		add(a)
	}
	return all
}

// typeable completes an action as the parser would, and reports whether a player could type it now.
func (s *space) typeable(a world.Action) (world.Action, bool) {
	w := s.world
	switch d := world.ParseDirection(a.Word); {
	case !s.repertory.typeable[a.Verb]:
		return a, false
	case a.Verb == verb.Go && d != 0 && a.Word == d.String():
		if a.Typed = ""; a.Thing == world.Nowhere || w.Traits(a.Thing).Exit {
			a.Thing = s.state.WayToward(d)
		}
		return a, true
	case w.Parser == world.TwoWord:
		if a.Verb == verb.Go && a.Word == "" && len(w.Tags(a.Thing)) > 0 {
			a.Word = w.Tags(a.Thing)[0][0]
		}
		if a.Thing = parser.Tagged(s.state, a.Verb, a.Word); a.Word != "" {
			a.Typed = a.Word
		}
		return a, true
	case s.repertory.twins[a.Thing] || s.repertory.twins[a.Second] || a.Verb >= verb.Own && w.Verbs[a.Verb].Thing != verb.Unused && a.Thing == world.Nowhere,
		a.Typed != "" && a.Word == "", a.Thing != world.Nowhere && a.Second == world.Nowhere && w.Verbs[a.Verb].Second != verb.Unused && (a.Verb >= verb.Own || w.Verbs[a.Verb].Thing == verb.Held),
		w.Verbs[a.Verb].Words && a.Typed == "" && a.Verb != verb.Talk:
		_, ok := s.game.Phrase(a) // slow, so only where there is doubt
		return a, ok
	}
	inSight := func(id world.ID) bool { return id == world.Nowhere || s.state.Distance(id).CanSee() }
	return a, a.Verb == verb.Go && s.world.Kind(a.Thing) == world.Passage || inSight(a.Thing) && inSight(a.Second)
}

func (s *space) taggedActions(add func(world.Action)) {
	for v, holder := range [...]world.ID{verb.Get: s.state.Here(), verb.Drop: s.world.Player} {
		for id := range s.state.Contents(holder) {
			if s.world.Kind(id) == world.Item {
				for _, tag := range s.world.Tags(id) {
					add(world.Action{Verb: verb.Verb(v), Word: tag[0]})
				}
			}
		}
	}
}

func (s *space) stockActions(id world.ID, add func(world.Action)) {
	w, state, traits := s.world, s.state, s.world.Traits(id)
	if s.repertory.junk[id] || id == w.Player {
		return
	}
	do := func(possible bool, verbs ...verb.Verb) {
		for _, v := range verbs {
			if possible {
				add(world.Action{Verb: v, Thing: id})
			}
		}
	}
	portable := traits.Kind == world.Item && !state.Is(id, attr.Fixed) && !state.Is(id, attr.Scenery)
	holder := state.Location(id)
	do(portable && holder != w.Player, verb.Get)
	do(portable && holder != w.Player && holder != state.Here(), verb.Ask)
	do(portable && state.Inside(id, w.Player), verb.Drop, verb.Throw)
	do(traits.Openable, verb.Open, verb.Close, verb.Lock, verb.Unlock)
	do(traits.Switchable, verb.SwitchOn, verb.SwitchOff)
	do(state.Is(id, attr.Wearable), verb.Wear, verb.TakeOff)
	do(state.Is(id, attr.Edible), verb.Eat)
	do(state.Is(id, attr.Drinkable), verb.Drink)
	do(traits.Mortal, verb.Attack)
	for _, other := range s.scope {
		switch kind := w.Kind(other); {
		case other == id || other == w.Player:
		case portable && kind == world.Person:
			add(world.Action{Verb: verb.Give, Thing: id, Second: other})
		case portable && (w.Traits(other).Container || state.Is(other, attr.Surface)):
			add(world.Action{Verb: verb.Put, Thing: id, Second: other})
		}
		if traits.Mortal && state.Location(other) == w.Player && s.relevance.named[id] {
			add(world.Action{Verb: verb.Attack, Thing: id, Second: other}) // a gentler blow than the best
		}
	}
}

// ruleActions adds the actions that would set off some triggers.
func (s *space) ruleActions(triggers []*world.Trigger, add func(world.Action)) {
	for _, t := range triggers {
		if !t.Place.Picks(s.state.Here()) {
			continue
		}
		info := &s.world.Verbs[t.Verb]
		for _, thing := range s.candidates(t.Thing, info.Thing, t.Verb == verb.Go && t.Word != "") {
			for _, second := range s.candidates(t.Second, info.Second, false) {
				for _, a := range s.repertory.words[t] {
					if a.Verb, a.Thing, a.Second = t.Verb, thing, second; thing != world.Nowhere || second == world.Nowhere {
						add(a)
					}
				}
			}
		}
	}
}

var noObject = []world.ID{world.Nowhere}

func (s *space) candidates(selector world.Selector, need verb.Need, byWord bool) []world.ID {
	switch {
	case need == verb.Unused || byWord || s.world.Parser == world.TwoWord:
		return noObject
	case selector.ID != world.Nowhere:
		return []world.ID{selector.ID}
	}
	return slices.DeleteFunc(append(slices.Clone(s.scope), world.Nowhere), func(id world.ID) bool { return !selector.Picks(id) })
}

// walking is the action of taking a passage.
func (s *space) walking(passage world.ID) world.Action {
	return world.Action{Verb: verb.Go, Thing: passage, Word: s.world.Traits(passage).Directions.First().String()}
}

func (s *space) destination(passage world.ID) world.ID {
	return s.state.Object(passage, attr.Destination)
}
