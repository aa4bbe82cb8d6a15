package scott

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const movementRules = `
rules:
  # Walking by the compass comes before the game's own rules.
  - on: go any
    when: %s
    say: Which way?
  - before: go any
    when: word in COMPASS and not lit()
    say: It's dangerous to walk in the dark!
  - on: go any
    when: word in COMPASS and not lit() and not thing
    do: lose("I fell in the dark and broke my neck.")
`

const lampRule = `
  - on: turn
    when: %[1]s.location != %[2]s and light_left != -1
    do: |
      light_left -= 1
      if light_left < 1:
          lamp_out = True
          if near(%[1]s):
              say("My light has run out.")
      elif light_left < 25 and light_left %% 5 == 0 and near(%[1]s):
          say("My light is getting dim.")
`

const dropRule = `
  - on: drop any
    when: word and not thing
    say: I'm not carrying that.
`

const scoreRule = `
  - on: [start, turn]
    do: score = count(treasures, %s) * 100 // %d
`

func (t *translator) hasLamp() bool { return len(t.items) > lampItem }

func (t *translator) writeRules() {
	unknownWay := `word == ""`
	if t.nounList.blank != 0 {
		unknownWay += ` and typed != ""`
	}
	t.printf(movementRules, unknownWay)
	if t.hasLamp() && t.lightTime != -1 {
		t.printf(lampRule, t.itemIDs[lampItem], t.room(0))
		t.variable("light_left", strconv.Itoa(t.lightTime))
		t.flag(lampOutFlag)
	}
	for i := range t.lines {
		if occasion, test, possible := t.occasion(&t.lines[i]); possible {
			t.writeRule(occasion, test, t.lines[i:])
		}
	}
	if t.verbList.words[dropVerb] != nil {
		t.printf("%s", dropRule)
	}
	if t.treasures > 0 {
		t.printf(scoreRule, t.room(t.treasureRoom), t.treasures)
	}
}

// occasion returns a line's "on", and any condition that goes with it.
func (t *translator) occasion(l *line) (occasion, test string, possible bool) {
	verb, nouns := t.verbNames[l.verb], t.nounList.words[l.noun]
	switch {
	case l.verb == 0 && l.noun < 100:
		return "[start, turn]", fmt.Sprintf("chance(%d)", l.noun), !l.continues()
	case l.verb == 0:
		return "[start, turn]", "", true
	case t.verbList.words[l.verb] == nil, l.verb == goVerb && 1 <= l.noun && l.noun <= len(compass):
		return "", "", false
	case l.noun == 0 && l.verb == goVerb:
		return "go any", "word not in COMPASS", true
	case l.noun == 0:
		return scalar(verb + " any"), "", true
	case l.noun == t.nounList.blank && nouns == nil:
		return scalar(verb + " any"), `typed == ""`, true
	case l.noun == t.nounList.blank:
		return scalar(verb + " any"), fmt.Sprintf(`(typed == "" or word == %q)`, nouns[0]), true
	case nouns == nil:
		return "", "", false
	}
	return scalar(verb + " " + nouns[0]), "", true
}

// writeRule writes the first of some lines, and those that continue it.
func (t *translator) writeRule(occasion, test string, lines []line) {
	first := &lines[0]
	t.printf("\n")
	if comment := flow(first.comment); strings.Trim(comment, ".") != "" {
		t.printf("  # %s\n", comment)
	}
	t.printf("  - on: %s\n", occasion)
	// The test goes last, so that dice are rolled only when they matter.
	if tests := slices.DeleteFunc(append(t.conditions(first), test), func(s string) bool { return s == "" }); len(tests) > 0 {
		t.printf("    when: %s\n", plainCode(strings.Join(tests, " and ")))
	}
	body := t.effects(first, first)
	for i := 1; first.has(doContinue) && i < len(lines) && lines[i].continues(); i++ {
		effects, tests := t.effects(&lines[i], first), t.conditions(&lines[i])
		if len(tests) > 0 && len(effects) > 0 {
			body = append(body, "if "+strings.Join(tests, " and ")+":")
			for j := range effects {
				effects[j] = "    " + effects[j]
			}
		}
		body = append(body, effects...)
	}
	switch len(body) {
	case 0:
		t.printf("    do: pass\n")
	case 1:
		t.printf("    do: %s\n", plainCode(body[0]))
	default:
		t.printf("    do: |\n      %s\n", strings.Join(body, "\n      "))
	}
}

// plainCode writes one line of code as YAML.
func plainCode(code string) string {
	if strings.Contains(code, ": ") || strings.Contains(code, " #") {
		return "|\n      " + code
	}
	return code
}

func (t *translator) variable(name, start string) string {
	t.vars[name] = start
	return name
}

func (t *translator) flag(number int) string {
	switch number %= flagCount; number {
	case darkFlag:
		return "darkness"
	case lampOutFlag:
		return t.variable("lamp_out", "false")
	}
	return t.variable("flag_"+strconv.Itoa(number), "false")
}

func (t *translator) counter() string { return t.variable("counter", "0") }

func (t *translator) conditions(l *line) (tests []string) {
	for _, c := range l.conditions {
		tests = append(tests, t.condition(c.code, c.args[0]))
	}
	return tests
}

func (t *translator) condition(code, n int) string {
	if testsItem(code) {
		return t.itemCondition(code, n)
	}
	switch code {
	case ifInRoom:
		return "here == " + t.room(n)
	case ifNotInRoom:
		return "here != " + t.room(n)
	case ifFlag:
		return t.flag(n)
	case ifNotFlag:
		return "not " + t.flag(n)
	case ifLaden:
		return "count(items, player) + count(treasures, player) > 0"
	case ifEmptyHanded:
		return "count(items, player) + count(treasures, player) == 0"
	}
	return fmt.Sprintf("%s %s %d", t.counter(), map[int]string{ifCounterAtMost: "<=", ifCounterAbove: ">", ifCounterIs: "=="}[code], n)
}

func (t *translator) itemCondition(code, n int) string {
	id := t.itemIDs[n]
	switch code {
	case ifHeld:
		return "held(" + id + ")"
	case ifNotHeld:
		return "not held(" + id + ")"
	case ifNear:
		return "near(" + id + ")"
	case ifNotNear:
		return "not near(" + id + ")"
	case ifHere:
		return id + ".location == here"
	case ifNotHere:
		return id + ".location != here"
	case ifInPlay:
		return id + ".location != " + t.room(0)
	case ifNotInPlay:
		return id + ".location == " + t.room(0)
	case ifUnmoved:
		return id + ".location == " + t.place(t.items[n].room)
	}
	return id + ".location != " + t.place(t.items[n].room)
}
