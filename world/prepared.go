package world

import (
	"encoding/json"
	"hash/crc32"

	"adit/world/source"
)

// A preparation is a file's table, and the checksum of that file.
type preparation struct {
	Sum   uint32
	Table *Table
}

// Prepare returns a world file's table in a form that is quicker to read than
// YAML, for a program that embeds a game. The form is for this version of Adit only.
func Prepare(name string, data []byte) ([]byte, error) {
	t, _, problems, err := read(name, data)
	switch {
	case err != nil:
		return nil, err
	case len(problems) > 0:
		return nil, problems.Sorted()
	}
	return json.Marshal(preparation{crc32.ChecksumIEEE(data), t})
}

// LoadPrepared is [Load] with the result of [Prepare] as a cache. One that is out of date only costs time.
func LoadPrepared(name string, data, prepared []byte) (*World, error) {
	var p preparation
	if json.Unmarshal(prepared, &p) != nil || p.Table == nil || p.Sum != crc32.ChecksumIEEE(data) {
		return Load(name, data)
	}
	return build(p.Table, source.Known(name, data), nil)
}
