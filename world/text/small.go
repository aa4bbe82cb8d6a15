package text

import (
	"slices"
	"strings"
)

var smallWords = strings.Fields(`about above across all also and are been before below but can could does for from had has have here
	its just like may more most much must not now only over says seems should some than that the their then there these
	they this through too under very was were what when where which while will with would your`)

// IsSmall reports whether a folded word only holds a sentence together, and so is unlikely to name anything.
func IsSmall(word string) bool { return slices.Contains(smallWords, word) }
