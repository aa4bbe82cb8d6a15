package solve

import (
	"slices"
	"strings"

	"adit/world"
	"adit/world/rule"
)

// An Ending is a way for a game to end that is marked neither won nor lost.
type Ending struct {
	Position world.Position
	Text     string // what its rule prints
}

// MissingGoal returns a world's endings to choose a goal from, if none is marked as a win and none has been chosen.
func (o Options) MissingGoal(w *world.World) (endings []Ending) {
	if w.Win != nil || squeeze(o.Goal) != "" {
		return nil
	}
	for _, r := range w.Reactions {
		var texts []string
		ends := false
		for n := range r.Do.Nodes() {
			if n.Invokes(rule.Win) {
				return nil
			}
			if ends = ends || n.Invokes(rule.End); n.Prints() {
				texts = append(texts, constantText(n))
			}
		}
		text := strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
		if ends && (text == "" || !slices.ContainsFunc(endings, func(e Ending) bool { return e.Text == text })) {
			endings = append(endings, Ending{w.RulePosition(r), text})
		}
	}
	return endings
}

// constantText joins the pieces of text that are written out in a call.
func constantText(call *rule.Node) string {
	var pieces []string
	for n := range (&rule.Func{Body: call}).Nodes() {
		if n.Text != "" {
			pieces = append(pieces, n.Text)
		}
	}
	return strings.Join(pieces, " ")
}
