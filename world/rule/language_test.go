package rule_test

import (
	"strings"
	"testing"

	"adit/commands"
	"adit/world"
	"adit/world/rule"

	"github.com/google/go-cmp/cmp"
)

// run returns what some statements print, or else the error at load or in play.
func run(statements string) string {
	w, err := world.New(world.Table{
		Classes: map[string]world.Object{"rats": {Description: "a rat", Location: "den"}, "bats": {}},
		Vars:    map[string]string{"zero": "0"},
		Code: `
SIZES = ("S", "M", "L")
DOZEN = 3 * 4
HELLO = "hel" + "lo"
def twice(x): return x + x
def first_even(low):
    for n in range(low, low + 2):
        if n % 2 == 0: return n
    return -1
`,
		Objects: []world.Object{
			{ID: "player", Location: "den"},
			{ID: "den"},
			{ID: "bag", Description: "a bag", Location: "player", Capacity: new(1)},
			{ID: "gem", Description: "a gem", Location: "bag", Weight: 1},
			{ID: "jar", Description: "a jar", Location: "den", Open: new(false), Transparent: true},
			{ID: "fly", Description: "a fly", Location: "jar", Weight: 1},
			{ID: "rat1", Class: []string{"rats"}},
			{ID: "rat2", Class: []string{"rats"}, Health: new(0)},
		},
		Rules: []world.Rule{{On: []string{"jump"}, Do: statements}},
	})
	if err == nil {
		g := commands.New(w, commands.Options{})
		reply := g.Do("jump")
		if err = g.Fault(); err == nil {
			return reply
		}
	}
	return strings.TrimPrefix(err.Error(), "rules.0.do:")
}

func TestExpressions(t *testing.T) {
	// Adding zero keeps a sum from being worked out at load.
	for _, tt := range [][2]string{
		{"2 + 3 * 4 - DOZEN", "2"},
		{"(zero - 7) // 2", "-4"},
		{"(zero - 7) % 2", "1"},
		{"7 % (zero - 2)", "-1"},
		{"abs(zero - 3) + min(zero, 1) + max(zero, 10)", "13"},
		{"1 < 2 and 2 <= 2 and 3 > 2 and 2 >= 2 and 1 != 2", "True"},
		{"2 < 2 or 3 <= 2 or 2 > 2 or 1 >= 2 or 1 == 2", "False"},
		{"zero and 1 // zero", "False"},
		{"not zero or 1 // zero", "True"},
		{"'y' if '' or nowhere else 'n'", "n"},
		{"'ab' * 2 + 'c' * -1", "abab"},
		{"'héllo'[1] + 'héllo'[-1] + 'héllo'[1:3] + 'héllo'[-2:] + 'héllo'[4:2] + 'hé'[:9]", "éoéllohé"},
		{"len('héllo') + len(SIZES) + len(bats)", "8"},
		{"'ell' in HELLO and 'XL' not in SIZES and rat1 in rats and 9 in (0, 1, 2, 3, 4, 5, 6, 7, 8, 9)", "True"},
		{"'%s has %d%% %s' % (bag, 5, '%d')", "a bag has 5% %d"},
		{"int(' 42 ') + int('x') + int('99999999999')", "42"},
		{"SIZES[-1] + str(DOZEN) + the(gem)", "L12the gem"},
		{"twice('a') + str(twice(first_even(3)))", "aa8"},
		{"gem.location.location.location == here", "True"},
		{"held(gem) and near(fly) and inside(gem, player) and not held(fly)", "True"},
		{"sees(fly) and not touches(fly) and lit()", "True"},
		{"fits(fly, bag) or fits(bag, gem) or in_play(rat2)", "False"},
		{"'%d %d' % (count(rats), count(rats, den))", "1 2"},
		{"chance(100) and not chance(0) and random(4, 4) == 4", "True"},
	} {
		if got := run("say(" + tt[0] + ")"); got != tt[1] {
			t.Errorf("%s is %q, want %q", tt[0], got, tt[1])
		}
	}
}

func TestStatementsFaultsAndLimits(t *testing.T) {
	for _, tt := range []struct{ name, code, want string }{
		{"parallel assignment", "a, b = 1, 2\na, b = b, a\nsay(a * 10 + b)", "21"},
		{"compound assignment", "zero += 7\nzero *= 3\nzero //= 2\nzero -= 1\nzero %= 5\nsay(zero)", "4"},
		{"elif", "if zero: say('a')\nelif not zero: say('b')\nelse: say('c')", "b"},
		{"break and continue", "for i in range(9):\n if i == 1: continue\n if i == 3: break\n write(i)", "02"},
		{"return", "while True:\n say('once')\n return\nsay('never')", "once"},
		{"contents that move", "for x in contents(den):\n if x != player: x.location = bag\nsay(count(rats, bag))", "2"},
		{"swap", "swap(gem, fly)\nsay(gem.location)", "a jar"},
		{"a move with no room", "say('never')\nmove(fly, bag)", "There is no room for the fly in the bag."},

		{"division by zero", "say(1 % zero)", "1:7: this divides by zero"},
		{"overflow", "say(65536 * 32768)", "1:11: this number is too large; numbers have 32 bits"},
		{"overflow of abs", "say(abs(-2147483647 - 1))", "1:5: this number is too large; numbers have 32 bits"},
		{"a large literal", "say(2147483648)", "1:5: numbers are whole and at most 2147483647"},
		{"an index", "say(SIZES[3])", "1:10: index 3 is out of range: the length is 3"},
		{"an empty choice", "say(pick(bats))", "1:5: there is nothing to choose from: the range or the class is empty"},
		{"nowhere", "thing.weight = 1", "1:1: nowhere has no weight to change"},
		{"a player in a bag", "move(player, bag)", "1:1: player cannot be moved to bag: locations stay put, and the player and passages go only in locations"},
		{"undo by a rule", "perform('undo')", "1:1: rules cannot undo for the player"},

		{"an endless loop", "while True: pass", "1:1: this has run for 1000000 steps; is it an endless loop?"},
		{"endless text", "s = 'a'\nwhile True: s += s", "2:15: this text grows past 64 KiB"},
		{"a huge repeat", "say('ab' * 2147483647)", "1:10: this text grows past 64 KiB"},
		{"endless output", "while True: say('a' * 60000)", "1:21: this has run for 1000000 steps; is it an endless loop?"},
		{"endless looking", "den.details = 'a' * 60000\nwhile True: look()", "2:13: this reply grows past 16 MiB"},
		{"endless performing", "perform('jump')", "1:1: this sets itself off again and again"},
		{"deep nesting", "say(" + strings.Repeat("-", rule.MaxNesting) + "1)", "1:503: this is nested more than 500 levels deep; simplify it"},
		{"long code", strings.Repeat("pass\n", rule.MaxSource), "1:1: this code is longer than 256 KiB; split it up"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := run(tt.code)
			if diff := cmp.Diff(tt.want, got[:min(len(got), 200)]); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
