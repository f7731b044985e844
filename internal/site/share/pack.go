package share

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"

	"busbar/internal/work"
)

// dictionary primes DEFLATE with what most files say. It is part of version 1:
// a change to it breaks every code that has been shared.
const dictionary = `0 place pole 0 place switch 0 place hub 0 remove 0 toggle repair recable thick
0 connect "endless": true, "stock": {"prices": {"build_seconds": "repair_seconds": "demand_scale": "broadcast_scale":
  "keep_clear": [
  "events": [
    {"after": "kind": "arrival", "scale": "survive_cut": "survive_pole": "stress": "fuel": "shipped":
  "prompts": [
    {"text": "when": {"built": "laid": "until": {"hours": "tool": " the and to of is a that with cable
{
  "format": 1,
  "name": "",
  "brief": "The ",
  "size": [32, 18],
  "systems": ["lan", "power"],
  "seed": 1,
  "start": "08:00",
  "hours": 4,
  "budget": 500,
  "par": 400,
  "longest_cable": 12,
  "tools": ["thin", "thick", "hub", "switch", "pole", "pylon", "substation", "breaker", "generator", "solar", "battery"],
  "goals": [
    {"online": 10},
    {"uptime": 90}
  ],
  "challenges": [
    {"drops": 0}
  ],
  "rooms": [
    {"name": "Office", "from": [0, 0], "to": [10, 10]}
  ],
  "walls": [
    {"from": [12, 0], "to": [12, 8]}
  ],
  "parts": [
    {"id": 0, "kind": "wan", "at": [2, 9], "locked": true},
    {"id": 1, "kind": "switch", "at": [8, 9], "split": true},
    {"id": 2, "kind": "generator", "at": [1, 1], "output": 900, "locked": true},
    {"id": 3, "kind": "machine", "at": [2, 2], "demand": 25, "locked": true},
    {"id": 4, "kind": "printer", "at": [3, 3]},
    {"id": 5, "kind": "camera", "at": [4, 4]},
    {"id": 6, "kind": "pole", "at": [5, 5]},
    {"id": 7, "kind": "pc", "at": [1, 6], "locked": true}
  ],
  "cables": [
    {"ends": [0, 1], "kind": "thick"},
    {"ends": [1, 2]}
  ]
}
`

// DEFLATE works on so many bytes at a time, and gets through so many for one effort.
const pieceBytes, deflatedPerEffort, inflatedPerEffort = 1024, 16, 256

// pack gives the two sizes as varints, both texts as one DEFLATE stream, and a CRC-32 of all that.
func pack(content Content, meter *work.Meter) []byte {
	sizes := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(len(content.Level))), uint64(len(content.Moves)))
	packed := bytes.NewBuffer(sizes)
	// The level of compression is valid and a buffer takes every write, so none of these can fail.
	deflater, _ := flate.NewWriterDict(packed, flate.BestCompression, []byte(dictionary))
	done, total := 0, len(content.Level)+len(content.Moves)
	for _, text := range [][]byte{content.Level, content.Moves} {
		for piece := range slices.Chunk(text, pieceBytes) {
			_, _ = deflater.Write(piece)
			done += len(piece)
			meter.Reach(done, total)
			meter.Spend(len(piece) / deflatedPerEffort)
		}
	}
	_ = deflater.Close()
	return seal(packed.Bytes())
}

func seal(data []byte) []byte { return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)) }

func unseal(sealed []byte) (data []byte, intact bool) {
	end := len(sealed) - crc32.Size
	if end < 0 {
		return nil, false
	}
	return sealed[:end], binary.BigEndian.Uint32(sealed[end:]) == crc32.ChecksumIEEE(sealed[:end])
}

// unpack reads what pack wrote, less its checksum.
func unpack(data []byte, meter *work.Meter) (Content, error) {
	packed := bytes.NewReader(data)
	levelSize, levelErr := binary.ReadUvarint(packed)
	movesSize, movesErr := binary.ReadUvarint(packed)
	if levelErr != nil || movesErr != nil {
		return Content{}, ErrDamaged
	}
	if levelSize > MaxBytes || movesSize > MaxBytes-levelSize {
		return Content{}, ErrTooLarge
	}
	size := int64(levelSize + movesSize)
	// A first pass keeps nothing, so that sizes that lie cost no memory.
	stream := data[len(data)-packed.Len():]
	switch found, err := io.Copy(io.Discard, io.LimitReader(inflater(stream, meter), MaxBytes+1)); {
	case found > MaxBytes:
		return Content{}, ErrTooLarge
	case err != nil || found != size:
		return Content{}, ErrDamaged
	}
	text := make([]byte, size)
	if _, err := io.ReadFull(inflater(stream, meter), text); err != nil {
		return Content{}, ErrDamaged
	}
	content := Content{Level: text[:levelSize:levelSize]}
	if movesSize > 0 {
		content.Moves = text[levelSize:]
	}
	return content, nil
}

func inflater(stream []byte, meter *work.Meter) io.Reader {
	// Both sides are counted, since a stream of empty blocks gives nothing.
	packed := meteredReader{bytes.NewReader(stream), meter, deflatedPerEffort}
	return meteredReader{flate.NewReaderDict(packed, []byte(dictionary)), meter, inflatedPerEffort}
}

type meteredReader struct {
	from           io.Reader
	meter          *work.Meter
	bytesPerEffort int
}

func (r meteredReader) Read(into []byte) (int, error) {
	n, err := r.from.Read(into)
	r.meter.Spend(n / r.bytesPerEffort)
	return n, err
}
