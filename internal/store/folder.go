//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// HomeVariable names the environment variable that moves the player's folder.
const HomeVariable = "BUSBAR_HOME"

// Open returns the player's own store.
func Open() Store {
	if home := os.Getenv(HomeVariable); home != "" {
		return Folder(home)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return Broken{err}
	}
	return Folder(filepath.Join(config, "busbar"))
}

// Folder is a store with a file for each name. It is made on the first write.
type Folder string

const extension = ".json"

func (f Folder) path(name string) string { return filepath.Join(string(f), name+extension) }

// Read implements Store.
func (f Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.path(name)) }

// Write implements Store. The text reaches the disk under another name first,
// so that a kill at any moment leaves the old file or the new one.
func (f Folder) Write(name string, text []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(string(f), name+".*.draft")
	if err != nil {
		return err
	}
	_, err = draft.Write(text)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), f.path(name))
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to report
	}
	return err
}

// Delete implements Store.
func (f Folder) Delete(name string) error {
	if err := os.Remove(f.path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Names implements Store.
func (f Folder) Names() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), extension); ok {
			names = append(names, name)
		}
	}
	return names, err
}
