package rule

import "adit/world/flat"

// Power is how much a piece of code may do.
type Power uint8

// The powers, each including those before it.
const (
	Reads   Power = iota // may be run any number of times without a trace
	Command              // may also know the command and roll the dice
	Writes               // may change the game and print
)

// Builtin is a function or a value that the [Host] provides.
type Builtin uint8

// The builtins. Those up to Typed are values: the parts of the present command.
const (
	Thing Builtin = iota
	Second
	Word
	Typed
	Held
	Near
	Sees
	Touches
	Inside
	InPlay
	Fits
	Lit
	The
	Chance
	Random
	Say
	Write
	Move
	Swap
	Look
	Inventory
	Perform
	Refuse
	Free
	Save
	Win
	Lose
	End
)

type signature struct {
	name     string
	power    Power
	result   flat.Type
	params   []flat.Type
	optional int // how many of the last parameters may be left out
}

var (
	oneObject  = []flat.Type{flat.Object}
	twoObjects = []flat.Type{flat.Object, flat.Object}
	oneText    = []flat.Type{flat.Text}
)

var signatures = [...]signature{
	Thing:     {"thing", Command, flat.Object, nil, 0},
	Second:    {"second", Command, flat.Object, nil, 0},
	Word:      {"word", Command, flat.Text, nil, 0},
	Typed:     {"typed", Command, flat.Text, nil, 0},
	Held:      {"held", Reads, flat.Bool, oneObject, 0},
	Near:      {"near", Reads, flat.Bool, oneObject, 0},
	Sees:      {"sees", Reads, flat.Bool, oneObject, 0},
	Touches:   {"touches", Reads, flat.Bool, oneObject, 0},
	Inside:    {"inside", Reads, flat.Bool, twoObjects, 0},
	InPlay:    {"in_play", Reads, flat.Bool, oneObject, 0},
	Fits:      {"fits", Reads, flat.Bool, twoObjects, 0},
	Lit:       {"lit", Reads, flat.Bool, nil, 0},
	The:       {"the", Reads, flat.Text, oneObject, 0},
	Chance:    {"chance", Command, flat.Bool, []flat.Type{flat.Number}, 0},
	Random:    {"random", Command, flat.Number, []flat.Type{flat.Number, flat.Number}, 0},
	Say:       {"say", Writes, flat.None, oneText, 1},
	Write:     {"write", Writes, flat.None, oneText, 0},
	Move:      {"move", Writes, flat.None, twoObjects, 0},
	Swap:      {"swap", Writes, flat.None, twoObjects, 0},
	Look:      {"look", Writes, flat.None, nil, 0},
	Inventory: {"inventory", Writes, flat.None, nil, 0},
	Perform:   {"perform", Writes, flat.None, []flat.Type{flat.Number, flat.Object, flat.Object}, 2},
	Refuse:    {"refuse", Writes, flat.None, oneText, 0},
	Free:      {"free", Writes, flat.None, nil, 0},
	Save:      {"save", Writes, flat.None, nil, 0},
	Win:       {"win", Writes, flat.None, oneText, 1},
	Lose:      {"lose", Writes, flat.None, oneText, 1},
	End:       {"end", Writes, flat.None, oneText, 1},
}

// String is the name that rules know the builtin by.
func (b Builtin) String() string { return signatures[b].name }

// Ends reports whether the builtin ends the game.
func (b Builtin) Ends() bool { return b >= Win }

func (b Builtin) isValue() bool { return b <= Typed }

func builtinNamed(name string) (Builtin, bool) {
	for b := range signatures {
		if signatures[b].name == name {
			return Builtin(b), true
		}
	}
	return 0, false
}
