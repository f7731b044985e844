package profile

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"busbar/internal/store"
)

// shelf is a store whose failures become notices.
type shelf struct {
	store store.Store
	// unsaved holds what the store has not taken yet, and is read first.
	unsaved map[string]pending
	// failing means that the last try left something unsaved.
	failing       bool
	known, untold []Notice
}

// pending is a record on its way to the store.
type pending struct {
	record
	// rename, if set, finds the record another name when its own holds anything
	// but the record whose sum is replaces. Without it, the last write wins.
	rename   func() string
	replaces uint32
}

// Unsaved reports whether there is progress that storage would not take.
func (s *shelf) Unsaved() bool { return len(s.unsaved) > 0 }

// stored reads past what is unsaved. Only fs.ErrNotExist means that the name is free.
func (s *shelf) stored(name string) (record, error) {
	text, err := s.store.Read(name)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			s.notice(NotSaving, "")
		}
		return record{}, err
	}
	r, err := unseal(text)
	if err != nil && s.reject(name, err) {
		err = fs.ErrNotExist
	}
	return r, err
}

// reject deals with a record that cannot be used, and reports whether its name is now free.
func (s *shelf) reject(name string, why error) bool {
	if errors.Is(why, errNewer) {
		s.notice(Newer, name)
		return false
	}
	return s.setAside(name)
}

const asidePrefix = "damaged."

// setAside moves a record to a name that nothing else uses, and reports whether it could.
func (s *shelf) setAside(name string) bool {
	asideName := func(text []byte) string {
		return fmt.Sprintf("%s%s.%08x", asidePrefix, name, crc32.ChecksumIEEE(text))
	}
	if waiting, ok := s.unsaved[name]; ok && waiting.rename != nil {
		aside := asideName(waiting.text())
		delete(s.unsaved, name)
		s.unsaved[aside] = pending{record: waiting.record}
		s.notice(SetAside, aside)
		return false
	}
	text, err := s.store.Read(name)
	aside := asideName(text)
	if err != nil || s.store.Write(aside, text) != nil || s.store.Delete(name) != nil {
		s.notice(NotSaving, "")
		return false
	}
	s.notice(SetAside, aside)
	return true
}

func (s *shelf) get(name string) (record, bool) {
	if waiting, ok := s.unsaved[name]; ok {
		return waiting.record, true
	}
	r, err := s.stored(name)
	return r, err == nil
}

// put stores a record, and gives whatever is still waiting another try.
func (s *shelf) put(name string, next pending) {
	if waiting, ok := s.unsaved[name]; ok {
		next.replaces = waiting.replaces
	}
	s.unsaved[name] = next
	s.flush()
}

func (s *shelf) flush() {
	for _, name := range slices.Sorted(maps.Keys(s.unsaved)) {
		s.save(name)
	}
	if s.failing && !s.Unsaved() {
		s.recovered()
	}
	s.failing = s.Unsaved()
}

func (s *shelf) save(name string) {
	next := s.unsaved[name]
	delete(s.unsaved, name) // so that damage found below is taken to be the store's
	there, err := s.stored(name)
	taken := errors.Is(err, errNewer) || err == nil && there.Sum != next.replaces && there.Sum != next.Sum
	if taken && next.rename != nil {
		name, err = next.rename(), nil
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.unsaved[name] = next
	} else if s.store.Write(name, next.text()) != nil {
		s.unsaved[name] = next
		s.notice(NotSaving, "")
	}
}

// remove deletes a record, unless it has changed since it had a sum.
func (s *shelf) remove(name string, sum uint32) {
	if waiting, ok := s.unsaved[name]; ok && waiting.Sum == sum {
		delete(s.unsaved, name)
		sum = waiting.replaces
	}
	if there, err := s.stored(name); err == nil && there.Sum == sum && s.store.Delete(name) != nil {
		s.notice(NotSaving, "")
	}
	s.flush()
}

func (s *shelf) names(prefix string) []string {
	names, err := s.store.Names()
	if err != nil {
		s.notice(NotSaving, "")
	}
	names = slices.DeleteFunc(slices.AppendSeq(names, maps.Keys(s.unsaved)), func(name string) bool {
		return !strings.HasPrefix(name, prefix)
	})
	slices.Sort(names)
	return slices.Compact(names)
}

// read opens a record, and rejects one that will not open.
func read[T any](s *shelf, name string, open func(record) (T, error)) (value T, ok bool) {
	r, found := s.get(name)
	if !found {
		return value, false
	}
	opened, err := open(r)
	if err != nil {
		s.reject(name, err)
		return value, false
	}
	return opened, true
}

func write[T any](s *shelf, name string, value T) { s.put(name, pending{record: seal(value)}) }
