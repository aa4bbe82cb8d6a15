package check

import (
	"fmt"
	"slices"

	"adit/world"
	"adit/world/rule"
)

func (c *checker) checkRules() {
	earlier := newShadows()
	for _, r := range c.world.Reactions {
		if why := c.whyIdle(r, earlier); why != "" {
			c.warn(c.world.RulePosition(r), fmt.Sprintf("rule %q can never run: %s", r.Summary, why))
		}
		earlier.add(r)
	}
}

// whyIdle returns why a rule never runs, or "" if it may run or another warning explains it.
func (c *checker) whyIdle(r *world.Reaction, earlier *shadows) string {
	switch shadow := earlier.over(r); {
	case shadow != nil:
		return fmt.Sprintf("the rule %q on line %d always runs instead; put this one first, or give that one a when",
			shadow.Summary, c.world.RulePosition(shadow).Line)
	case c.canRun(r):
		return ""
	case !slices.ContainsFunc(r.Triggers, c.isSwitchedOn):
		return fmt.Sprintf("the verb %s is switched off; take it out of off, or give it a pattern under verbs", c.world.Verbs[r.Triggers[0].Verb].Name)
	case c.losses.explained[loss{rule: r}]:
		return ""
	case r.When != nil:
		return "its when never holds, or an earlier rule takes the action whenever it does; mend the condition or the order"
	case r.Triggers[0].Event == world.Timer:
		return "no rule that can run starts the timer; set it above 0 somewhere"
	}
	return "its action never gets this far; see that its objects can be reached, and that no other rule always stops it"
}

func (c *checker) isSwitchedOn(t *world.Trigger) bool {
	info := &c.world.Verbs[t.Verb]
	return t.Event > world.After || !info.Off || len(info.Patterns) > 0
}

func (c *checker) checkWin() {
	if c.future.Possible(c.future.Win) {
		return
	}
	if win := c.world.Win; win != nil {
		c.warn(c.world.CodePosition(win.Start), "win can never hold, so the game cannot be won; mend the condition, or add a way to meet it")
	} else if call := c.firstWinCall(); call != nil {
		c.warn(c.world.CodePosition(call.Pos), "no call of win can ever run, so the game cannot be won; add a way to reach one")
	}
}

func (c *checker) firstWinCall() (call *rule.Node) {
	code := walker{}
	for _, r := range c.world.Reactions {
		code.walk(r.Do.Body, func(n *rule.Node) bool {
			if call == nil && n.Invokes(rule.Win) {
				call = n
			}
			return call == nil
		})
	}
	return call
}
