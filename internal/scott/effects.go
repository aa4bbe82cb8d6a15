package scott

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// effects returns the statements of a line, which is the first of its rule or continues that.
func (t *translator) effects(l, first *line) (statements []string) {
	for i, e := range l.effects {
		rest := line{effects: l.effects[i+1:]}
		switch number, prints := message(e.code); {
		case prints:
			runsOn := len(rest.effects) > 0 && slices.Contains([]int{doPrintCounter, doEcho, doEchoLine}, rest.effects[0].code)
			statements = append(statements, t.say(number, runsOn))
		case e.code == doLook || e.code == doLookToo:
			// Games ask for a look after every change, which auto_look sees to. What
			// remains is a look that was typed, or a glimpse of a place that is left at once.
			if rest.has(doGoto, doSwapRoom, doSwapRoomN) || first.verb != 0 && !l.changesAnything() {
				statements = append(statements, "look()")
			}
		case e.code == doEnd && (first.has(doDie) || l.has(doDie)):
			return append(statements, "lose()")
		case e.code == doEnd:
			return append(statements, "end()")
		default:
			statements = append(statements, t.effect(e)...)
		}
	}
	return statements
}

func (l *line) changesAnything() bool {
	return slices.ContainsFunc(l.effects, func(e step) bool { return signature(e.code) != "" }) || l.has(doDark, doLight, doDie, doRefill, doSwapRoom)
}

// say prints a message. One that runs on is followed by a number or a word on the same line.
func (t *translator) say(number int, runsOn bool) string {
	lines := strings.Split(strings.TrimSpace(t.messages[number]), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	if runsOn {
		return "write(" + strconv.Quote(strings.Join(lines, "\n")+" ") + ")"
	}
	return "say(" + strconv.Quote(strings.Join(lines, "\n")) + ")"
}

func (t *translator) effect(e step) []string {
	one := func(format string, args ...any) []string { return []string{fmt.Sprintf(format, args...)} }
	switch n := e.args[0]; e.code {
	case doGoto:
		return one("player.location = %s", t.room(n))
	case doDark, doLight:
		return one("darkness = %s", map[int]string{doDark: "True", doLight: "False"}[e.code])
	case doSetFlag, doSetFlag0:
		return one("%s = True", t.flag(n))
	case doClearFlag, doClearFlag0:
		return one("%s = False", t.flag(n))
	case doDie:
		return []string{`say("I have died.")`, "darkness = False", "player.location = " + t.room(len(t.rooms)-1)}
	case doScore:
		return one("show_score()")
	case doInventory:
		return one("inventory()")
	case doSave:
		return one("save()")
	case doRefill:
		return t.refill()
	case doEcho:
		return one(`write(typed + " ")`)
	case doEchoLine:
		return one("say(typed)")
	case doNewLine:
		return one("say()")
	case doSwapRoom:
		return one("player.location, %s = %[1]s, here", t.variable("saved_room", t.room(0)))
	case doSwapRoomN:
		return one("player.location, %s = %[1]s, here", t.variable("saved_room_"+strconv.Itoa(n), t.room(0)))
	}
	if statement := t.itemEffect(e) + t.counterEffect(e); statement != "" {
		return []string{statement}
	}
	return nil // pictures, pauses, clearing the screen, and codes with no meaning
}

func (t *translator) refill() []string {
	statements := []string{t.flag(lampOutFlag) + " = False"}
	if t.hasLamp() {
		statements = append(statements, t.itemIDs[lampItem]+".location = player")
	}
	if t.hasLamp() && t.lightTime != -1 {
		statements = append(statements, "light_left = "+strconv.Itoa(t.lightTime))
	}
	return statements
}

func (t *translator) itemEffect(e step) string {
	if !strings.HasPrefix(signature(e.code), "i") {
		return ""
	}
	switch id := t.itemIDs[e.args[0]]; e.code {
	case doGet:
		return "take(" + id + ")"
	case doTake:
		return id + ".location = player"
	case doDrop:
		return id + ".location = here"
	case doPut:
		return id + ".location = " + t.place(e.args[1])
	case doPutWith:
		return id + ".location = " + t.itemIDs[e.args[1]] + ".location"
	case doSwap:
		return "swap(" + id + ", " + t.itemIDs[e.args[1]] + ")"
	default:
		return id + ".location = " + t.room(0)
	}
}

func (t *translator) counterEffect(e step) string {
	switch n := strconv.Itoa(e.args[0]); e.code {
	case doCountDown:
		return t.counter() + " = max(counter - 1, -1)"
	case doSubtract:
		return t.counter() + " = max(counter - " + n + ", -1)"
	case doAdd:
		return t.counter() + " += " + n
	case doSetCounter:
		return t.counter() + " = " + n
	case doPrintCounter:
		return `write("%d " % ` + t.counter() + ")"
	case doSwapCounter:
		return fmt.Sprintf("%s, %s = %[2]s, %[1]s", t.counter(), t.variable("counter_"+n, "0"))
	}
	return ""
}

const sharedCode = `
code: |
  COMPASS = ("north", "south", "east", "west", "up", "down")

  def take(item):
      if fits(item, player):
          item.location = player
      else:
          say("I can't carry any more.")

  def show_score():
`

const treasureScore = `      stored = count(treasures, %s)
      say("I have stored %%d of the %d treasures, which scores %%d out of 100." %% (stored, stored * 100 // %[2]d))
      if stored == %[2]d:
          win("That is all of them. I have won!")
`

func (t *translator) writeCode() {
	if t.printf("%s", sharedCode); t.treasures == 0 {
		t.printf("      say(\"There are no treasures to store in this game.\")\n")
		return
	}
	t.printf(treasureScore, t.room(t.treasureRoom), t.treasures)
}
