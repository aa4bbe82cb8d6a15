// Package bundled holds the worlds that come with Adit.
package bundled

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"adit/world"
)

// Parsing YAML would take a third of the time to the first prompt, so each world has a cache.
//
//go:generate go test -run Prepared -update
//go:embed *.yaml prepared
var files embed.FS

// Default is the world that is played when none is named.
const Default = "little-cave"

// Names returns the names of the bundled worlds, in order.
func Names() []string {
	names, _ := fs.Glob(files, "*.yaml") // the pattern is well-formed
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".yaml")
	}
	return names
}

// Has reports whether there is a bundled world of some name.
func Has(name string) bool { return slices.Contains(Names(), name) }

// File returns the world file of a bundled world.
func File(name string) (data []byte, ok bool) {
	data, err := files.ReadFile(name + ".yaml")
	return data, err == nil
}

// Load loads a bundled world.
func Load(name string) (*world.World, error) {
	data, err := files.ReadFile(name + ".yaml")
	if err != nil {
		return nil, err
	}
	prepared, _ := files.ReadFile("prepared/" + name + ".json") // it can do without
	return world.LoadPrepared(name+".yaml", data, prepared)
}
