package parser

import (
	"slices"

	"adit/world"
	"adit/world/attr"
	"adit/world/verb"
)

// rank orders objects by some tests, of which the first matters most.
func rank(tests ...bool) (score int) {
	for _, passed := range tests {
		if score <<= 1; passed {
			score++
		}
	}
	return score
}

// fitness is how well an object suits its role. The verb narrows a choice to the fittest.
func (p *Parser) fitness(id world.ID, as role) int {
	ordinary := id != p.world.Player && p.world.Kind(id) != world.Location && !p.world.Traits(id).Exit
	if as.second {
		return p.fitnessAsSecond(id, as.verb)<<1 + rank(ordinary)
	}
	return p.fitnessAsThing(id, as)<<1 + rank(ordinary)
}

func (p *Parser) fitnessAsThing(id world.ID, as role) int {
	s, traits := p.state, p.world.Traits(id)
	holder, held, worn := s.Location(id), s.Location(id) == p.world.Player, s.Is(id, attr.Worn)
	inOther := holder == as.other && holder != world.Nowhere
	switch as.verb {
	case verb.Get:
		loose := p.state.Portable(id) && !held
		return rank(inOther, loose, loose && !p.isCompany(holder), loose && s.Distance(id).CanTouch(), loose && !s.Inside(id, p.world.Player))
	case verb.Drop, verb.Put, verb.Throw, verb.Give, verb.Show:
		return rank(id != as.other && !inOther, held, s.Inside(id, p.world.Player), p.state.Portable(id), !worn)
	case verb.Ask:
		return rank(inOther, p.isCompany(holder))
	case verb.Talk, verb.Attack, verb.Thank, verb.Kiss, verb.Wake:
		return rank(p.isCompany(id), traits.Mortal)
	case verb.Open, verb.Close:
		return rank(traits.Openable, traits.Openable && s.Is(id, attr.Open) == (as.verb == verb.Close))
	case verb.Lock, verb.Unlock:
		return rank(traits.Openable, traits.Openable && s.Is(id, attr.Locked) == (as.verb == verb.Unlock), s.Is(id, attr.Key))
	case verb.SwitchOn, verb.SwitchOff:
		return rank(traits.Switchable, traits.Switchable && s.Is(id, attr.On) == (as.verb == verb.SwitchOff))
	case verb.Wear:
		return rank(s.Is(id, attr.Wearable) && !worn, held)
	case verb.TakeOff:
		return rank(worn && held, !held)
	case verb.Eat:
		return rank(s.Is(id, attr.Edible), s.Is(id, attr.Edible) && held)
	case verb.Drink:
		return rank(s.Is(id, attr.Drinkable))
	case verb.Read:
		return rank(s.Text(id, attr.Text) != "")
	case verb.Search:
		return rank(traits.Container || s.Is(id, attr.Surface))
	case verb.Climb:
		return rank(traits.Kind == world.Passage || p.world.HasRuleFor(as.verb, id))
	case verb.Examine:
		return 0
	default:
		return rank(p.world.HasRuleFor(as.verb, id), held && p.world.Verbs[as.verb].Thing == verb.Held)
	}
}

func (p *Parser) fitnessAsSecond(id world.ID, v verb.Verb) int {
	switch {
	case v == verb.Put || v == verb.Get:
		return rank(p.world.Traits(id).Container || p.state.Is(id, attr.Surface))
	case wanted(v, verb.Second) == Whom:
		return rank(p.isCompany(id))
	case p.world.Verbs[v].Second == verb.Held:
		return rank(p.state.Inside(id, p.world.Player), p.state.Portable(id))
	}
	return rank(p.world.HasRuleFor(v, id))
}

// onlySecond returns the one choice of second object that goes with a command's thing, or Nowhere.
func (p *Parser) onlySecond(c *Command, choices []world.ID) world.ID {
	suited := slices.DeleteFunc(slices.Clone(choices), func(id world.ID) bool {
		if c.Verb == verb.Get || c.Verb == verb.Ask {
			return !p.state.Inside(c.Thing, id)
		}
		return id == c.Thing || c.Verb == verb.Put && id == p.state.Location(c.Thing)
	})
	if len(suited) != 1 || c.Each != nil {
		return world.Nowhere
	}
	return suited[0]
}

// isStowed reports whether an object could be taken out of, or off, another.
func (p *Parser) isStowed(id world.ID) bool {
	return p.state.Portable(id) && p.world.Kind(p.state.Location(id)) == world.Item && !p.world.HasRuleFor(verb.TakeOff, id)
}

// liesOpen reports whether an object is in an open container that stays where it is.
func (p *Parser) liesOpen(id world.ID) bool {
	for holder := p.state.Location(id); holder != p.state.Here(); holder = p.state.Location(holder) {
		if p.world.Kind(holder) != world.Item || p.state.Portable(holder) || p.state.Closed(holder) {
			return false
		}
	}
	return p.state.Portable(id)
}

// inAll reports whether "all" covers an object in scope.
func (p *Parser) inAll(id world.ID, as role) bool {
	s := p.state
	holder, held := s.Location(id), s.Location(id) == p.world.Player
	switch {
	case as.verb == verb.Get && as.other == world.Nowhere:
		// What lies on a tray comes with the tray.
		return p.state.Portable(id) && (holder == s.Here() || s.Is(holder, attr.Surface) && !p.state.Portable(holder))
	case as.verb == verb.Get, as.verb == verb.Ask && as.other != world.Nowhere:
		return p.state.Portable(id) && holder == as.other
	case as.verb == verb.Ask:
		return p.state.Portable(id) && p.isCompany(holder)
	case as.verb == verb.Drop, p.world.Verbs[as.verb].Thing == verb.Held:
		return held && p.state.Portable(id) && id != as.other && !s.Is(id, attr.Worn)
	case as.verb == verb.TakeOff:
		return held && s.Is(id, attr.Worn)
	case as.verb == verb.Examine || as.verb >= verb.Own:
		return p.world.Kind(id) == world.Item && !s.Is(id, attr.Scenery)
	case as.verb == verb.Wear:
		return s.Is(id, attr.Wearable) && !s.Is(id, attr.Worn)
	case as.verb == verb.Lock || as.verb == verb.Unlock:
		return s.Is(id, attr.Key) && s.Is(id, attr.Locked) == (as.verb == verb.Unlock)
	}
	return p.fitnessAsThing(id, as) > 0
}
