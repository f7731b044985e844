//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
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

const (
	extension = ".json"
	// draftLife is longer than another open copy of the game needs for a write.
	draftLife = time.Minute
)

func (f Folder) path(name string) (string, error) {
	if !IsName(name) {
		return "", &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return filepath.Join(string(f), name+extension), nil
}

// Read implements Store.
func (f Folder) Read(name string) ([]byte, error) {
	path, err := f.path(name)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// Write implements Store.
func (f Folder) Write(name string, text []byte) error {
	draft, err := f.Draft(text)
	if err != nil {
		return err
	}
	defer draft.Discard()
	return draft.Commit(name)
}

// Draft implements Drafter.
func (f Folder) Draft(text []byte) (Draft, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	f.sweepDrafts()
	path, err := writeDraft(string(f), text, 0o600)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	return fileDraft{f, path, info}, nil
}

type fileDraft struct {
	folder Folder
	path   string
	info   fs.FileInfo
}

func (d fileDraft) Commit(name string) error {
	path, err := d.folder.path(name)
	if err != nil {
		return err
	}
	return os.Rename(d.path, path)
}

func (d fileDraft) IsAt(name string) bool {
	path, _ := d.folder.path(name) // a bad name has no file
	now, err := os.Stat(path)
	return err == nil && os.SameFile(now, d.info) && now.ModTime().Equal(d.info.ModTime()) && now.Size() == d.info.Size()
}

func (d fileDraft) Discard() { _ = os.Remove(d.path) } // what is left, the next write sweeps up

// sweepDrafts removes what killed writes have left. Whatever it misses, the next write tries again.
func (f Folder) sweepDrafts() {
	drafts, _ := fs.Glob(os.DirFS(string(f)), draftPattern)
	for _, draft := range drafts {
		path := filepath.Join(string(f), draft)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()).Abs() > draftLife {
			_ = os.Remove(path)
		}
	}
}

// Delete implements Store.
func (f Folder) Delete(name string) error {
	path, err := f.path(name)
	if err != nil {
		return err
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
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
		if name, ok := strings.CutSuffix(entry.Name(), extension); ok && IsName(name) && !entry.IsDir() {
			names = append(names, name)
		}
	}
	slices.Sort(names) // the extension can change the order of the files
	return names, err
}

// Flush implements Store. A write has reached the disk when it returns.
func (Folder) Flush() error { return nil }
