package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

type file struct {
	path string
	data []byte
}

// made lists the files and folders that were not there before, in the order of their making.
type made []string

// writeAll creates all of the files or none.
func writeAll(files ...file) error {
	var m made
	for _, f := range files {
		err := m.file(f)
		if err == nil {
			continue
		}
		for _, path := range slices.Backward(m) {
			_ = os.Remove(path) // the first error is the one to tell
		}
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%s: this already exists, so nothing was written; choose another name", f.path)
		}
		return fmt.Errorf("%s: nothing was written: %w", f.path, err)
	}
	return nil
}

func (m *made) file(f file) error {
	if err := m.folder(filepath.Dir(f.path)); err != nil {
		return err
	}
	out, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*m = append(*m, f.path)
	_, err = out.Write(f.data)
	return errors.Join(err, out.Close())
}

func (m *made) folder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := m.folder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	*m = append(*m, path)
	return nil
}
