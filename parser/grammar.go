package parser

import (
	"adit/world"
	"adit/world/verb"
)

// stockGrammar is every way to type each stock verb. The first is the usual
// one, which help shows. Patterns with more fixed words are tried first, and
// otherwise they are tried in this order.
var stockGrammar = [verb.Own][]string{
	verb.Go: {
		"go|walk|run|head|travel|crawl|enter|follow|chase|cross <way>",
		"go|walk|run|head|travel|crawl|return to|toward|towards|after|through|into|in|inside|up|down|along|across|over <way>",
		"go|walk back to <way>", "get|climb|step|jump into|in|inside|through <way>", "go|walk|get|climb|step out <way>",
		"go|walk|get|climb|step out of|through|to|into <way>", "go|walk up|down|in|over to <way>", "exit|leave through|by|via|to <way>",
	},
	verb.Look: {"look|l", "look|l around|about"},
	verb.Examine: {
		"examine|x|inspect|study|check|describe|watch|view|look|l <things>", "look|l|peer at|toward|towards|to|through|over <things>",
		"look|l out of <things>",
	},
	verb.Search:    {"search <thing>", "look|l|peer|search in|inside|into|under|underneath|beneath|behind|on <thing>", "look|l inside of <thing>"},
	verb.Read:      {"read <things>"},
	verb.Inventory: {"inventory|i|inv", "take|check|show inventory|inv"},
	verb.Get: {
		"get|take|grab|carry|hold|pick|fetch|collect|lift <things>", "pick|lift up <things>", "pick|lift <things> up",
		"get|take|grab|remove|pick|lift|fetch <things> from|off|in|inside|on <second>", "get|take|pull|remove <things> out|off|back of|from <second>",
		"pick|take|get up|out <things> from|off|of|in|on <second>", "pick|lift <things> up from|off <second>",
		"get|take|remove <things> from inside|in|on|off <second>", "get|take|pull out <things>", "get|take|pull <things> out",
		"get|take back <things>", "get|take <things> back", "empty <thing>", "empty out <thing>", "empty <thing> out",
	},
	verb.Drop: {
		"drop|discard|leave|release <things>", "put|set|lay|drop|throw down <things>", "put|set|lay|drop|throw <things> down",
		"throw|toss away <things>", "throw|toss <things> away", "drop|leave|put <things> here", "let go of <things>",
	},
	verb.Put: {
		"put|place|insert|set|lay|drop|stow|leave|stuff|hang <things> in|into|inside|on|onto|upon <second>",
		"put|place|set|lay <things> on top of <second>", "put|place|set|lay <things> back|down|away in|into|inside|on|onto <second>",
		"put|place|set|lay back|down|away <things> in|into|inside|on|onto <second>", "put|place <things> inside of <second>",
		"empty <thing> in|into|on|onto <second>",
	},
	verb.Throw: {"throw|toss|hurl <thing> at|to|in|into|down|over <second>", "throw|toss|hurl <thing>"},
	verb.Give: {
		"give|offer|hand|feed|pay <things> to <second>", "give|offer|hand|feed|pay <second> <things>", "give|offer|hand <things> <second>",
		"bribe|pay|feed <second> with <things>", "give|hand <things> back|over to <second>", "give|hand back|over <things> to <second>",
	},
	verb.Show: {"show|present|display <things> to <second>", "show|present|display <second> <things>"},
	verb.Ask: {
		"ask|beg <second> for <things>", "ask|request <things> from|of <second>", "ask|beg for <things>", "ask for <things> from <second>",
		"ask|request <things>", "ask <second> <things>",
	},
	verb.Talk: {
		"ask|tell|question|consult <thing> about <words>", "talk|speak|chat to|with <thing>", "talk|speak|greet <thing>",
		"talk|speak|chat to|with <thing> about <words>", "talk|speak|ask about <words> to|with <thing>",
		"say|answer|tell|whisper <words> to <thing>", "hello|hi <thing>", "whisper|shout|yell to|at <thing>",
	},
	verb.Attack: {
		"attack|hit|fight|kill|strike|punch|kick|stab|slay|break|smash|destroy <thing>",
		"attack|hit|fight|kill|strike|stab|slay|break|smash|destroy <thing> with|using <second>", "fight with <thing>",
	},
	verb.Open:      {"open <things>", "open <thing> with|using <second>", "open up <things>", "open <things> up"},
	verb.Close:     {"close|shut <things>", "close|shut up <things>", "close|shut <things> up"},
	verb.Lock:      {"lock <things>", "lock <thing> with|using <second>", "lock up <things>", "lock <things> up"},
	verb.Unlock:    {"unlock <things>", "unlock <thing> with|using <second>"},
	verb.SwitchOn:  {"turn|switch on <things>", "turn|switch <things> on", "light|activate|ignite <things>"},
	verb.SwitchOff: {"turn|switch|shut off <things>", "turn|switch|shut <things> off", "extinguish|douse|deactivate <things>", "put|blow out <things>", "put|blow <things> out"},
	verb.Wear:      {"wear|don <things>", "put on <things>", "put <things> on", "put <things> back on"},
	verb.TakeOff:   {"take off <things>", "take <things> off", "remove|doff <things>"},
	verb.Eat:       {"eat|swallow|consume|bite|devour <things>", "eat up <things>", "eat <things> up"},
	verb.Drink:     {"drink|sip <thing>", "drink|sip from|up <thing>", "drink <thing> up"},
	verb.Push:      {"push|press|move|shove|shift <thing>", "push|press on <thing>"},
	verb.Pull:      {"pull|tug|drag <thing>", "pull|tug on|at <thing>"},
	verb.Turn:      {"turn|rotate|twist|spin <thing>"},
	verb.Touch:     {"touch|feel|rub|pat|stroke <thing>"},
	verb.Smell:     {"smell|sniff", "smell|sniff <thing>"},
	verb.Listen:    {"listen", "listen to|at <thing>", "hear <thing>"},
	verb.Climb:     {"climb|scale|ascend|descend <thing>", "climb up|down|on|onto|over <thing>", "get on|onto <thing>"},
	verb.Jump:      {"jump|hop"},
	verb.Use:       {"use <thing>", "use <thing> on|with|in <second>"},
	verb.Wait:      {"wait|z"},

	verb.Sit:   {"sit|lie", "sit|lie down", "sit|lie on|in|at <thing>", "sit|lie down on|in|at <thing>"},
	verb.Stand: {"stand", "stand up", "stand on|in <thing>"},
	verb.Swim:  {"swim|dive", "swim|dive in|into|across <thing>"},
	verb.Sleep: {"sleep|nap|rest", "go to sleep"},
	verb.Wake:  {"wake|awake", "wake up", "wake|waken|awaken|rouse <thing>", "wake up <thing>", "wake <thing> up"},
	verb.Sing:  {"sing|hum", "sing|hum <words>"},
	verb.Shout: {"shout|yell|scream|whisper", "shout|yell|scream|whisper <words>"},
	verb.Pray:  {"pray"},
	verb.Kiss:  {"kiss|hug|embrace <thing>"},
	verb.Thank: {"thank|thanks <thing>", "thank you <thing>"},
	verb.Knock: {"knock", "knock on|at <thing>", "knock <thing>"},
	verb.Taste: {"taste|lick <thing>"},
	verb.Find:  {"find|locate|seek <thing>", "look|search for <thing>"},

	verb.Exits:   {"exits|ways"},
	verb.Score:   {"score"},
	verb.Help:    {"help|commands|verbs"},
	verb.About:   {"about|credits|info"},
	verb.Verbose: {"verbose|brief|superbrief"},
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
	case second == "" && (first == "ascend" || first == "upstairs"):
		return "up"
	case second == "" && (first == "descend" || first == "downstairs"):
		return "down"
	case second == "" && (first == "back" || first == "return"):
		return "back"
	case (first == "get" || first == "climb" || first == "step") && len(second) > 1 && world.ParseDirection(second) >= world.Up:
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

func isPreposition(word string) bool {
	return isGrammarWord(word) && word != "of" && word != "and" && word != "all" || word == "behind" || word == "using"
}

// isFiller reports whether a word may stand in a noun phrase without naming anything.
func isFiller(word string) bool {
	switch word {
	case "a", "an", "the", "some", "my", "his", "her", "its", "their", "this", "that", "these", "those", "one", "ones", "any", "of", "please":
		return true
	}
	return false
}

func isAll(word string) bool {
	return word == "all" || word == "everything" || word == "both" || word == "every" || word == "each"
}

func isExcept(word string) bool {
	return word == "except" || word == "but" || word == "excluding" || word == "apart"
}
