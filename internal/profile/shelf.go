package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"busbar/internal/store"
)

// version is the format of every record.
const version = 1

// envelope is a record as it is stored.
type envelope struct {
	Version int             `json:"version"`
	Sum     uint32          `json:"sum"`
	Data    json.RawMessage `json:"data"`
}

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("it was saved by a newer Busbar")
)

func seal[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic("profile: a record cannot be encoded: " + err.Error())
	}
	return fmt.Appendf(nil, `{"version":%d,"sum":%d,"data":%s}`+"\n", version, crc32.ChecksumIEEE(data), data)
}

func unseal(text []byte) (envelope, error) {
	var head struct{ Version int }
	if json.Unmarshal(text, &head) == nil && head.Version > version {
		return envelope{}, errNewer
	}
	var e envelope
	var compact bytes.Buffer // so that an editor's line breaks and indents do no harm
	if json.Unmarshal(text, &e) != nil || json.Compact(&compact, e.Data) != nil || crc32.ChecksumIEEE(compact.Bytes()) != e.Sum {
		return envelope{}, errDamaged
	}
	return e, nil
}

// Trouble is a sort of Notice. Its text is a key in the string catalogue.
type Trouble string

// The troubles.
const (
	// SetAside means that a damaged record has been kept under the Notice's name.
	SetAside Trouble = "set-aside"
	// Newer means that a record is from a newer version, and is left alone.
	Newer Trouble = "newer"
	// NotSaving means that storage is full or blocked, so progress is only in memory.
	NotSaving Trouble = "not-saving"
)

// Notice is something about storage that the player should be told.
type Notice struct {
	Trouble Trouble
	Name    string
}

// shelf is a store whose failures become notices.
type shelf struct {
	store store.Store
	// unsaved holds what the store would not take, and is read first.
	unsaved store.Memory
	notices []Notice
	told    int
}

// Notices returns, once, what has gone wrong since the last call.
func (s *shelf) Notices() []Notice {
	fresh := s.notices[s.told:]
	s.told = len(s.notices)
	return fresh
}

// Unsaved reports whether there is progress that storage would not take.
func (s *shelf) Unsaved() bool { return len(s.unsaved) > 0 }

func (s *shelf) notice(trouble Trouble, name string) {
	if n := (Notice{trouble, name}); !slices.Contains(s.notices, n) {
		s.notices = append(s.notices, n)
	}
}

// open returns a record. free is false if something is there that must not be written over.
func (s *shelf) open(name string) (e envelope, found, free bool) {
	text, err := s.store.Read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return e, false, true
	case err != nil:
		s.notice(NotSaving, "")
		return e, false, false
	}
	switch e, err = unseal(text); {
	case errors.Is(err, errNewer):
		s.notice(Newer, name)
		return e, false, false
	case err != nil:
		return e, false, s.setAside(name)
	}
	return e, true, true
}

const asidePrefix = "damaged."

// setAside moves a record to a name that nothing else uses, and reports whether it could.
func (s *shelf) setAside(name string) bool {
	text, err := s.store.Read(name)
	aside := fmt.Sprintf("%s%s.%08x", asidePrefix, name, crc32.ChecksumIEEE(text))
	if err != nil || s.store.Write(aside, text) != nil || s.store.Delete(name) != nil {
		s.notice(NotSaving, "")
		return false
	}
	s.notice(SetAside, aside)
	return true
}

func (s *shelf) get(name string) (envelope, bool) {
	if text, ok := s.unsaved[name]; ok {
		e, err := unseal(text)
		return e, err == nil
	}
	e, found, _ := s.open(name)
	return e, found
}

func (s *shelf) put(name string, text []byte) {
	s.unsaved[name] = text
	// Whatever is still waiting gets another try, in case there is room again.
	for _, name := range slices.Sorted(maps.Keys(s.unsaved)) {
		if _, _, free := s.open(name); !free {
			continue
		}
		if s.store.Write(name, s.unsaved[name]) != nil {
			s.notice(NotSaving, "")
			continue
		}
		delete(s.unsaved, name)
	}
}

func (s *shelf) remove(name string) {
	delete(s.unsaved, name)
	if _, found, _ := s.open(name); found && s.store.Delete(name) != nil {
		s.notice(NotSaving, "")
	}
}

func (s *shelf) names(prefix string) []string {
	names, err := s.store.Names()
	if err != nil {
		s.notice(NotSaving, "")
	}
	names = slices.DeleteFunc(slices.AppendSeq(names, maps.Keys(s.unsaved)), func(name string) bool {
		return !strings.HasPrefix(name, prefix) || strings.HasPrefix(name, asidePrefix)
	})
	slices.Sort(names)
	return slices.Compact(names)
}

func read[T any](s *shelf, name string, into *T) bool {
	e, found := s.get(name)
	if found && json.Unmarshal(e.Data, into) != nil {
		s.setAside(name)
		return false
	}
	return found
}

func write[T any](s *shelf, name string, value T) { s.put(name, seal(value)) }
