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
	// behind means that the store has taken something, and then failed to keep it.
	behind        bool
	known, untold []Notice
	// sound spares a text that was sound when it was last read or written from being parsed again, for its sum alone.
	sound map[string]soundText
}

// pending is a text on its way to the store, or a deletion if the text is nil.
type pending struct {
	text []byte
	// sum, unless 0, is that of the text's record, and draft, unless nil, is the text on the disk already.
	sum   uint32
	draft store.Draft
	// A guarded text, like a deletion, expects its name to be free or to hold the sum that it replaces.
	// If it does not, the text takes a name from rename, or else has the other moved to the bin.
	// Without a guard, the last write wins.
	guarded  bool
	replaces uint32
	rename   func() string
	// after names the texts that must be stored first, since they hold what this one removes.
	after []string
}

// Unsaved reports whether there is progress that storage would not take.
func (s *shelf) Unsaved() bool { return len(s.unsaved) > 0 || s.behind }

// stored reads past what is unsaved. Only fs.ErrNotExist means that the name is free.
func (s *shelf) stored(name string) (record, error) {
	text, err := s.storedText(name)
	if err != nil {
		return record{}, err
	}
	r, err := unseal(text)
	if err != nil && s.reject(name, err) {
		err = fs.ErrNotExist
	}
	if err == nil {
		s.noteSound(name, text, r.Sum)
	}
	return r, err
}

func (s *shelf) storedText(name string) ([]byte, error) {
	text, err := s.store.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.notice(NotSaving, "")
	}
	return text, err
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
	if waiting, ok := s.unsaved[name]; ok && waiting.guarded {
		aside := asideName(waiting.text)
		delete(s.unsaved, name)
		s.unsaved[aside] = pending{text: waiting.text}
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

// text returns what a name holds, whether or not it is a sound record.
func (s *shelf) text(name string) ([]byte, bool) {
	if waiting, ok := s.unsaved[name]; ok {
		return waiting.text, waiting.text != nil
	}
	text, err := s.storedText(name)
	return text, err == nil
}

func (s *shelf) get(name string) (record, bool) {
	if waiting, ok := s.unsaved[name]; ok {
		r, err := unseal(waiting.text)
		return r, err == nil
	}
	r, err := s.stored(name)
	return r, err == nil
}

// put stores a text, and gives whatever is still waiting another try.
func (s *shelf) put(name string, next pending) {
	s.queue(name, next)
	s.Retry()
}

// queue is put for one of several changes, after which the caller must Retry.
func (s *shelf) queue(name string, next pending) {
	if waiting, ok := s.unsaved[name]; ok {
		next.replaces, next.after = waiting.replaces, slices.Concat(waiting.after, next.after)
	}
	s.unsaved[name] = next
}

// replace queues a text, or a deletion, in place of whatever a name holds now.
func (s *shelf) replace(name string, text []byte, after ...string) {
	there, _ := s.storedText(name) // nothing has the sum 0
	s.unsaved[name] = pending{text: text, guarded: true, replaces: sumOf(there), after: slices.Concat(s.unsaved[name].after, after)}
}

// remove deletes a record for good, unless it has changed since it had a sum.
func (s *shelf) remove(name string, sum uint32, after ...string) {
	if there, found := s.get(name); found && there.Sum == sum {
		s.replace(name, nil, after...)
	}
	s.Retry()
}

// Retry gives storage whatever it has not taken yet. Call it now and then, as a browser is late to say that it is full.
func (s *shelf) Retry() {
	tried := s.Unsaved()
	for left := -1; left != len(s.unsaved); {
		left = len(s.unsaved)
		for _, name := range slices.Sorted(maps.Keys(s.unsaved)) {
			if !slices.ContainsFunc(s.unsaved[name].after, s.isUnwritten) {
				s.save(name)
			}
		}
	}
	if s.behind = s.store.Flush() != nil; s.behind {
		s.notice(NotSaving, "")
	} else if tried && !s.Unsaved() {
		s.recovered()
	}
}

func (s *shelf) isUnwritten(name string) bool { return s.unsaved[name].text != nil }

func (s *shelf) save(name string) {
	next := s.unsaved[name]
	delete(s.unsaved, name) // so that damage found below is taken to be the store's
	var done bool
	if next.text == nil {
		done = s.erase(name, next.replaces)
	} else {
		name, done = s.overwrite(name, next)
	}
	if !done {
		s.unsaved[name] = next
	}
}

func (s *shelf) erase(name string, sum uint32) (done bool) {
	there, err := s.storedText(name)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	return sumOf(there) != sum || s.succeeded(s.store.Delete(name))
}

// overwrite also returns the name that the text has now.
func (s *shelf) overwrite(name string, next pending) (_ string, done bool) {
	sum, err := s.storedSum(name)
	clash := next.guarded && err == nil && sum != next.replaces && sum != sumOf(next.text)
	switch {
	case next.rename != nil && (clash || errors.Is(err, errNewer)):
		name = next.rename()
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return name, false
	case clash && !s.displace(name):
		return name, false
	}
	if next.draft != nil && next.draft.Commit(name) == nil {
		s.sound[name] = soundText{sum: next.sum, draft: next.draft}
		return name, true
	}
	// A draft that will not commit, as one that has been swept up, is written afresh.
	if done = s.succeeded(s.store.Write(name, next.text)); done && next.sum != 0 {
		s.noteSound(name, next.text, next.sum)
	}
	return name, done
}

func (s *shelf) displace(name string) bool {
	there, err := s.stored(name)
	return err == nil && s.succeeded(s.store.Write(store.Displaced(name, there.text()), there.text()))
}

func (s *shelf) succeeded(err error) bool {
	if err != nil {
		s.notice(NotSaving, "")
	}
	return err == nil
}

func (s *shelf) names(prefix string) []string {
	names, err := s.store.Names()
	s.succeeded(err)
	names = slices.DeleteFunc(slices.AppendSeq(names, maps.Keys(s.unsaved)), func(name string) bool {
		waiting, ok := s.unsaved[name]
		return !strings.HasPrefix(name, prefix) || ok && waiting.text == nil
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

func write[T any](s *shelf, name string, value T) { s.put(name, pending{text: seal(value).text()}) }
