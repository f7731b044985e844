package filestore

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"hash"

	"github.com/minio/highwayhash"
)

// A record is, in little-endian order:
//
//	size(4) sequence(8) time(8) subject's size(2) subject [header's size(4) header] data checksum(8)
//
// The checksum leaves out the three sizes.
const (
	prefixSize, checksumSize = 22, 8
	// largestRecord is a message of 1 MiB, and room to spare.
	largestRecord = 2 << 20

	hasHeaderBit             = 1 << 31
	blankedBit, tombstoneBit = 1 << 63, 1 << 62
)

var order = binary.LittleEndian

// Record is a message, or a tombstone, which says that the message of its Sequence has been deleted.
type Record struct {
	Sequence     uint64
	Tombstone    bool
	Subject      string
	Header, Data []byte
	Place        Place
}

// Place is a stretch of a file.
type Place struct {
	File         string
	Offset, Size int
}

func newChecksum(name string) hash.Hash64 {
	key := sha256.Sum256([]byte(name))
	sum, _ := highwayhash.New64(key[:]) // only a key of another size is refused
	return sum
}

func checksumOf(sum hash.Hash64, parts ...[]byte) []byte {
	sum.Reset()
	for _, part := range parts {
		sum.Write(part)
	}
	return sum.Sum(nil)
}

func declaredSize(data []byte) int { return int(order.Uint32(data) &^ hasHeaderBit) }

// next reads the record that data starts with.
func next(data []byte, sum hash.Hash64) (Record, bool) {
	if len(data) < prefixSize {
		return Record{}, false
	}
	if size := declaredSize(data); size <= min(len(data), largestRecord) {
		return decode(data[:size], sum)
	}
	return Record{}, false
}

// decode takes all of data for one record, whatever size that declares.
func decode(data []byte, sum hash.Hash64) (record Record, ok bool) {
	if len(data) < prefixSize+checksumSize {
		return Record{}, false
	}
	body, subjectSize := data[prefixSize:len(data)-checksumSize], int(order.Uint16(data[20:]))
	if subjectSize > len(body) || !isSubject(body[:subjectSize]) {
		return Record{}, false
	}
	subject, body := body[:subjectSize], body[subjectSize:]
	if order.Uint32(data)&hasHeaderBit != 0 {
		if record.Header, body, ok = cutHeader(body); !ok {
			return Record{}, false
		}
	}
	if !bytes.Equal(checksumOf(sum, data[4:20], subject, record.Header, body), data[len(data)-checksumSize:]) {
		return Record{}, false
	}
	sequence := order.Uint64(data[4:])
	record.Sequence, record.Tombstone = sequence&^(blankedBit|tombstoneBit), sequence&(blankedBit|tombstoneBit) != 0
	record.Subject, record.Data, record.Place.Size = string(subject), body, len(data)
	return record, true
}

// isSubject also spares a search through damage from summing megabytes at every offset.
func isSubject(text []byte) bool {
	return !bytes.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > 'z' })
}

// cutHeader holds the header's size, which no checksum covers, to the blank line that ends a header.
func cutHeader(body []byte) (header, rest []byte, ok bool) {
	const end = "\r\n\r\n"
	if len(body) < 4 || !bytes.HasPrefix(body[4:], []byte("NATS/")) {
		return nil, nil, false
	}
	size := bytes.Index(body[4:], []byte(end)) + len(end)
	if size < len(end) || uint32(size) != order.Uint32(body) {
		return nil, nil, false
	}
	return body[4 : 4+size], body[4+size:], true
}

// isTorn reports whether data is the start of a record, such as a crash leaves, and not a whole one with a wrong size.
func isTorn(data []byte, sum hash.Hash64) bool {
	if len(data) < prefixSize {
		return true
	}
	_, whole := decode(data, sum)
	return !whole && declaredSize(data) > len(data) && declaredSize(data) <= largestRecord
}
