package scott

import (
	"fmt"
	"hash/crc32"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"adit/world/text"
)

// Translate returns a game as a world file. The error, if any, says where the game is at fault.
func Translate(name string, data []byte) ([]byte, error) {
	g, err := read(name, data)
	if err != nil {
		return nil, err
	}
	t := newTranslator(g)
	// The rules come first, since they decide which variables and rooms there are.
	rules := t.capture(t.writeRules)
	items := t.capture(t.writeItems)
	code := t.capture(t.writeCode)
	base := path.Base(strings.ReplaceAll(name, `\`, "/"))
	t.writeSettings(strings.TrimSuffix(base, path.Ext(base)))
	t.writeVocabulary()
	t.writeRooms()
	t.out = append(t.out, items...)
	t.printf("\nvars:\n")
	for _, name := range slices.Sorted(maps.Keys(t.vars)) {
		t.printf("  %s: %s\n", name, t.vars[name])
	}
	return slices.Concat(t.out, code, rules), nil
}

type translator struct {
	*game
	verbList, nounList wordList
	verbNames          map[int]string
	ids                namer
	roomIDs            map[int]string
	itemIDs            []string
	vars               map[string]string // those in use, with their starting values
	out                []byte
}

func newTranslator(g *game) *translator {
	t := &translator{game: g, ids: newIDs(), roomIDs: map[int]string{0: "nowhere"}, vars: map[string]string{"darkness": "false"}}
	t.verbList, t.nounList = g.vocabulary()
	// Room 0 is where things go when they leave the game. In some games the player can follow.
	if g.startRoom == 0 || slices.ContainsFunc(g.lines, func(l line) bool {
		return l.has(doSwapRoom, doSwapRoomN) || slices.Contains(l.effects, step{code: doGoto})
	}) {
		t.roomIDs[0] = "offstage"
	}
	for i, r := range g.rooms[1:] {
		t.roomIDs[i+1] = t.ids.id(r.text, "room")
	}
	for _, it := range g.items {
		t.itemIDs = append(t.itemIDs, t.ids.id(it.text, "item"))
	}
	names := namer{"go": 1, "get": 1, "drop": 1}
	t.verbNames = map[int]string{goVerb: "go", getVerb: "get", dropVerb: "drop"}
	for _, number := range slices.Sorted(maps.Keys(t.verbList.words)) {
		if t.verbNames[number] == "" {
			t.verbNames[number] = names.unique(t.verbList.words[number][0])
		}
	}
	return t
}

func (t *translator) printf(format string, args ...any) { t.out = fmt.Appendf(t.out, format, args...) }

func (t *translator) capture(write func()) []byte {
	write()
	captured := t.out
	t.out = nil
	return captured
}

// room returns a room's id. One that the game names but does not have is made up.
func (t *translator) room(number int) string {
	if t.roomIDs[number] == "" {
		t.roomIDs[number] = t.ids.unique("room_" + strconv.Itoa(number))
	}
	return t.roomIDs[number]
}

// place is room for where an item is.
func (t *translator) place(number int) string {
	if number == carried {
		return "player"
	}
	return t.room(number)
}

// scalar writes text as YAML, in quotes unless it is plainly safe inside brackets.
func scalar(s string) string {
	risky := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && r != ' ' && r != '_' }
	keyword := slices.Contains([]string{"null", "true", "false", "yes", "no", "on", "off"}, strings.ToLower(s))
	if s == "" || keyword || s != strings.TrimSpace(s) || strings.ContainsFunc(s, risky) {
		return strconv.Quote(s)
	}
	return s
}

func list(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = scalar(word)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// flow undoes the line breaks of a 64-column screen.
func flow(s string) string { return strings.Join(strings.Fields(s), " ") }

func (t *translator) writeSettings(title string) {
	// Saves know the game by its rooms, so that they outlive a change of file name.
	var rooms []byte
	for _, r := range t.rooms {
		rooms = append(rooms, flow(r.text)...)
	}
	t.printf("# Translated from a game in the Scott Adams format. Its text belongs to its author.\n\n")
	t.printf("title: %s\nid: scott-%08x-%d\n", scalar(text.Plain(title)), crc32.ChecksumIEEE(rooms), t.treasures)
	t.printf("parser: two-word\nletters: %d\nauto_look: true\ndark: darkness\n", t.wordLength)
	if t.treasures > 0 {
		t.printf("max_score: 100\n")
	}
	t.printf("%s", messages)
}

const messages = `
messages:
  welcome: ""
  you_are: I'm in a <description>
  you_see: "I can see:"
  you_have: "I have:"
  empty_handed: I have nothing.
  darkness: It's too dark for me to see.
  too_dark: It's too dark for me to see.
  went: ""
  no_way: I can't go that way.
  taken: OK.
  dropped: OK.
  hands_full: I can't carry any more.
  too_heavy: I can't carry any more.
  beyond_reach: I see nothing like that to take.
  no_rule: I don't know how to do that.
  not_now: I can't do that just now.
  help: "Type a verb and a noun, such as GET LAMP. These work too: <text>"
`

func (t *translator) writeVocabulary() {
	t.printf("\nverbs:\n")
	for _, number := range slices.Sorted(maps.Keys(t.verbList.words)) {
		t.printf("  %s: %s\n", scalar(t.verbNames[number]), list(t.verbList.words[number]))
	}
	t.printf("\nwords:\n")
	for _, number := range slices.Sorted(maps.Keys(t.nounList.words)) {
		words := t.nounList.words[number]
		t.printf("  %s: %s\n", scalar(words[0]), list(words[1:]))
	}
}

func (t *translator) writeRooms() {
	t.printf("\nclasses:\n  items: {weight: 1}\n  treasures: {weight: 1}\n\nobjects:\n")
	t.printf("  player: {description: myself, location: %s", t.room(t.startRoom))
	if t.carryLimit >= 0 {
		t.printf(", capacity: %d", t.carryLimit)
	}
	t.printf("}\n\n")
	for _, number := range slices.Sorted(maps.Keys(t.roomIDs)) {
		switch id := t.roomIDs[number]; {
		case number >= len(t.rooms):
			t.printf("  %s: {}  # the game names this room, but does not have it\n", id)
		case id != "nowhere":
			t.writeRoom(id, t.rooms[number])
		}
	}
}

func (t *translator) writeRoom(id string, r room) {
	description, whole := strings.CutPrefix(flow(r.text), "*")
	if description = strings.TrimSpace(description); description == "" {
		description, whole = "I'm nowhere at all", true
	}
	t.printf("  %s:\n    description: %s\n", id, scalar(description))
	if whole {
		t.printf("    heading: %s\n", scalar(description))
	} else if takesAn(description) {
		t.printf("    heading: %s\n", scalar("I'm in an "+description))
	}
	var exits []string
	for i, to := range r.exits {
		if to != 0 {
			exits = append(exits, compass[i]+": "+t.room(to))
		}
	}
	if exits != nil {
		t.printf("    exits: {%s}\n", strings.Join(exits, ", "))
	}
}

// takesAn is unsure of "u", "eu" and "one", which it leaves as the old interpreters did.
func takesAn(words string) bool {
	words = strings.ToLower(words)
	return strings.ContainsAny(words[:1], "aeio") && !strings.HasPrefix(words, "eu") && !strings.HasPrefix(words, "one")
}

func (t *translator) writeItems() {
	// Get and drop compare an item's word with the first word of the noun's entry, never with a synonym.
	tags := map[string][]string{}
	for _, number := range slices.Sorted(maps.Keys(t.nounList.words)) {
		if number < len(t.nouns) {
			key := t.key(t.nouns[number])
			tags[key] = append(tags[key], t.nounList.words[number][0])
		}
	}
	t.printf("\n")
	for i, it := range t.items {
		description, class := flow(it.text), "items"
		if strings.HasPrefix(it.text, "*") {
			class = "treasures"
		}
		columns := []string{"description: " + scalar(description), "class: " + class, "location: " + t.place(it.room)}
		if description == "" {
			columns[0] = `description: "..."`
		}
		switch {
		case description == "" && it.word == "":
			columns = append(columns, "scenery: true")
		case it.word == "":
			columns = append(columns, "fixed: true")
		case tags[t.key(it.word)] != nil:
			columns = append(columns, "tags: "+list(tags[t.key(it.word)]))
		}
		if i == lampItem {
			columns = append(columns, "light: true")
		}
		t.printf("  %s: {%s}\n", t.itemIDs[i], strings.Join(columns, ", "))
	}
}
