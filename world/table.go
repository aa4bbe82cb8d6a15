package world

// Format is the version of the world file format that this package reads.
const Format = 1

// A Table is a whole game as its author wrote it. [Load] reads one from YAML;
// it can also be a Go literal, given to [New]. The doc tags are the source of
// the JSON Schema, and docs/world-file.md says more. The json tags are for [Prepare].
type Table struct {
	Format   int      `yaml:"format" doc:"The version of the file format: 1, which is also the default."`
	Title    string   `yaml:"title,prose" doc:"The game's name."`
	ID       string   `yaml:"id" doc:"What saves know the game by. The default is the title."`
	Intro    string   `yaml:"intro,prose" doc:"Text shown after the welcome."`
	Objects  []Object `yaml:"objects,keyed" doc:"The object table, by id. One row must be called player."`
	Win      string   `yaml:"win" doc:"A condition that wins the game."`
	Lose     string   `yaml:"lose" doc:"A condition that loses the game."`
	Dark     string   `yaml:"dark" doc:"A condition that makes every location dark."`
	MaxScore int      `yaml:"max_score" doc:"The highest score. The default is the sum of all points."`

	Classes    map[string]Object   `yaml:"classes" doc:"Named sets of objects, each with the columns that its members start from."`
	Attributes map[string]string   `yaml:"attributes,literal" doc:"Your own columns, each with its default."`
	Vars       map[string]string   `yaml:"vars,literal" doc:"Variables, each with its starting value."`
	Timers     map[string]int      `yaml:"timers" doc:"Variables that count down a turn at a time; 0 is stopped."`
	Verbs      []Phrasing          `yaml:"verbs,keyed" doc:"Your own verbs, and more ways to type stock ones."`
	Words      map[string][]string `yaml:"words" doc:"Topics and other words that rules know, each with its synonyms."`
	Code       string              `yaml:"code" doc:"Constants and functions that all rules share."`
	Rules      []Rule              `yaml:"rules" doc:"What happens, and when."`

	Instructions string `yaml:"instructions,prose" doc:"Text shown before the opening, only at a terminal's prompt."`

	Prompt   string            `yaml:"prompt" doc:"The prompt."`
	Messages map[string]string `yaml:"messages,prose" doc:"Stock messages to replace, by name."`
	Off      []string          `yaml:"off" doc:"Stock verbs to switch off, or all."`
	Parser   Dialect           `yaml:"parser" doc:"How commands are read." enum:"full,two-word,exact"`
	Letters  int               `yaml:"letters" doc:"With the two-word parser, how many letters of a word count."`
	AutoLook bool              `yaml:"auto_look" doc:"Describe the location again whenever the description changes."`
	Keys     map[string]string `yaml:"keys" doc:"Single keys, each with the command that it types."`
	Clock    *Clock            `yaml:"clock" doc:"A command that is typed by itself as time passes."`
}

// An Object is one row of the table.
type Object struct {
	ID          string   `yaml:",key" json:",omitzero"`
	Description string   `yaml:"description,prose" json:",omitzero" doc:"How it is listed. The default is its id."`
	Details     string   `yaml:"details,prose" json:",omitzero" doc:"What examining it says. A location's are shown on every look."`
	Tags        []string `yaml:"tags" json:",omitzero" doc:"What it may be called, besides the words of its description."`
	Class       []string `yaml:"class" json:",omitzero" doc:"The classes that it belongs to."`
	Kind        Kind     `yaml:"kind" json:",omitzero" doc:"What it is, if the other columns do not say." enum:"location,item,person,passage,door"`
	Location    string   `yaml:"location" json:",omitzero" doc:"The id of what holds it, or nowhere."`
	Condition   string   `yaml:"condition" json:",omitzero" doc:"It is there only while this holds."`
	Plural      bool     `yaml:"plural" json:",omitzero" doc:"Its name is plural."`
	Points      int      `yaml:"points" json:",omitzero" doc:"Scored when it is first taken or visited."`

	Destination string          `yaml:"destination" json:",omitzero" doc:"Makes it a one-way passage to this location."`
	Door        string          `yaml:"door" json:",omitzero" doc:"The door in this passage."`
	Going       string          `yaml:"going,prose" json:",omitzero" doc:"Said in place of OK when the player takes this passage."`
	Exits       map[string]Exit `yaml:"exits" json:",omitzero" doc:"Passages from this location, by direction."`
	Heading     string          `yaml:"heading,prose" json:",omitzero" doc:"Said in place of 'You are in ...'."`
	Dark        bool            `yaml:"dark" json:",omitzero" doc:"This location needs light."`

	Weight      int    `yaml:"weight" json:",omitzero" doc:"What it weighs, without its contents."`
	Capacity    *int   `yaml:"capacity" json:",omitzero" doc:"The weight that it can hold. Makes an item a container."`
	Surface     bool   `yaml:"surface" json:",omitzero" doc:"Things can be put on it."`
	Open        *bool  `yaml:"open" json:",omitzero" doc:"Having this makes it openable."`
	Locked      bool   `yaml:"locked" json:",omitzero" doc:"It cannot be opened until it is unlocked."`
	Key         string `yaml:"key" json:",omitzero" doc:"The id of what locks and unlocks it."`
	Transparent bool   `yaml:"transparent" json:",omitzero" doc:"Its contents can be seen while it is closed."`
	Light       bool   `yaml:"light" json:",omitzero" doc:"It gives light; if it is switchable, only while on."`
	On          *bool  `yaml:"on" json:",omitzero" doc:"Having this makes it switchable."`
	Fixed       bool   `yaml:"fixed" json:",omitzero" doc:"It cannot be taken."`
	Scenery     bool   `yaml:"scenery" json:",omitzero" doc:"It cannot be taken and is not listed."`
	Wearable    bool   `yaml:"wearable" json:",omitzero" doc:"It can be worn."`
	Worn        bool   `yaml:"worn" json:",omitzero" doc:"Its holder is wearing it."`
	Edible      bool   `yaml:"edible" json:",omitzero" doc:"It can be eaten."`
	Drinkable   bool   `yaml:"drinkable" json:",omitzero" doc:"It can be drunk."`
	Text        string `yaml:"text,prose" json:",omitzero" doc:"What reading it says."`

	Health  *int              `yaml:"health" json:",omitzero" doc:"It is alive while this is above 0, and can be attacked."`
	Damage  int               `yaml:"damage" json:",omitzero" doc:"The health that a blow from it takes away."`
	Pronoun string            `yaml:"pronoun" json:",omitzero" doc:"What a person is called for short." enum:"he,she,it,they"`
	Talk    string            `yaml:"talk,prose" json:",omitzero" doc:"What talking to this person says."`
	Topics  map[string]string `yaml:"topics,prose" json:",omitzero" doc:"What this person says about each word."`

	// Attributes holds the values of the columns in [Table.Attributes].
	Attributes map[string]string `yaml:",rest,prose" json:",omitzero"`
	// Cleared names the columns whose zero value overrides a class's value.
	Cleared []string `yaml:",zeros" json:",omitzero"`
}

// An Exit is short for a passage that has a direction and no name of its own.
type Exit struct {
	To        string `yaml:"to,short" json:",omitzero" doc:"The location that it leads to."`
	Door      string `yaml:"door" json:",omitzero" doc:"The door in it."`
	Condition string `yaml:"condition" json:",omitzero" doc:"It is there only while this holds."`
	Going     string `yaml:"going,prose" json:",omitzero" doc:"Said in place of OK when the player takes it."`
}

// A Phrasing is a verb and the ways to type it.
type Phrasing struct {
	Name     string   `yaml:",key"`
	Patterns []string `yaml:"patterns,short" doc:"Words and slots, such as: tie <thing> to <second>."`
}

// A Rule says what happens when. It has one of Before, On and After.
type Rule struct {
	Before []string `yaml:"before" json:",omitzero" doc:"Actions to run before."`
	On     []string `yaml:"on" json:",omitzero" doc:"Actions to run instead of, or the events start, turn, enter PLACE, timer NAME and reply."`
	After  []string `yaml:"after" json:",omitzero" doc:"Actions to run after."`
	In     []string `yaml:"in" json:",omitzero" doc:"Only in these locations, or classes of them."`
	When   string   `yaml:"when" json:",omitzero" doc:"Only while this condition holds."`
	Say    string   `yaml:"say,prose" json:",omitzero" doc:"Text to print first."`
	Do     string   `yaml:"do" json:",omitzero" doc:"Statements to run."`
	Refuse string   `yaml:"refuse,prose" json:",omitzero" doc:"Text to refuse the action with. It takes no turn."`
}

// A Clock types a command for the player as time passes on a terminal.
type Clock struct {
	Milliseconds int    `yaml:"milliseconds" doc:"The time between ticks."`
	Command      string `yaml:"command" doc:"The command of a tick in which no key was pressed."`
}

// Kind is what an object is.
type Kind string

// The kinds of object.
const (
	Location Kind = "location"
	Item     Kind = "item"
	Person   Kind = "person"
	Passage  Kind = "passage"
	Door     Kind = "door"
)

// Dialect is a way of reading commands.
type Dialect string

// The dialects.
const (
	Full    Dialect = "full"     // sentences, as in Inform; the default
	TwoWord Dialect = "two-word" // a verb and a noun, as in the games of 1980
	Exact   Dialect = "exact"    // one whole pattern to a line, for board and arcade games
)
