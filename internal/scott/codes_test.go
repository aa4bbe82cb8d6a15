package scott_test

import (
	"fmt"
	"testing"
)

// asking adds the verb PEEK, which says whether a condition holds.
func asking(code, n int, actions ...action) *game {
	return newGame(append(actions, action{verb: peek, when: [][2]int{{code, n}}, do: []int{yes}}, action{verb: peek, do: []int{no}})...)
}

func TestConditionsOnNumbers(t *testing.T) {
	// Flags 3 and 31 are set, the counter is 5, and the gem and the ghost have changed places.
	setUp := action{verb: rub, args: []int{3, 31, 5, gem, ghost}, do: []int{58, 58, 79, 72}}
	for _, c := range []struct {
		code         int
		holds, fails []int
	}{
		{1, []int{key}, []int{rope, gem, ghost}},
		{2, []int{rope}, []int{key, gem, ghost}},
		{3, []int{key, rope}, []int{gem, ghost}},
		{4, []int{hall}, []int{0, vault, 77}},
		{5, []int{key, gem, ghost}, []int{rope}},
		{6, []int{rope, gem, ghost}, []int{key}},
		{7, []int{0, vault, 77}, []int{hall}},
		{8, []int{3, 31}, []int{0, 15, 19}},
		{9, []int{0, 15, 19}, []int{3, 31}},
		{12, []int{gem, ghost}, []int{key, rope}},
		{13, []int{key, rope, ghost}, []int{gem}},
		{14, []int{gem}, []int{key, rope, ghost}},
		{15, []int{5, 6}, []int{4}},
		{16, []int{4}, []int{5, 6}},
		{17, []int{key, rope, lamp}, []int{gem, ghost}},
		{18, []int{gem, ghost}, []int{key, rope, lamp}},
		{19, []int{5}, []int{4, 6}},
	} {
		for want, numbers := range map[string][]int{"Yes.": c.holds, "No.": c.fails} {
			for _, n := range numbers {
				t.Run(fmt.Sprintf("%d of %d", c.code, n), func(t *testing.T) {
					asking(c.code, n, setUp).play(t).says("rub. peek", want)
				})
			}
		}
	}
}

func TestConditionsOnCarrying(t *testing.T) {
	for code, want := range map[int][2]string{10: {"Yes.", "No."}, 11: {"No.", "Yes."}} {
		p := asking(code, 0).play(t)
		p.says("peek", want[0])
		p.Do("drop key")
		p.says("peek", want[1])
		p.Do("n. get gem") // a treasure counts too
		p.says("peek", want[0])
	}
}

func TestEffectsThatMove(t *testing.T) {
	for _, c := range []struct {
		do, args  []int
		id, place string
	}{
		{[]int{52}, []int{gem}, "gem", "player"},
		{[]int{53}, []int{gem}, "gem", "hall"},
		{[]int{54}, []int{limbo}, "player", "empty_limbo"},
		{[]int{54}, []int{0}, "player", "offstage"},
		{[]int{55}, []int{key}, "brass_key", "nowhere"},
		{[]int{59}, []int{rope}, "rope", "nowhere"},
		{[]int{61}, nil, "player", "empty_limbo"},
		{[]int{62}, []int{key, limbo}, "brass_key", "empty_limbo"},
		{[]int{62}, []int{gem, carried}, "gem", "player"},
		{[]int{62}, []int{key, 0}, "brass_key", "nowhere"},
		{[]int{69}, nil, "lit_lamp", "player"},
		{[]int{72}, []int{key, ghost}, "ghost", "player"},
		{[]int{72}, []int{key, ghost}, "brass_key", "nowhere"},
		{[]int{74, 74, 74}, []int{rope, gem, ghost}, "ghost", "player"}, // past the limit
		{[]int{75}, []int{rope, gem}, "rope", "inside_vault"},
		{[]int{75}, []int{rope, key}, "rope", "player"},
		{[]int{80}, nil, "player", "offstage"},
		{[]int{80, 54, 80}, []int{limbo}, "player", "hall"},
		{[]int{87, 54, 87}, []int{2, limbo, 2}, "player", "hall"},
		{[]int{87, 54, 87}, []int{2, limbo, 3}, "player", "offstage"},
		{[]int{89, 53}, []int{key, gem}, "gem", "hall"}, // the picture takes the first parameter
	} {
		t.Run(fmt.Sprint(c.do, c.args), func(t *testing.T) {
			p := newGame(action{verb: rub, args: c.args, do: c.do}).play(t)
			if p.Do("rub"); p.where(c.id) != c.place {
				t.Errorf("%s is in %s, want %s", c.id, p.where(c.id), c.place)
			}
		})
	}
}

func TestEffectsOnFlags(t *testing.T) {
	for _, c := range []struct {
		do, args []int
		flag     int
		want     string
	}{
		{[]int{56}, nil, 15, "Yes."},
		{[]int{56, 57}, nil, 15, "No."},
		{[]int{56, 61}, nil, 15, "No."},
		{[]int{58}, []int{7}, 7, "Yes."},
		{[]int{58, 60}, []int{7, 7}, 7, "No."},
		{[]int{67}, nil, 0, "Yes."},
		{[]int{67, 68}, nil, 0, "No."},
		{[]int{58, 69}, []int{16}, 16, "No."},
	} {
		t.Run(fmt.Sprint(c.do), func(t *testing.T) {
			p := asking(8, c.flag, action{verb: rub, args: c.args, do: c.do}).play(t)
			p.Do("rub")
			p.says("peek", c.want)
		})
	}
}

func TestEffectsThatPrint(t *testing.T) {
	for _, c := range []struct {
		do, args []int
		want     string
	}{
		{[]int{1, 51, 102, 149}, nil, "Yes.\nMessage 51.\nMessage 52.\nMessage 99."},
		{[]int{56}, nil, darkView},
		{[]int{61}, nil, "I have died.\nI'm in an empty limbo"},
		{[]int{64}, nil, hallView},
		{[]int{76}, nil, hallView},
		{[]int{54, 64, 54}, []int{vault, hall}, vaultView + "\n" + hallView},
		{[]int{65}, nil, "I have stored 0 of the 1 treasures, which scores 0 out of 100."},
		{[]int{66}, nil, "I have:\nBrass key"},
		{[]int{70, 88, 90, yes}, nil, "Yes."},
		{[]int{71}, nil, `Saved as "default".`},
		{[]int{79, 77, 78, yes}, []int{5}, "4 Yes."},
		{[]int{77, 77, 78, yes}, nil, "-1 Yes."},
		{[]int{79, 82, 78, yes}, []int{5, 7}, "12 Yes."},
		{[]int{79, 83, 78, yes}, []int{5, 3}, "2 Yes."},
		{[]int{79, 83, 78, yes}, []int{5, 9}, "-1 Yes."},
		{[]int{79, 81, 78, yes}, []int{5, 2}, "0 Yes."},
		{[]int{79, 81, 81, 78}, []int{5, 2, 2}, "5 "},
		{[]int{yes, 84, no}, nil, "Yes. Thing No."},
		{[]int{85, no}, nil, "Thing\nNo."},
		{[]int{yes, 86, no}, nil, "Yes.\n\nNo."},
	} {
		t.Run(fmt.Sprint(c.do), func(t *testing.T) {
			newGame(action{verb: rub, args: c.args, do: c.do}).play(t).says("rub Thing", c.want)
		})
	}
}

func TestContinueTriesEveryFollowingLine(t *testing.T) {
	p := newGame(
		action{verb: rub, do: []int{3, 73}},
		action{when: [][2]int{{1, gem}}, do: []int{4}},
		action{when: [][2]int{{1, key}}, args: []int{1}, do: []int{5, 58}},
		action{when: [][2]int{{8, 1}}, do: []int{6}},
		action{verb: rub, do: []int{7}},
		action{do: []int{8}},
	).play(t)
	p.says("rub", "Message 3.\nMessage 5.\nMessage 6.")
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		do         []int
		line, want string
	}{
		{[]int{63}, "rub", "ended"},
		{[]int{61, 63}, "rub", "lost"},
		{[]int{61}, "rub", "playing"},
		{[]int{56}, "rub. s", "lost"},
		{[]int{56}, "rub. n", "playing"},
		{[]int{65}, "n. get gem. s. rub", "playing"},
		{[]int{65}, "n. get gem. s. drop gem", "playing"},
		{[]int{65}, "n. get gem. s. drop gem. rub", "won"},
	} {
		p := newGame(action{verb: rub, do: c.do}).play(t)
		if p.Do(c.line); p.View().Status != c.want {
			t.Errorf("with effects %v, %q leaves the game %s, want %s", c.do, c.line, p.View().Status, c.want)
		}
	}
}
