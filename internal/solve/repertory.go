package solve

import (
	"slices"
	"strings"

	"adit/commands"
	"adit/world"
	"adit/world/attr"
	"adit/world/verb"
)

// A repertory is what is worth typing in a world: every command that can
// change anything, and one that only lets a turn go by.
type repertory struct {
	typeable []bool                        // by verb
	triggers map[world.ID][]*world.Trigger // of rules that act, by the thing that they name
	words    map[*world.Trigger]wording
	acting   []bool // by rule: a command sets it off, and it can change something
	idle     []world.Action
	junk     []bool // by ID
	twins    []bool // by ID: it looks like some other object
}

func newRepertory(w *world.World, relevant *relevance) *repertory {
	r := &repertory{
		triggers: map[world.ID][]*world.Trigger{}, words: map[*world.Trigger]wording{},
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
				if acts(reaction) || relevant.dice && usesDice(reaction) || relevant.prints && w.Parser != world.TwoWord || relevant.clocked && w.Parser == world.Exact {
					r.triggers[t.Thing.ID] = append(r.triggers[t.Thing.ID], t)
					r.words[t] = newWording(w, t)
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
