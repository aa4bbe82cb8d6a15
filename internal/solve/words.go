package solve

import (
	"slices"
	"strconv"

	"adit/world"
	"adit/world/flat"
	"adit/world/rule"
	"adit/world/verb"
)

// nonsense stands for every word that a world does not know.
const nonsense = "something"

// A wording is the words worth giving to a trigger: its own, or else all that its code compares with and one that it does not.
type wording struct {
	fixed   []world.Action
	secrets []*rule.Node // variables and attributes, such as a combination
}

func newWording(w *world.World, t *world.Trigger) (words wording) {
	switch {
	case t.Word != "":
		return wording{fixed: []world.Action{{Word: t.Word, Typed: t.Word}}}
	case !w.Verbs[t.Verb].Words && w.Parser != world.TwoWord:
		return wording{fixed: []world.Action{{}}}
	}
	words.fixed = []world.Action{{}, saying(w, nonsense)}
	if t.Verb == verb.Go { // going needs a noun that the game knows
		words.fixed = append(words.fixed, saying(w, w.SomeWord()))
	}
	for _, code := range []*rule.Code{t.When, t.Do} {
		if code == nil {
			continue
		}
		for n := range code.Nodes() {
			if n.Op == rule.Equal || n.Op == rule.In {
				words.addCompared(w, n.Args[0], n.Args[1])
				words.addCompared(w, n.Args[1], n.Args[0])
			}
		}
	}
	return words
}

// addCompared adds what one side of a comparison holds, if the other could be what the player typed.
func (words *wording) addCompared(w *world.World, typed, other *rule.Node) {
	if typed.Op != rule.Parse && typed.Op != rule.Local && (!typed.Invokes(rule.Typed) && typed.Builtin != rule.Word) {
		return
	}
	for n := range (&rule.Func{Body: other}).Nodes() {
		switch {
		case n.Op == rule.Const && n.Text != "":
			words.fixed = append(words.fixed, saying(w, n.Text))
		case n.Op == rule.Const && n.Type == flat.Number:
			words.fixed = append(words.fixed, saying(w, strconv.Itoa(n.Value)))
		case n.Op == rule.Get && n.Args[0].Op == rule.Const && (n.Type == flat.Number || n.Type == flat.Text):
			words.secrets = append(words.secrets, n)
		}
	}
}

func saying(w *world.World, typed string) world.Action {
	return world.Action{Word: w.Word(typed), Typed: typed}
}

// wordsFor returns the words worth giving to a trigger in the present state.
func (s *space) wordsFor(t *world.Trigger) []world.Action {
	words := s.repertory.words[t]
	all := slices.Clip(words.fixed)
	for _, secret := range words.secrets {
		all = append(all, saying(s.world, s.state.Written(secret.Column, world.ID(secret.Args[0].Value))))
	}
	return all
}
