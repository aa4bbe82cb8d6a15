package saves

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"adit/commands"
	"adit/world/text"

	"github.com/natefinch/atomic"
)

// Home returns the user's data folder, which may not exist yet.
func Home() (string, error) {
	if home := os.Getenv("ADIT_HOME"); home != "" {
		return home, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "adit"), err
	}
	if data := os.Getenv("XDG_DATA_HOME"); data != "" {
		return filepath.Join(data, "adit"), nil
	}
	dir, err := os.UserHomeDir()
	return filepath.Join(dir, ".local", "share", "adit"), err
}

// A Folder holds the saves of one game. It is a [commands.Store].
type Folder struct {
	path string
	err  error // why there is no folder
}

// For returns the folder of the game with this id. Nothing is made until something is saved.
func For(gameID string) *Folder {
	home, err := Home()
	if err != nil {
		return &Folder{err: fmt.Errorf("there is no data folder; set ADIT_HOME (%w)", err)}
	}
	// The words are for people; the checksum keeps apart ids that have the same words.
	name := fmt.Sprintf("%s-%08x", text.Prefix(strings.Join(text.Words(gameID), "-"), 40), crc32.ChecksumIEEE([]byte(gameID)))
	return &Folder{path: filepath.Join(home, "games", name)}
}

// The prefix keeps a name such as "con" from meaning a device on Windows.
const prefix, suffix = "save-", ".json"

func (f *Folder) file(name string) string { return filepath.Join(f.path, prefix+name+suffix) }

func (f *Folder) make() error {
	if f.err != nil {
		return f.err
	}
	return os.MkdirAll(f.path, 0o700)
}

// Put replaces a save in one step, so that the old one outlasts any failure.
func (f *Folder) Put(name string, s commands.Save) error {
	if err := f.make(); err != nil {
		return err
	}
	return atomic.WriteFile(f.file(name), bytes.NewReader(Encode(s, "  ")))
}

// Get reads a save.
func (f *Folder) Get(name string) (commands.Save, error) {
	info, err := os.Stat(f.file(name))
	switch {
	case f.err != nil || errors.Is(err, fs.ErrNotExist):
		return commands.Save{}, commands.ErrNoSave
	case err == nil && (info.Size() > MaxSize || !info.Mode().IsRegular()):
		return commands.Save{}, fmt.Errorf("it is not a file of at most %d MiB", MaxSize>>20)
	}
	data, err := os.ReadFile(f.file(name))
	if err != nil {
		return commands.Save{}, err
	}
	return Decode(data)
}

// Names lists the saves, the most recent first.
func (f *Folder) Names() ([]string, error) {
	entries, err := os.ReadDir(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	written := map[string]time.Time{}
	for _, entry := range entries {
		name := strings.TrimSuffix(strings.TrimPrefix(entry.Name(), prefix), suffix)
		clean, _ := commands.CleanName(name)
		if info, err := entry.Info(); err == nil && prefix+clean+suffix == entry.Name() {
			names, written[name] = append(names, name), info.ModTime()
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(written[b].Compare(written[a]), len(b)-len(a), cmp.Compare(b, a)) })
	return names, err
}

// Create makes a new file in the folder, called by the stem and the first
// number from start that is free.
func (f *Folder) Create(stem, extension string, start int) (file *os.File, number int, err error) {
	if err := f.make(); err != nil {
		return nil, 0, err
	}
	for number = start; ; number++ {
		name := fmt.Sprintf("%s-%d%s", stem, number, extension)
		if file, err = os.OpenFile(filepath.Join(f.path, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); !errors.Is(err, fs.ErrExist) {
			return file, number, err
		}
	}
}
