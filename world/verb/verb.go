// Package verb names the stock verbs and reads the patterns in which verbs are typed.
package verb

// Verb identifies a verb of one world: a stock verb, or from [Own] upward one
// of the author's.
type Verb int32

// The stock verbs. Those from Sit to Find only reply, unless a rule takes them.
// Those from Exits on are about the game, and take no turn.
// Those from Undo on cannot be switched off, and no rule can act on them.
const (
	Go Verb = iota
	Look
	Examine
	Search
	Read
	Inventory
	Get
	Drop
	Put
	Throw
	Give
	Show
	Ask
	Talk
	Attack
	Open
	Close
	Lock
	Unlock
	SwitchOn
	SwitchOff
	Wear
	TakeOff
	Eat
	Drink
	Push
	Pull
	Turn
	Touch
	Smell
	Listen
	Climb
	Jump
	Use
	Wait

	Sit
	Stand
	Swim
	Sleep
	Wake
	Sing
	Shout
	Pray
	Kiss
	Thank
	Knock
	Taste
	Find

	Exits
	Score
	Help
	About
	Verbose
	Map
	Hint
	Saves
	Script

	Undo
	Save
	Restore
	Restart
	Quit

	Own
)

// IsMeta reports whether v is about the game and not a deed in it.
func (v Verb) IsMeta() bool { return Exits <= v && v < Own }

// IsMinor reports whether v is there only because players try it. It gives way
// to any verb of the world's that has its name or its word, and help leaves it out.
func (v Verb) IsMinor() bool { return Sit <= v && v <= Find || v == About || v == Verbose }

// IsReserved reports whether v is beyond a world's control.
func (v Verb) IsReserved() bool { return Undo <= v && v < Own }

// Need is how close an object must be for a verb to act on it.
type Need uint8

// The needs. A thing that must be held is taken first.
const (
	Unused Need = iota // the verb has no such object
	Seen
	Touched
	Held
)

// Info describes a verb.
type Info struct {
	Name          string
	Thing, Second Need
	Words         bool      // it takes free words, such as a topic
	Patterns      []Pattern // the author's; the stock ones are the parser's
	Off           bool      // the stock patterns cannot be typed
}

// Stock returns a new list of the stock verbs, indexed by Verb.
func Stock() []Info {
	return []Info{
		Go:        {Name: "go", Thing: Seen},
		Look:      {Name: "look"},
		Examine:   {Name: "examine", Thing: Seen},
		Search:    {Name: "search", Thing: Seen},
		Read:      {Name: "read", Thing: Seen},
		Inventory: {Name: "inventory"},
		Get:       {Name: "get", Thing: Touched, Second: Seen},
		Drop:      {Name: "drop", Thing: Touched},
		Put:       {Name: "put", Thing: Held, Second: Touched},
		Throw:     {Name: "throw", Thing: Held, Second: Seen},
		Give:      {Name: "give", Thing: Held, Second: Touched},
		Show:      {Name: "show", Thing: Held, Second: Seen},
		Ask:       {Name: "ask", Thing: Seen, Second: Seen},
		Talk:      {Name: "talk", Thing: Seen, Words: true},
		Attack:    {Name: "attack", Thing: Touched, Second: Held},
		Open:      {Name: "open", Thing: Touched, Second: Held},
		Close:     {Name: "close", Thing: Touched},
		Lock:      {Name: "lock", Thing: Touched, Second: Held},
		Unlock:    {Name: "unlock", Thing: Touched, Second: Held},
		SwitchOn:  {Name: "switch_on", Thing: Touched},
		SwitchOff: {Name: "switch_off", Thing: Touched},
		Wear:      {Name: "wear", Thing: Touched},
		TakeOff:   {Name: "take_off", Thing: Touched},
		Eat:       {Name: "eat", Thing: Touched},
		Drink:     {Name: "drink", Thing: Touched},
		Push:      {Name: "push", Thing: Touched},
		Pull:      {Name: "pull", Thing: Touched},
		Turn:      {Name: "turn", Thing: Touched},
		Touch:     {Name: "touch", Thing: Touched},
		Smell:     {Name: "smell", Thing: Seen},
		Listen:    {Name: "listen", Thing: Seen},
		Climb:     {Name: "climb", Thing: Touched},
		Jump:      {Name: "jump"},
		Use:       {Name: "use", Thing: Touched, Second: Touched},
		Wait:      {Name: "wait"},
		Sit:       {Name: "sit", Thing: Seen},
		Stand:     {Name: "stand", Thing: Seen},
		Swim:      {Name: "swim", Thing: Seen},
		Sleep:     {Name: "sleep"},
		Wake:      {Name: "wake", Thing: Seen},
		Sing:      {Name: "sing", Words: true},
		Shout:     {Name: "shout", Words: true},
		Pray:      {Name: "pray"},
		Kiss:      {Name: "kiss", Thing: Touched},
		Thank:     {Name: "thank", Thing: Seen},
		Knock:     {Name: "knock", Thing: Touched},
		Taste:     {Name: "taste", Thing: Touched},
		Find:      {Name: "find", Thing: Seen},
		Exits:     {Name: "exits"},
		Score:     {Name: "score"},
		Help:      {Name: "help"},
		About:     {Name: "about"},
		Verbose:   {Name: "verbose"},
		Map:       {Name: "map"},
		Hint:      {Name: "hint"},
		Saves:     {Name: "saves"},
		Script:    {Name: "script"},
		Undo:      {Name: "undo"},
		Save:      {Name: "save"},
		Restore:   {Name: "restore"},
		Restart:   {Name: "restart"},
		Quit:      {Name: "quit"},
	}
}
