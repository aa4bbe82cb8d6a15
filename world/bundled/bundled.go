// Package bundled holds the worlds that come with Adit.
package bundled

import (
	"embed"
	"strings"
)

//go:embed *.yaml
var files embed.FS

// Default is the world that is played when none is named.
const Default = "little-cave"

// Names returns the names of the bundled worlds, in order.
func Names() []string {
	entries, _ := files.ReadDir(".") // an embedded folder can always be read
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".yaml")
	}
	return names
}

// File returns the world file of a bundled world, for [adit/world.Load].
func File(name string) (data []byte, ok bool) {
	data, err := files.ReadFile(name + ".yaml")
	return data, err == nil
}
