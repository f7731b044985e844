// Package store keeps named blobs for the player: files on the desktop, and
// browser storage on the web.
package store

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"regexp"
	"slices"
)

var namePattern = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{0,119}$`)

// IsName reports whether a text is safe as a name in every store: up to 120
// letters, digits, dots and dashes. Capitals are out, since some disks ignore case.
func IsName(name string) bool { return namePattern.MatchString(name) }

// Store is a flat set of named texts. Each name must pass IsName.
type Store interface {
	// Read returns an error that wraps fs.ErrNotExist for a name that is not there.
	Read(name string) ([]byte, error)
	// Write replaces the text whole, or not at all.
	Write(name string, text []byte) error
	Delete(name string) error
	// Names lists what is stored, in order.
	Names() ([]string, error)
	// Flush is for a store that finishes its writes later. It tries again those that
	// have failed, and returns the cause for as long as closing the game would lose one.
	Flush() error
}

// Drafter is a store whose writes wait for a disk. It can do the waiting beforehand.
type Drafter interface {
	// Draft may be called on any goroutine.
	Draft(text []byte) (Draft, error)
}

// Draft is a text that is on the disk, and has no name yet.
type Draft interface {
	// Commit is the store's Write of the text.
	Commit(name string) error
	// IsAt reports whether a name still holds it as it was committed, without reading it.
	IsAt(name string) bool
	// Discard removes it, unless it has been committed.
	Discard()
}

// Displaced returns the name for a text that was written over by a copy of the game that had not seen it.
func Displaced(name string, text []byte) string {
	return fmt.Sprintf("%s%s.%08x", DisplacedPrefix, name, crc32.ChecksumIEEE(text))
}

// DisplacedPrefix starts every name from Displaced.
const DisplacedPrefix = "displaced."

// Memory is a store that lasts as long as the program.
type Memory map[string][]byte

// Read implements Store.
func (m Memory) Read(name string) ([]byte, error) {
	text, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(text), nil
}

// Write implements Store.
func (m Memory) Write(name string, text []byte) error {
	m[name] = slices.Clone(text)
	return nil
}

// Delete implements Store.
func (m Memory) Delete(name string) error {
	delete(m, name)
	return nil
}

// Names implements Store.
func (m Memory) Names() ([]string, error) { return slices.Sorted(maps.Keys(m)), nil }

// Flush implements Store.
func (Memory) Flush() error { return nil }

// Broken is a store that could not be opened. Every call fails with the reason.
type Broken struct{ Reason error }

// Read implements Store.
func (b Broken) Read(string) ([]byte, error) { return nil, b.Reason }

// Write implements Store.
func (b Broken) Write(string, []byte) error { return b.Reason }

// Delete implements Store.
func (b Broken) Delete(string) error { return b.Reason }

// Names implements Store.
func (b Broken) Names() ([]string, error) { return nil, b.Reason }

// Flush implements Store. It has taken nothing, and so has nothing to lose.
func (Broken) Flush() error { return nil }
