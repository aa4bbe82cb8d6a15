// Package attr names the attributes that every object has.
package attr

import "adit/world/flat"

// Attribute is a stock column of the object table.
type Attribute uint8

// The stock attributes. See [adit/world.Object] for their meanings.
const (
	Location Attribute = iota
	Destination
	Door
	Key
	Weight
	Capacity // -1 if there is no limit
	Health
	Damage
	Points // becomes 0 once scored
	Open
	Locked
	Transparent
	Surface
	Dark
	Light
	On
	Fixed
	Scenery
	Wearable
	Worn
	Edible
	Drinkable
	Plural
	Visited // of a location: the player has been there
	Seen    // the player has been told of it, or been in it with a light; rules cannot read this
	Description
	Details
	Heading
	Going
	Text
	Talk

	Count = iota
)

var names = [Count]string{
	"location", "destination", "door", "key", "weight", "capacity", "health", "damage", "points",
	"open", "locked", "transparent", "surface", "dark", "light", "on", "fixed", "scenery", "wearable", "worn",
	"edible", "drinkable", "plural", "visited", "seen", "description", "details", "heading", "going", "text", "talk",
}

// String is the attribute's name in world files, rules and saves.
func (a Attribute) String() string { return names[a] }

// Type is the type of the attribute's values.
func (a Attribute) Type() flat.Type {
	switch {
	case a <= Key:
		return flat.Object
	case a <= Points:
		return flat.Number
	case a <= Seen:
		return flat.Bool
	}
	return flat.Text
}
