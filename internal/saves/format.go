// Package saves keeps saved games in the user's data folder.
package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"adit/commands"
	"adit/world/text"
)

// Format is the version of the save format that this package writes.
const Format = 1

// MaxSize is the most bytes that a save file may have.
const MaxSize = 256 << 20

type file struct {
	Format int `json:"format"`
	commands.Save
	// Damage can leave a file well-formed, and a spoilt id would look like an
	// object that the author has removed.
	Checksum string `json:"checksum,omitempty"`
}

// checksum covers the values, and not how they are laid out.
func (f file) checksum() string {
	f.Checksum = ""
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(encode(f, "")))
}

func encode(f file, indent string) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", indent)
	_ = encoder.Encode(f) // strings and numbers always encode
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}

// Encode returns a save as JSON, on one line unless there is an indent.
func Encode(s commands.Save, indent string) []byte {
	f := file{Format: Format, Save: s}
	f.Checksum = f.checksum()
	return append(encode(f, indent), '\n')
}

// Decode reads what Encode wrote. Its errors are for the player.
func Decode(data []byte) (commands.Save, error) {
	var f file
	decoded, err := text.Decode(data)
	if err == nil {
		err = json.Unmarshal([]byte(decoded), &f)
	}
	switch {
	case f.Format > Format:
		return commands.Save{}, fmt.Errorf("it is in format %d, which needs a newer Adit", f.Format)
	case err != nil:
		return commands.Save{}, fmt.Errorf("the file is damaged (%w)", err)
	case f.Format < 1:
		return commands.Save{}, errors.New("the file is not a saved game")
	case f.Checksum != f.checksum():
		return commands.Save{}, errors.New("the file is damaged (its checksum is wrong)")
	}
	return f.Save, nil
}
