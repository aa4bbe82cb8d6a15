package parser

import "adit/world/verb"

// stockGrammar is every way to type each stock verb. The first is the usual
// one, which help shows. Patterns with more fixed words are tried first, and
// otherwise they are tried in this order.
var stockGrammar = [verb.Own][]string{
	verb.Go: {
		"go|walk|run|head|travel|crawl|enter|follow|cross <way>",
		"go|walk|run|head|travel|crawl|return to|toward|towards|through|into|in|inside|up|down|along|across|over <way>",
		"go|walk back to <way>", "get|climb|step|jump into|in|through <way>",
	},
	verb.Look: {"look|l", "look|l around|about"},
	verb.Examine: {
		"examine|x|inspect|study|check|describe|watch|look|l <things>", "look|l|peer at|toward|towards|to|through <things>",
	},
	verb.Search:    {"search <thing>", "look|l|peer in|inside|into|under|behind|on <thing>"},
	verb.Read:      {"read <things>"},
	verb.Inventory: {"inventory|i|inv", "take|check inventory"},
	verb.Get: {
		"get|take|grab|carry|hold|pick|fetch|collect|lift <things>", "pick|lift up <things>", "pick|lift <things> up",
		"get|take|grab|remove|pick|fetch <things> from|off|in|on <second>", "get|take|pull <things> out|off of|from <second>",
		"pick up <things> from <second>", "get|take|pull out <things>", "get|take|pull <things> out",
	},
	verb.Drop: {"drop|discard|leave|release <things>", "put|set|lay|drop down <things>", "put|set|lay|drop <things> down"},
	verb.Put: {
		"put|place|insert|set|lay|drop|stow <things> in|into|inside|on|onto|upon <second>",
		"put|place|set|lay <things> on top of <second>", "put|place <things> back in|into|on <second>",
	},
	verb.Throw: {"throw|toss|hurl <thing> at|to|in|into|down|over <second>", "throw|toss|hurl <thing>"},
	verb.Give: {
		"give|offer|hand|feed|pay <things> to <second>", "give|offer|hand|feed|pay <second> <things>", "give|offer|hand <things> <second>",
		"bribe|pay|feed <second> with <things>",
	},
	verb.Show: {"show|present <thing> to <second>", "show|present <second> <thing>"},
	verb.Ask: {
		"ask|beg <second> for <things>", "ask|request <things> from|of <second>", "ask|beg for <things>", "ask for <things> from <second>",
		"ask|request <things>", "ask <second> <things>",
	},
	verb.Talk: {
		"ask|tell|question|consult <thing> about <words>", "talk|speak|chat to|with <thing>", "talk|speak|greet <thing>",
		"talk|speak|chat to|with <thing> about <words>", "talk|speak|ask about <words> to|with <thing>",
		"say|answer|tell <words> to <thing>", "hello|hi <thing>",
	},
	verb.Attack: {
		"attack|hit|fight|kill|strike|punch|kick|stab|break|smash <thing>", "attack|hit|fight|kill|strike|stab|break|smash <thing> with|using <second>",
	},
	verb.Open:      {"open <things>", "open <thing> with|using <second>", "open up <things>"},
	verb.Close:     {"close|shut <things>"},
	verb.Lock:      {"lock <thing>", "lock <thing> with|using <second>"},
	verb.Unlock:    {"unlock <thing>", "unlock <thing> with|using <second>"},
	verb.SwitchOn:  {"turn|switch on <things>", "turn|switch <things> on", "light|activate|ignite <things>"},
	verb.SwitchOff: {"turn|switch off <things>", "turn|switch <things> off", "extinguish|douse|deactivate <things>", "put|blow out <things>", "put|blow <things> out"},
	verb.Wear:      {"wear|don <things>", "put on <things>", "put <things> on"},
	verb.TakeOff:   {"take off <things>", "take <things> off", "remove|doff <things>"},
	verb.Eat:       {"eat|swallow|consume|bite <things>"},
	verb.Drink:     {"drink|sip <thing>", "drink from <thing>"},
	verb.Push:      {"push|press|move|shove|shift <thing>"},
	verb.Pull:      {"pull|tug|drag <thing>"},
	verb.Turn:      {"turn|rotate|twist|spin <thing>"},
	verb.Touch:     {"touch|feel|rub|pat|stroke <thing>"},
	verb.Smell:     {"smell|sniff", "smell|sniff <thing>"},
	verb.Listen:    {"listen", "listen to|at <thing>", "hear <thing>"},
	verb.Climb:     {"climb|scale <thing>", "climb up|down|on|onto|over <thing>"},
	verb.Jump:      {"jump|hop"},
	verb.Use:       {"use <thing>", "use <thing> on|with|in <second>"},
	verb.Wait:      {"wait|z"},

	verb.Exits:   {"exits|ways"},
	verb.Score:   {"score"},
	verb.Help:    {"help|commands|verbs"},
	verb.Map:     {"map"},
	verb.Hint:    {"hint|hints"},
	verb.Saves:   {"saves"},
	verb.Script:  {"script|transcript", "script|transcript <name>"},
	verb.Undo:    {"undo"},
	verb.Save:    {"save", "save <name>"},
	verb.Restore: {"restore|load", "restore|load <name>"},
	verb.Restart: {"restart"},
	verb.Quit:    {"quit|q"},
}

// shorthand returns the way that a command of one or two words means to go, or "".
func shorthand(first, second string) string {
	switch {
	case second == "" && (first == "exit" || first == "leave"):
		return "out"
	case second == "" && (first == "back" || first == "return"):
		return "back"
	case (second == "out" || second == "in" || second == "up" || second == "down") && (first == "get" || first == "climb"):
		return second
	}
	return ""
}

// isGrammarWord reports whether a word may give a sentence its shape, unless it is part of a name.
func isGrammarWord(word string) bool {
	switch word {
	case "and", "then", "all", "except", "but", "in", "into", "inside", "on", "onto", "to", "with", "from",
		"at", "about", "for", "up", "down", "off", "out", "under", "of":
		return true
	}
	return false
}

// isFiller reports whether a word may stand in a noun phrase without naming anything.
func isFiller(word string) bool {
	switch word {
	case "a", "an", "the", "some", "my", "this", "that", "these", "those", "one", "ones", "any", "of", "please":
		return true
	}
	return false
}

func isAll(word string) bool {
	return word == "all" || word == "everything" || word == "both" || word == "every" || word == "each"
}

func isExcept(word string) bool { return word == "except" || word == "but" }
