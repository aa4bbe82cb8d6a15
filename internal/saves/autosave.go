package saves

import (
	"bytes"
	"os"
	"strconv"
	"strings"

	"adit/commands"
	"adit/world"
)

const autosaveStem = "autosave"

// An Autosave follows one line of play. Each has a file that no other writes,
// so a second terminal, a restart or a refusal to resume overwrites nothing.
type Autosave struct {
	folder *Folder
	name   string // empty until the first write
	// The autosave that this one goes on from. It is deleted once this one is
	// written, unless some other terminal has moved it on.
	parent     string
	parentData []byte
}

// Autosave starts a new line of play.
func (f *Folder) Autosave() *Autosave { return &Autosave{folder: f} }

// Name is the name to restore the autosave by, or "" if there is none yet.
func (a *Autosave) Name() string { return a.name }

// Follows marks the autosave as going on from an earlier one.
func (a *Autosave) Follows(name string, s commands.Save) {
	a.parent, a.parentData = name, Encode(s, "")
}

// Write saves the game.
func (a *Autosave) Write(s commands.Save) error {
	if a.name != "" {
		return a.folder.Put(a.name, s)
	}
	name, err := a.claim()
	if err != nil {
		return err
	}
	if err := a.folder.Put(name, s); err != nil {
		_ = os.Remove(a.folder.file(name)) // or it would be listed as a damaged save
		return err
	}
	if a.name = name; a.parent == "" {
		return nil
	}
	if old, err := a.folder.Get(a.parent); err == nil && bytes.Equal(Encode(old, ""), a.parentData) {
		_ = os.Remove(a.folder.file(a.parent)) // if it stays, it only takes room
	}
	return nil
}

// claim takes the next name by making an empty file, which only one terminal can do.
func (a *Autosave) claim() (name string, err error) {
	names, _ := a.folder.Names() // Create reports any trouble with the folder
	highest := 0
	for _, name := range names {
		highest = max(highest, autosaveNumber(name))
	}
	file, number, err := a.folder.Create(prefix+autosaveStem, suffix, highest+1)
	if err != nil {
		return "", err
	}
	return autosaveStem + "-" + strconv.Itoa(number), file.Close()
}

func autosaveNumber(name string) int {
	digits, isAutosave := strings.CutPrefix(name, autosaveStem+"-")
	if number, err := strconv.ParseInt(digits, 10, 30); isAutosave && err == nil {
		return int(number)
	}
	return 0
}

// Unfinished returns the latest autosave that can be read, unless its game was over.
func (f *Folder) Unfinished() (name string, s commands.Save, ok bool) {
	names, _ := f.Names() // what cannot be listed cannot be offered
	for _, name := range names {
		if autosaveNumber(name) == 0 {
			continue
		}
		if s, err := f.Get(name); err == nil {
			return name, s, s.Status == world.Playing.String()
		}
	}
	return "", s, false
}
