package filestore

import (
	"fmt"
	"hash"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// foundSuffix marks the copy of a block that Preserve made.
const blockSuffix, foundSuffix = ".blk", ".found"

// block is the path of a file of records, such as "ROOMS/msgs/7.blk".
type block string

func (b block) number() int {
	text, _, _ := strings.Cut(filepath.Base(string(b)), ".")
	number, _ := strconv.Atoi(text) // under any other name, no record's checksum will match
	return number
}

func (b block) checksum() hash.Hash64 {
	stream := filepath.Dir(filepath.Dir(string(b)))
	return newChecksum(fmt.Sprintf("%s-%d", filepath.Base(stream), b.number()))
}

// split goes on after damage, from the next offset at which a checksum matches.
func (b block) split(data []byte, isLast bool) (records []Record, flaws []Flaw) {
	sum, wholeTo, after := b.checksum(), 0, uint64(0)
	skipTo := func(offset int, fault Fault) {
		if offset > wholeTo {
			flaws = append(flaws, Flaw{Place{string(b), wholeTo, offset - wholeTo}, fault, after})
		}
	}
	for offset := 0; offset < len(data); {
		record, ok := next(data[offset:], sum)
		if !ok {
			offset++
			continue
		}
		skipTo(offset, Unreadable)
		record.Place.File, record.Place.Offset = string(b), offset
		records, after = append(records, record), max(after, record.Sequence)
		offset += record.Place.Size
		wholeTo = offset
	}
	if isLast && isTorn(data[wholeTo:], sum) {
		skipTo(len(data), Torn)
	} else {
		skipTo(len(data), Unreadable)
	}
	return records, flaws
}

// Reread returns a record that Scan found.
func Reread(place Place) (Record, error) {
	file, err := os.Open(place.File)
	if err != nil {
		return Record{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data := make([]byte, place.Size)
	if _, err := file.ReadAt(data, int64(place.Offset)); err != nil {
		return Record{}, err
	}
	record, ok := next(data, block(place.File).checksum())
	if !ok {
		return Record{}, fmt.Errorf("%s has changed at offset %d", place.File, place.Offset)
	}
	return record, nil
}

// ReadFile is os.ReadFile, but a sector that the disk cannot read comes as zeros, and costs no other.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readAround(file, int(info.Size())), nil
}

func readAround(file io.ReaderAt, size int) []byte {
	const sector = 512
	data := make([]byte, size)
	for offset := 0; offset < size; offset = (offset/sector + 1) * sector {
		n, err := file.ReadAt(data[offset:], int64(offset))
		if offset += n; err == io.EOF {
			return data[:offset]
		}
	}
	return data
}
