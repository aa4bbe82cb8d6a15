package solve

import "adit/internal/relax"

// The trail that seems nearest to a win may be a poor start for what it still
// lacks. So an explorer also keeps the trail that has come closest to each fact.

// leads has a lead for each fact, by node.
type leads []lead

type lead struct {
	trail *trail
	cost  int32 // of the fact from there; 0 if it has held on the way
	tries int32
}

// offerLeads makes the present trail the lead for each fact that it has come closest to, and reports whether there was any.
func (x *explorer) offerLeads(t *trail) (kept bool) {
	for n := range x.guide.Facts {
		var cost int32
		switch {
		case x.known.has(n):
		case x.outlook.needed.has(n) && x.outlook.Reached(n):
			cost = int32(x.outlook.Cost(n))
		default:
			continue
		}
		switch l := &x.leads[n]; {
		case l.trail == nil || cost < l.cost || cost == l.cost && t.level < l.trail.level:
			*l, kept = lead{t, cost, l.tries / 2}, true
		case cost == l.cost && isNearer(t, l.trail):
			l.trail, kept = t, true
		}
	}
	return kept
}

// followLead makes an excursion for a fact that the best trail lacks, and reports whether there was one.
func (x *explorer) followLead() bool {
	best := x.nearest.best
	aim := x.draw(func(n relax.Node) (odds int) {
		if l := &x.leads[n]; l.trail != nil && best.needed.has(n) && !best.known.has(n) {
			odds = int(1+l.tries) * int(relax.DeedWeight+l.cost)
		}
		return odds
	})
	if aim == relax.Never {
		return false
	}
	x.leads[aim].tries++
	x.resume(x.leads[aim].trail)
	if (x.percent(50) || x.digress()) && (x.known.has(aim) || x.errand(aim, mostRepairs)) && x.known.has(aim) {
		x.dive()
	}
	return true
}

// draw picks a fact by lot, given the odds against each, or returns Never. Those with odds of 0 take no part.
func (x *explorer) draw(odds func(relax.Node) int) (drawn relax.Node) {
	lowest := 0.0
	for n := range x.guide.Facts {
		if against := odds(n); against > 0 {
			if lot := x.random.ExpFloat64() * float64(against); drawn == relax.Never || lot < lowest {
				drawn, lowest = n, lot
			}
		}
	}
	return drawn
}
