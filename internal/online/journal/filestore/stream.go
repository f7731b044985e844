// Package filestore reads the files of a JetStream stream without JetStream, which
// mends a damaged file by cutting off all that follows the damage.
package filestore

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Stream is the path of a stream's folder. One that is not there is empty.
type Stream string

// Fault is what is wrong with a stretch of a file.
type Fault string

// The faults. Only Torn is no damage: a crash has cut a write short, which was never acknowledged.
const (
	Torn       Fault = "the last write is unfinished"
	Unreadable Fault = "the checksum does not match"
	CutShort   Fault = "the last records are missing"
)

// Flaw is where a fault is. After is the highest sequence number before it.
type Flaw struct {
	Place
	Fault Fault
	After uint64
}

// IsDamage is false of what any crash may leave.
func (f Flaw) IsDamage() bool { return f.Fault != Torn }

func (s Stream) path(names ...string) string {
	return filepath.Join(string(s), filepath.Join(names...))
}

func (s Stream) indexFile() string { return s.path("msgs", "index.db") }

// blocks lists them in order, with each preserved copy ahead of its block.
func (s Stream) blocks() (blocks []block, err error) {
	entries, err := os.ReadDir(s.path("msgs"))
	for _, entry := range entries {
		if strings.HasSuffix(strings.TrimSuffix(entry.Name(), foundSuffix), blockSuffix) {
			blocks = append(blocks, block(s.path("msgs", entry.Name())))
		}
	}
	slices.SortFunc(blocks, func(a, b block) int { return cmp.Or(a.number()-b.number(), len(b)-len(a)) })
	return blocks, unlessMissing(err)
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Scan checks every file, and changes none. It passes on each record that is whole, deleted or not, and
// messages once each, in order. A record's bytes keep its whole block in memory.
func (s Stream) Scan(each func(Record)) (flaws []Flaw, err error) {
	blocks, err := s.blocks()
	if err != nil {
		return nil, err
	}
	var lastMessage, highest uint64
	for i, b := range blocks {
		data, err := ReadFile(string(b))
		if err != nil {
			return nil, err
		}
		records, found := b.split(data, i == len(blocks)-1)
		for _, flaw := range found {
			flaw.After = max(flaw.After, highest)
			flaws = append(flaws, flaw)
		}
		for _, record := range records {
			if highest = max(highest, record.Sequence); record.Tombstone {
				each(record)
			} else if record.Sequence > lastMessage {
				lastMessage = record.Sequence
				each(record)
			}
		}
	}
	inSettings, errSettings := s.checkSettings(len(blocks) > 0)
	inIndex, errIndex := s.checkIndex(highest)
	return slices.Concat(flaws, inSettings, inIndex), errors.Join(errSettings, errIndex)
}

// checkSettings matters because JetStream passes over a stream whose settings it cannot read.
func (s Stream) checkSettings(needed bool) ([]Flaw, error) {
	settings, errSettings := ReadFile(s.path("meta.inf"))
	sum, errSum := ReadFile(s.path("meta.sum"))
	if err := errors.Join(unlessMissing(errSettings), unlessMissing(errSum)); err != nil {
		return nil, err
	}
	if settings == nil && !needed || string(sum) == hex.EncodeToString(checksumOf(newChecksum(filepath.Base(string(s))), settings)) {
		return nil, nil
	}
	return []Flaw{{Place: Place{s.path("meta.inf"), 0, len(settings)}, Fault: Unreadable}}, nil
}

// checkIndex reads the summary that JetStream writes when it stops, and every two minutes.
func (s Stream) checkIndex(highest uint64) ([]Flaw, error) {
	index, err := ReadFile(s.indexFile())
	if err != nil {
		return nil, unlessMissing(err)
	}
	const magicSize = 2
	end := len(index) - checksumSize
	if end < magicSize || !bytes.Equal(index[end:], checksumOf(newChecksum(filepath.Base(string(s))), index[:end])) {
		return []Flaw{{Place: Place{s.indexFile(), 0, len(index)}, Fault: Unreadable}}, nil
	}
	// It starts with the count of messages, their bytes, the first's sequence number and time, and the last's number.
	numbers, last := bytes.NewReader(index[magicSize:end]), uint64(0)
	for range 5 {
		last, _ = binary.ReadUvarint(numbers) // a failure gives zero, which is never too high
	}
	if last > highest {
		return []Flaw{{Place{File: s.path("msgs")}, CutShort, highest}}, nil
	}
	return nil, nil
}

// ForgetIndex makes JetStream go by the records alone when it next starts.
func (s Stream) ForgetIndex() error { return unlessMissing(os.Remove(s.indexFile())) }

// Preserve is for while JetStream runs. It checks the blocks that have changed since a time, and
// reports whether one is damaged. If so it copies that to where Scan will look and JetStream will not.
func (s Stream) Preserve(since time.Time) (damaged bool, err error) {
	blocks, err := s.blocks()
	for _, b := range blocks {
		if info, err := os.Stat(string(b)); err != nil || info.ModTime().Before(since) {
			continue
		}
		data, errRead := ReadFile(string(b)) // JetStream may have deleted it just now
		err = errors.Join(err, unlessMissing(errRead))
		if _, flaws := b.split(data, b == blocks[len(blocks)-1]); !slices.ContainsFunc(flaws, Flaw.IsDamage) {
			continue
		}
		damaged = true
		if copied := string(b) + foundSuffix; !strings.HasSuffix(string(b), foundSuffix) && !slices.Contains(blocks, block(copied)) {
			err = errors.Join(err, os.WriteFile(copied, data, 0o600))
		}
	}
	return damaged, err
}

// End is the size of the block that is being written.
func (s Stream) End() int64 {
	if blocks, _ := s.blocks(); len(blocks) > 0 { // with none to be seen, the next starts empty
		if info, err := os.Stat(string(blocks[len(blocks)-1])); err == nil {
			return info.Size()
		}
	}
	return 0
}
