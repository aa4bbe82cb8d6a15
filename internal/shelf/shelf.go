// Package shelf finds the world that a command line names: a bundled one, a
// world file or a Scott Adams game.
package shelf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"adit/internal/scott"
	"adit/world"
	"adit/world/bundled"
	"adit/world/source"
	"adit/world/text"
)

// Open loads a world. A bundled name wins over a file, which can be given as ./name.
func Open(name string) (*world.World, error) {
	if bundled.Has(name) {
		return bundled.Load(name)
	}
	data, err := ReadFile(name, source.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		known := bundled.Names()
		if _, err := os.Stat(name + ".yaml"); err == nil {
			return nil, fmt.Errorf("%s: no such file; did you mean %q?", name, name+".yaml")
		}
		return nil, fmt.Errorf("%s: no such file or bundled world; %s", name, text.Mend(name, slices.Values(known), "the bundled ones are "+text.List(known, "and")))
	}
	if err != nil {
		return nil, err
	}
	return load(name, data)
}

func load(name string, data []byte) (*world.World, error) {
	if !scott.Recognize(data) {
		return world.Load(name, data)
	}
	translated, err := scott.Translate(name, data)
	if err != nil {
		return nil, err
	}
	return world.Load(name+" (imported)", translated) // its places are those in the output of adit import
}

// ReadFile reads one byte past a limit at most, which is enough for the file's reader to refuse it.
func ReadFile(name string, limit int) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, fileFirst(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	return data, fileFirst(err)
}

// fileFirst words an error of the system as all others are worded: the file, then what is wrong.
func fileFirst(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", e.Path, e.Err)
	}
	return err
}

// Watch loads a world file, and returns a function that gives each later
// version once. That gives nil and no error while the file has not changed.
func Watch(name string) (w *world.World, reload func() (*world.World, error), err error) {
	if bundled.Has(name) {
		return nil, nil, fmt.Errorf("%s is bundled and cannot change; watch a file of your own", name)
	}
	var last []byte
	unreadable := false
	reload = func() (*world.World, error) {
		// Times and sizes can miss a quick edit, so the contents are compared.
		data, err := ReadFile(name, source.MaxSize)
		told := unreadable
		switch unreadable = err != nil; {
		case unreadable && !told:
			return nil, err
		case unreadable, last != nil && bytes.Equal(data, last):
			return nil, nil
		}
		last = data
		return load(name, data)
	}
	w, err = reload()
	return w, reload, err
}
