package commands

import (
	"strings"

	"adit/parser"
	"adit/world/message"
	"adit/world/text"
)

var complaints = [...]message.ID{
	parser.Blank: message.Blank, parser.TooLong: message.TooLong,
	parser.UnknownVerb: message.UnknownVerb, parser.UnknownWord: message.UnknownWord, parser.BadSentence: message.NotUnderstood,
	parser.NotHere: message.NotHere, parser.TooFar: message.TooFar,
	parser.UnknownPlace: message.UnknownPlace, parser.NoWayThere: message.CantGoThere,
	parser.NoReferent: message.NoReferent, parser.TooMany: message.OneAtATime,
	parser.NothingForAll: message.NothingForAll, parser.TooFew: message.NotThatMany,
	parser.NothingToRepeat: message.NothingToRepeat, parser.NothingToCorrect: message.NothingToCorrect, parser.Order: message.NoOrders,
	parser.Shut: message.IsClosed, parser.Absent: message.Absent, parser.Dark: message.TooDark, parser.NothingToEmpty: message.NothingToEmpty,
}

func (g *Game) complain(e *parser.Error) {
	subject := about{thing: e.Thing, text: text.Plain(e.Text), number: parser.MaxLine}
	if e.Reason == parser.NothingForAll {
		subject.text = strings.ReplaceAll(subject.text, "_", " ")
	}
	g.say(complaints[e.Reason], subject)
	if e.Suggestion != "" {
		g.say(message.Suggestion, about{text: e.Suggestion})
	}
}

// mostChoices is how many objects a question lists before it trails off.
const mostChoices = 12

func (g *Game) ask(q *parser.Question) {
	if q.Want != parser.Which {
		g.say([...]message.ID{parser.What: message.What, parser.Whom: message.Whom, parser.Where: message.Where}[q.Want], about{text: text.Plain(q.Text)})
		return
	}
	var choices []string
	for _, id := range q.Choices[:min(len(q.Choices), mostChoices)] {
		choices = append(choices, g.state.The(id))
	}
	if len(q.Choices) > mostChoices {
		choices = append(choices, "...")
	}
	g.say(message.Which, about{text: text.List(choices, "or")})
}
