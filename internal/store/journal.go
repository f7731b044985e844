package store

import (
	"bytes"
	"encoding/json"
	"hash/crc32"
	"slices"
)

// change gives a name a text, or deletes it if the text is nil.
type change struct {
	text []byte
	// over has the checksums of the texts that led to it, any of which the database may still hold.
	over []uint32
}

func (c change) followedBy(text []byte) change {
	if c.text == nil {
		return change{text, c.over}
	}
	return change{text, append(slices.Clip(c.over), crc32.ChecksumIEEE(c.text))}
}

// displaces reports whether the change was made without knowing of a text.
func (c change) displaces(was []byte) bool {
	return was != nil && !bytes.Equal(was, c.text) && !slices.Contains(c.over, crc32.ChecksumIEEE(was))
}

// journal holds changes in a store that is small, but that keeps a write at once.
type journal struct{ store Store }

// journalHead is an entry's first line. The text follows it.
type journalHead struct {
	Version int      `json:"version"`
	Over    []uint32 `json:"over"`
	Delete  bool     `json:"delete"`
}

const journalVersion = 1

func (c change) entry() []byte {
	head, _ := json.Marshal(journalHead{journalVersion, c.over, c.text == nil}) // numbers always encode
	return slices.Concat(head, []byte("\n"), c.text)
}

func (j journal) names() []string {
	names, _ := j.store.Names() // a journal that is blocked has taken nothing
	return names
}

func (j journal) read(name string) (change, bool) {
	entry, _ := j.store.Read(name) // no entry has no head
	line, text, whole := bytes.Cut(entry, []byte("\n"))
	var head journalHead
	if !whole || json.Unmarshal(line, &head) != nil || head.Version != journalVersion {
		return change{}, false
	}
	if head.Delete {
		text = nil
	}
	return change{text, head.Over}, true
}

// write reports whether there was room. If not, it leaves no earlier change, which would be taken for the latest.
func (j journal) write(name string, c change) bool {
	err := j.store.Write(name, c.entry())
	if err != nil {
		_ = j.store.Delete(name) // that fails only where nothing was written
	}
	return err == nil
}

// clear removes a change, unless a later one has taken its place.
func (j journal) clear(name string, c change) {
	if entry, _ := j.store.Read(name); bytes.Equal(entry, c.entry()) {
		_ = j.store.Delete(name) // if it stays, making it again does no harm
	}
}
