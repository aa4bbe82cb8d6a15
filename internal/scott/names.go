package scott

import (
	"slices"
	"strconv"
	"strings"

	"adit/world/rule"
	"adit/world/text"
)

// A namer hands out names that rules can use, each once.
type namer map[string]int

func (n namer) unique(name string) string {
	candidate := name
	for n[candidate] > 0 {
		n[name]++
		candidate = name + "_" + strconv.Itoa(n[name])
	}
	n[candidate]++
	return candidate
}

var smallWords = strings.Fields("a an the some im i am youre you are in on at of to by with and is its it here there very")

// id makes a name from the first few telling words of a text.
func (n namer) id(description, kind string) string {
	description, _, _ = strings.Cut(description, "(")
	words := slices.DeleteFunc(text.Words(description), func(word string) bool {
		return slices.Contains(smallWords, word) || !rule.IsName("_"+word)
	})
	name := strings.Join(words[:min(len(words), 3)], "_")
	// The variables that the translation makes all start with one of these.
	if first, _, _ := strings.Cut(name, "_"); !rule.IsName(name) || slices.Contains([]string{"flag", "counter", "saved"}, first) {
		name = strings.TrimSuffix(kind+"_"+name, "_")
	}
	return n.unique(name)
}

// newIDs returns a namer that keeps clear of the names that the translation and the engine use.
func newIDs() namer {
	n := namer{}
	for name := range strings.FieldsSeq("player here turn score any items treasures darkness lamp_out light_left offstage stored") {
		n[name] = 1
	}
	return n
}
