package check

import (
	"fmt"
	"slices"
	"strings"

	"adit/world"
	"adit/world/verb"
)

// A label is all that a thing answers to.
type label struct{ description, tags string }

func (c *checker) checkNames() {
	if c.world.Parser == world.TwoWord || !slices.ContainsFunc(c.world.Verbs, takesThings) {
		return // commands name words, or nothing
	}
	things := c.sightings()
	c.checkTwins(things)
	c.checkStolenNames(things)
}

func takesThings(v verb.Info) bool {
	return v.Thing != verb.Unused && (!v.Off || len(v.Patterns) > 0)
}

// checkTwins looks for things that have one name and yet differ. The parser
// takes them to be alike: it picks the first, and asks no question.
func (c *checker) checkTwins(things []sighting) {
	likeness, earlier := c.newLikeness(), crowd[label]{}
	differ := func(a, b world.ID) bool { return likeness.difference(a, b) != "" }
	reported := map[spot[label]]bool{} // one warning does for any number of one name
	for _, thing := range things {
		name := c.label(thing.id)
		here := spot[label]{name, thing.site}
		for _, twin := range earlier.meeting(name, thing.site) {
			if !reported[here] && differ(thing.id, twin) {
				reported[here] = true
				c.warn(c.world.ObjectPosition(thing.id), fmt.Sprintf(
					"a player cannot tell %s from %s: both are %q, yet they differ in %s; give each a description of its own",
					c.name(thing.id), c.name(twin), c.start.Description(thing.id), likeness.difference(thing.id, twin)))
			}
		}
		earlier.add(name, thing, differ)
		earlier.add(label{description: name.description}, thing, differ) // it also hides a later twin that has no tags
	}
}

// checkStolenNames looks for things whose only word is a tag of something else, since a whole tag wins.
func (c *checker) checkStolenNames(things []sighting) {
	tagged := crowd[string]{}
	for _, thing := range things {
		for _, tag := range c.start.Names(thing.id).Tags {
			tagged.add(strings.Join(tag, " "), thing, c.describedApart)
		}
	}
	reported := map[spot[string]]bool{}
	for _, thing := range things {
		names := c.start.Names(thing.id)
		if len(names.Description) != 1 || len(names.Tags) > 0 {
			continue
		}
		word := names.Description[0]
		for _, thief := range tagged.meeting(word, thing.site) {
			if here := (spot[string]{word, thing.site}); !reported[here] && c.describedApart(thing.id, thief) {
				reported[here] = true
				c.warn(c.world.ObjectPosition(thing.id), fmt.Sprintf(
					"a player cannot name %s beside %s, which has its only word as a tag; give it the tag %q too",
					c.name(thing.id), c.name(thief), word))
			}
		}
	}
}

func (c *checker) describedApart(a, b world.ID) bool {
	return !slices.Equal(c.start.Names(a).Description, c.start.Names(b).Description)
}

func (c *checker) label(id world.ID) label {
	names := c.start.Names(id)
	tags := make([]string, len(names.Tags))
	for i, tag := range names.Tags {
		tags[i] = strings.Join(tag, " ")
	}
	slices.Sort(tags)
	return label{strings.Join(names.Description, " "), strings.Join(slices.Compact(tags), ",")}
}
