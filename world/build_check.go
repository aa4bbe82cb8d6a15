package world

import (
	"strings"

	"adit/world/attr"
)

// checkObjects reports the rows whose columns do not go together.
func (b *builder) checkObjects() {
	for id := range b.All() {
		b.checkPlace(id)
		b.checkPassage(id)
		b.checkAmounts(id)
	}
	b.checkContainment()
}

func (b *builder) startsAt(id ID, a attr.Attribute) ID { return ID(b.columns[a].Numbers[id]) }

// misplaced reports whether a column that must name a location names something else, or nothing.
func (b *builder) misplaced(written string, allowNowhere bool) bool {
	if id := b.Find(written); id != Nowhere {
		return b.Kind(id) != Location
	}
	return !allowNowhere && (written == "" || written == "nowhere") // an unknown id is reported already
}

func (b *builder) checkPlace(id ID) {
	o, kind := b.objects[id], b.Kind(id)
	switch {
	case id == b.Player && b.misplaced(o.Location, false):
		b.fail(b.objectPath(id, "location"), "the player must start in a location; write location: and the id of one")
	case kind == Location && b.startsAt(id, attr.Location) != Nowhere:
		b.fail(b.objectPath(id, "location"), "a location cannot be inside anything; join it to others with exits")
	case kind != Location && len(o.Exits) > 0:
		b.failKey(b.objectPath(id, "exits"), "only a location has exits, and %s is %s; delete its location or its exits", o.ID, kind.withArticle())
	case kind == Passage && !b.rows[id].Exit && b.misplaced(o.Location, o.Location != ""):
		b.fail(b.objectPath(id, "location"), "a passage lies in the location that it starts from; write location: and the id of one")
	}
	if o.Pronoun != "" {
		b.oneOf(o.Pronoun, b.objectPath(id, "pronoun"), "he", "she", "it", "they")
	}
}

func (b *builder) checkPassage(id ID) {
	o, kind := b.objects[id], b.Kind(id)
	switch door := b.startsAt(id, attr.Door); {
	case kind != Passage && (o.Destination != "" || o.Door != ""):
		b.fail(b.objectPath(id), "only a passage has a destination or a door, and %s is %s; add a passage row that names it", o.ID, kind.withArticle())
	case kind == Passage && b.misplaced(o.Destination, false):
		b.fail(b.objectPath(id, "destination"), "a passage must lead to a location, which is a row with no location of its own")
	case door != Nowhere && b.Kind(door) != Door:
		b.fail(b.objectPath(id, "door"), "%s is %s; add kind: door to its row", o.Door, b.Kind(door).withArticle())
	}
}

func (k Kind) withArticle() string {
	if k == Item {
		return "an item"
	}
	return "a " + string(k)
}

func (b *builder) checkAmounts(id ID) {
	o := b.objects[id]
	for i, amount := range [...]int{o.Weight, orZero(o.Capacity), orZero(o.Health), o.Damage} {
		if column := (attr.Weight + attr.Attribute(i)).String(); amount < 0 {
			b.fail(b.objectPath(id, column), "%s cannot be below 0", column)
		}
	}
	if o.Locked && orZero(o.Open) {
		b.fail(b.objectPath(id, "locked"), "%s is both open and locked; make one of them false", o.ID)
	}
}

// checkContainment finds loops and excessive nesting, visiting each object once.
func (b *builder) checkContainment() {
	const climbing = -1
	depth := make([]int, len(b.rows)) // 0 until known
	var chain []ID
	for id := range b.All() {
		top := id
		for chain = chain[:0]; top != Nowhere && depth[top] == 0; top = b.startsAt(top, attr.Location) {
			depth[top], chain = climbing, append(chain, top)
		}
		if depth[top] == climbing {
			b.reportLoop(top)
		}
		base := max(depth[top], 0)
		for i, inner := range chain {
			if depth[inner] = base + len(chain) - i; depth[inner] == MaxNesting+2 {
				b.fail(b.objectPath(inner, "location"), "things are nested more than %d deep", MaxNesting)
			}
		}
	}
}

func (b *builder) reportLoop(start ID) {
	loop := []string{b.rows[start].ID}
	for id := b.startsAt(start, attr.Location); id != start && len(loop) < 10; id = b.startsAt(id, attr.Location) {
		loop = append(loop, b.rows[id].ID)
	}
	b.fail(b.objectPath(start, "location"), "containment loop: %s is inside itself (%s in %[1]s); put one of them somewhere else",
		loop[0], strings.Join(loop, " in "))
}
