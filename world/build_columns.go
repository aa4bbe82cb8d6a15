package world

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"adit/world/attr"
	"adit/world/flat"
	"adit/world/rule"
	"adit/world/source"
)

// fillColumns stores every object's starting values, and gives cells to those that stock verbs change.
func (b *builder) fillColumns() {
	for a := range attr.Attribute(attr.Count) {
		b.columns = append(b.columns, flat.NewColumn(a.String(), a.Type(), len(b.rows)))
	}
	b.columns[attr.Door].ReadOnly = true
	b.columns[attr.Description].Texts[Nowhere] = "nothing"
	points := 0
	for id := range b.All() {
		b.fillRow(id)
		b.rows[id].Door = b.startsAt(id, attr.Door)
		points += max(b.objects[id].Points, 0)
		b.start.Allocate(b.columns[attr.Location], int(id)) // first, so that an object's location is the cell of its ID
	}
	if b.MaxScore == 0 {
		b.MaxScore = points
	}
	for id := range b.All() {
		b.allocateRow(id)
	}
	b.fillAttributes()
}

func (b *builder) fillRow(id ID) {
	o := b.objects[id]
	capacity := -1
	if o.Capacity != nil {
		capacity = *o.Capacity
	}
	for a, n := range [...]int{
		attr.Location: b.reference(id, "location", o.Location), attr.Door: b.reference(id, "door", o.Door),
		attr.Destination: b.reference(id, "destination", o.Destination), attr.Key: b.reference(id, "key", o.Key),
		attr.Weight: o.Weight, attr.Capacity: capacity, attr.Health: orZero(o.Health), attr.Damage: o.Damage, attr.Points: o.Points,
	} {
		b.columns[a].Numbers[id] = int32(n)
	}
	for a, set := range [...]bool{
		attr.Open: orZero(o.Open), attr.Locked: o.Locked, attr.Transparent: o.Transparent, attr.Surface: o.Surface,
		attr.Dark: o.Dark, attr.Light: o.Light, attr.On: orZero(o.On), attr.Fixed: o.Fixed, attr.Scenery: o.Scenery,
		attr.Wearable: o.Wearable || o.Worn, attr.Worn: o.Worn, attr.Edible: o.Edible, attr.Drinkable: o.Drinkable, attr.Plural: o.Plural,
	} {
		if set {
			b.columns[a].Numbers[id] = 1
		}
	}
	for a, s := range [...]string{
		attr.Description: description(o), attr.Details: o.Details, attr.Heading: o.Heading, attr.Going: o.Going, attr.Text: o.Text, attr.Talk: o.Talk,
	} {
		if s != "" {
			b.columns[a].Texts[id] = prose(s)
		}
	}
}

func orZero[T int | bool](p *T) (value T) {
	if p != nil {
		return *p
	}
	return value
}

func (b *builder) allocateRow(id ID) {
	o, r := b.objects[id], &b.rows[id]
	for a, changes := range [...]bool{
		attr.Health: r.Mortal, attr.Points: o.Points != 0, attr.Open: r.Openable, attr.Locked: r.Openable, attr.On: r.Switchable,
		attr.Worn: o.Wearable || o.Worn, attr.Visited: r.Kind == Location, attr.Seen: true,
	} {
		if changes {
			b.start.Allocate(b.columns[a], int(id))
		}
	}
}

// reference returns the row that a column names.
func (b *builder) reference(id ID, column, target string) int {
	row, found := b.ids[target]
	if !found && target != "" && target != "nowhere" {
		b.unknownID(b.objectPath(id, column), target)
	}
	return row
}

func (b *builder) unknownID(path []string, id string) {
	b.fail(path, "no object has the id %q; %s", id, b.mend(id, maps.Keys(b.ids), "add a row for it"))
}

func (b *builder) fillAttributes() {
	byName := map[string]*flat.Column{}
	for _, name := range slices.Sorted(maps.Keys(b.table.Attributes)) {
		if slices.ContainsFunc(objectFields(), func(f source.Field) bool { return f.Key == name }) || name == "visited" || name == "seen" {
			b.failKey(at("attributes", name), "%s is a stock column; use it as it is, or choose another name", name)
			continue
		}
		byName[name] = b.ownColumn(at("attributes", name), b.table.Attributes[name], len(b.rows))
		b.columns = append(b.columns, byName[name])
	}
	for id, o := range b.objects {
		for name, written := range o.Attributes {
			c := byName[name]
			if c == nil {
				b.failKey(b.objectPath(ID(id), name), "unknown column %q; declare it under attributes", name)
			} else if v, ok := b.parseValue(c.Type, written); ok {
				setStart(c, id, v)
			} else if c.Type == flat.Object {
				b.unknownID(b.objectPath(ID(id), name), written)
			} else {
				b.fail(b.objectPath(ID(id), name), "%s must be %v, like its default, not %q", name, c.Type, written)
			}
		}
	}
}

// ownColumn makes the column of an attribute or a variable, whose starting value gives its type.
func (b *builder) ownColumn(path []string, written string, rows int) *flat.Column {
	name, t := path[len(path)-1], flat.Text
	_, isID := b.ids[written]
	switch _, err := strconv.ParseFloat(written, 64); {
	case len(written) >= 2 && written[0] == '"' && written[len(written)-1] == '"':
		written = written[1 : len(written)-1]
	case err == nil && strings.ContainsAny(written, "0123456789"):
		t = flat.Number
	case isID || written == "nowhere":
		t = flat.Object
	default:
		if _, ok := source.ParseBool(written); ok {
			t = flat.Bool
		}
	}
	if !rule.IsName(name) {
		b.failKey(path, "rules cannot use the name %q; use letters, digits and _, and no reserved word", name)
	}
	v, ok := b.parseValue(t, written)
	if !ok {
		b.fail(path, "numbers are whole and below two thousand million; put text in quotes")
	}
	c := flat.NewColumn(name, t, rows)
	for row := range rows {
		setStart(c, row, v)
	}
	return c
}

func setStart(c *flat.Column, row int, v rule.Value) {
	if c.Type == flat.Text {
		c.Texts[row] = v.Text
	} else {
		c.Numbers[row] = int32(v.Number)
	}
}

// The stock variables, in [World.vars].
const (
	statusVar = iota
	diceHighVar
	diceLowVar
	turnVar
	scoreVar
)

func (b *builder) declareVars() {
	for _, name := range []string{"status", "dice", "dice", "turn", "score"} {
		b.vars = append(b.vars, flat.NewColumn(name, flat.Number, 1))
	}
	b.vars[turnVar].ReadOnly = true
	for _, name := range slices.Sorted(maps.Keys(b.table.Vars)) {
		b.vars = append(b.vars, b.ownColumn(at("vars", name), b.table.Vars[name], 1))
	}
	for _, name := range slices.Sorted(maps.Keys(b.table.Timers)) {
		b.Timers = append(b.Timers, b.ownColumn(at("timers", name), strconv.Itoa(b.table.Timers[name]), 1))
	}
	b.vars = append(b.vars, b.Timers...)
	for _, c := range b.vars {
		b.start.Allocate(c, 0)
	}
	b.statusCell = b.vars[statusVar].Cell(0)
}
