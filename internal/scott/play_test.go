package scott_test

import (
	"slices"
	"strings"
	"testing"
)

var tick = action{noun: 100, do: []int{9}}

func TestOpeningRunsEventsAndShowsTheRoom(t *testing.T) {
	p := newGame(tick).play(t)
	if want := "Message 9.\n" + hallView; p.Opening() != want {
		t.Errorf("got %q, want %q", p.Opening(), want)
	}
	if v := p.View(); v.Location != "hall" || !slices.Equal(v.Visible, []string{"Rope", "Statue", "a way north"}) || !slices.Equal(v.Inventory, []string{"Brass key"}) {
		t.Errorf("the view is %+v", v)
	}
}

func TestEventsRunByChance(t *testing.T) {
	p := newGame(action{noun: 25, do: []int{9}}, action{do: []int{8}}).play(t)
	replies := p.Do(strings.Repeat("rub. ", 400))
	if n := strings.Count(replies, "Message 9."); n < 70 || n > 130 || strings.Contains(replies, "Message 8.") {
		t.Errorf("in 400 turns an event of 25%% ran %d times, and one of 0%% %d times", n, strings.Count(replies, "Message 8."))
	}
}

func TestCompassComesBeforeRules(t *testing.T) {
	for _, line := range []string{"n", "north", "nor", "go north", "walk n"} {
		p := newGame(action{verb: goVerb, noun: north, do: []int{yes}}, action{verb: goVerb, do: []int{no}}).play(t)
		p.says(line, vaultView)
		p.says(line, "I can't go that way.")
		p.says("go statue", "No.")
		p.says("go", "Which way?")
	}
}

func TestWords(t *testing.T) {
	p := newGame(action{verb: rub, noun: keyNoun, do: []int{yes}}, action{verb: rub, do: []int{no}}, action{verb: 7, do: []int{3}}).play(t)
	for _, line := range []string{"rub key", "RUBBER KEYS", "polish the key"} {
		p.says(line, "Yes.")
	}
	for _, line := range []string{"rub", "rub rope", "rub xyzzy"} {
		p.says(line, "No.")
	}
	p.says("z", "Message 3.")
	p.says("i", "I have:\nBrass key")
	p.says("rub key, rub then z", "Yes.\nNo.\nMessage 3.")
}

func TestOnlyAKnownVerbTakesATurn(t *testing.T) {
	p := newGame(tick, action{verb: rub, when: [][2]int{{1, gem}}}).play(t)
	p.says("frob key", `I don't know how to "frob".`)
	p.says("look", hallView)
	p.says("rub", "I can't do that just now.\nMessage 9.")
	p.says("peek", "I don't know how to do that.\nMessage 9.")
	p.says("w", "I can't go that way.\nMessage 9.")
	p.says("get xyzzy", "What?\nMessage 9.")
}

func TestGetAndDrop(t *testing.T) {
	p := newGame().play(t)
	p.says("get gem", "I see nothing like that to take.")
	p.says("get statue", "I see nothing like that to take.")
	p.says("drop rope", "I'm not carrying that.")
	p.begins("take cord", "OK.")
	p.begins("drop all", "Brass key: OK.\nRope: OK.")
	p.says("i", "I have nothing.")
	p.Do("get all")
	p.says("i", "I have:\nBrass key\nRope")
}

func TestRulesComeBeforeGetAndDrop(t *testing.T) {
	p := newGame(action{verb: dropVerb, noun: keyNoun, when: [][2]int{{4, hall}}, do: []int{no}}, action{verb: getVerb, noun: keyNoun, do: []int{yes}}).play(t)
	p.says("drop key", "No.")
	p.says("drop all", "Brass key: No.")
	p.Do("n")
	p.begins("drop key", "OK.")
	p.says("get key", "Yes.")
}

func TestRefusedGetDoesNotShiftParameters(t *testing.T) {
	g := newGame(action{verb: rub, args: []int{gem, limbo}, do: []int{52, 54}})
	g.carryLimit = 1
	g.play(t).says("rub", "I can't carry any more.\nI'm in an empty limbo")
}

func TestOverloadedPlayerCannotTakeMore(t *testing.T) {
	g := newGame(action{verb: rub, args: []int{ghost, gem}, do: []int{74, 52}})
	g.carryLimit = 1
	p := g.play(t)
	p.says("rub", "I can't carry any more.")
	p.says("get rope", "I can't carry any more.")
	p.says("i", "I have:\nBrass key\nGhost")
}

func TestScoreWithNoTreasures(t *testing.T) {
	g := newGame(action{verb: rub, do: []int{65}})
	g.treasures = 0
	g.play(t).says("rub", "There are no treasures to store in this game.")
}

func TestOddPlacesForItems(t *testing.T) {
	g := asking(13, ghost)
	g.items[rope].room, g.items[ghost].room = -1, 50
	p := g.play(t)
	p.says("i", "I have:\nBrass key\nRope")
	p.says("peek", "Yes.") // a room that does not exist is not room 0
}

func TestBacktickIsAQuotationMark(t *testing.T) {
	g := newGame(action{verb: rub, do: []int{yes}})
	g.messages[yes] = "It says `go`: 100% #1 \\n\x1b"
	g.play(t).says("rub", `It says "go": 100% #1 \n`)
}

func TestLampLightsTheDarkFromHandOrFloor(t *testing.T) {
	g := newGame(action{verb: rub, do: []int{56}})
	g.items[lamp].room = carried
	p := g.play(t)
	p.says("rub. n", vaultView)
	p.begins("drop lamp", "OK.\nI'm inside the vault")
	p.says("s", darkView)
	p.says("get all", darkView)
	p.begins("n", "It's dangerous to walk in the dark!\nI'm inside the vault")
}

func TestLampRunsOutAndIsRefilled(t *testing.T) {
	g := asking(8, 16, action{verb: rub, do: []int{69}})
	g.items[lamp].room, g.lightTime = carried, 6
	p := g.play(t)
	for range 2 {
		p.says("rub", "My light is getting dim.")
		p.says("peek. peek. peek. peek", "No.\nNo.\nNo.\nNo.")
		p.says("peek", "No.\nMy light has run out.")
		p.begins("peek", "Yes.")
	}
}

func TestLightTimeOfMinusOneNeverRunsOut(t *testing.T) {
	g := asking(8, 16)
	g.items[lamp].room = carried
	g.play(t).says("peek. peek. peek", "No.\nNo.\nNo.")
}

func TestUndoSaveAndRestoreAreAdits(t *testing.T) {
	p := newGame(action{verb: 6, do: []int{no}}).play(t)
	p.says("sav", "No.")
	p.says("save", `Saved as "default".`)
	p.Do("n")
	p.says("save game", `Saved as "default".`) // or a plain "restore" would go back too far
	p.says("undo", "Undone.\n"+hallView)
	p.says("save early", `Saved as "early".`)
	p.says("saves", "Saved games:\ndefault (turn 2)\nearly (turn 1)")
	p.says("restore", "Restored \"default\".\n"+vaultView)
	p.says("restart", hallView)
	if p.Do("quit game"); !p.Left() {
		t.Error("quit did not leave")
	}
}
