package commands

import (
	"strconv"
	"strings"

	"adit/world"
	"adit/world/attr"
	"adit/world/message"
	"adit/world/text"
)

// output is the reply that is being written.
type output struct {
	out       []byte
	mute      bool
	refusal   []byte // why the action failed; printed once its other output has been taken back
	ending    string // what a rule gave to win, lose or end
	justEnded bool
	view      []byte     // the last description of the location, for auto_look
	sight     []world.ID // scratch
}

// about is what fills a message's placeholders.
type about struct {
	thing, second world.ID
	text          string
	number        int
}

func subjectOf(a world.Action) about { return about{thing: a.Thing, second: a.Second} }

// print adds a line of an author's text, unless there is none.
func (g *Game) print(line string) {
	if line != "" && !g.mute {
		g.out = append(append(g.out, line...), '\n')
	}
}

// say adds a stock message as a line. A world silences one by making it empty.
func (g *Game) say(id message.ID, subject about) { g.out = g.appendLine(g.out, id, subject) }

// report says what an action did, unless it was only a step toward another.
// It returns true, for the verb to return.
func (g *Game) report(id message.ID, subject about) bool {
	if !g.implied {
		g.say(id, subject)
	}
	return true
}

// refuse says why an action cannot happen. It returns false, for the verb to return.
func (g *Game) refuse(id message.ID, subject about) bool {
	g.refusal = g.appendLine(g.refusal[:0], id, subject)
	return false
}

func (g *Game) appendLine(to []byte, id message.ID, subject about) []byte {
	if template := g.world.Message(id); template != "" && !g.mute {
		to = append(g.appendFilled(to, template, &subject), '\n')
	}
	return to
}

func (g *Game) appendFilled(to []byte, template string, subject *about) []byte {
	for {
		open := strings.IndexByte(template, '<')
		if open < 0 {
			return append(to, template...)
		}
		to, template = append(to, template[:open]...), template[open:]
		name := template[:strings.IndexByte(template, '>')+1]
		switch name {
		case "<thing>", "<Thing>":
			to = g.appendThe(to, subject.thing, name[1] == 'T')
		case "<second>", "<Second>":
			to = g.appendThe(to, subject.second, name[1] == 'S')
		case "<description>":
			to = append(to, g.state.Description(subject.thing)...)
		case "<is>":
			to = append(to, g.is(subject.thing)...)
		case "<text>":
			to = append(to, subject.text...)
		case "<number>":
			to = strconv.AppendInt(to, int64(subject.number), 10)
			if subject.number == 1 && strings.HasPrefix(template, "<number> turns") {
				to, name = append(to, " turn"...), "<number> turns"
			}
		default:
			to, name = append(to, '<'), "<"
		}
		template = template[len(name):]
	}
}

func (g *Game) appendThe(to []byte, id world.ID, capital bool) []byte {
	article, rest := world.Definite(g.state.Description(id))
	switch {
	case capital && article != "":
		article = "The "
	case capital:
		rest = text.Capitalize(rest)
	}
	return append(append(to, article...), rest...)
}

func (g *Game) is(id world.ID) string {
	if g.state.Is(id, attr.Plural) {
		return "are"
	}
	return "is"
}

// endLine finishes a line that a rule's write has left open.
func (g *Game) endLine() {
	if n := len(g.out); n > 0 && g.out[n-1] != '\n' {
		g.out = append(g.out, '\n')
	}
}
