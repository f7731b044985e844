package mines

import (
	"encoding/binary"
	"hash/crc32"
	"math"
)

// version is that of codes and saves. It must rise with any change to the board that a setup gives.
const version = 1

// seal appends so many bytes of a checksum.
func seal(data []byte, check int) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))[:len(data)+check]
}

// unseal checks the checksum and the version, and returns a reader of what is between them.
func unseal(data []byte, check int, damaged *Refusal) (*reader, error) {
	end := len(data) - check
	if end < 1 {
		return nil, damaged
	}
	sum := binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(data[:end]))
	if string(sum[:check]) != string(data[end:]) || data[0] == 0 {
		return nil, damaged
	}
	if data[0] > version {
		return nil, refuse(TooNew, version, "this board is from a later version of the game")
	}
	return &reader{data: data[1:end]}, nil
}

// options lists the setup's switches in the order of their bits.
func (s *Setup) options() []*bool { return []*bool{&s.Wrap, &s.Auto, &s.NoGuess, &s.Started} }

func (s Setup) appendTo(data []byte) []byte {
	options := int(s.Neighbours)
	for _, on := range s.options() {
		if options <<= 1; *on {
			options |= 1
		}
	}
	numbers := append(append([]int{options, len(s.Sides)}, s.Sides...), s.Mines)
	if s.Started {
		numbers = append(numbers, s.First)
	}
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return binary.AppendUvarint(data, s.Seed)
}

// reader gives zeros once it has failed.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) upTo(limit uint64) uint64 {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > limit {
		r.data, r.failed = nil, true
		return 0
	}
	r.data = r.data[size:]
	return n
}

func (r *reader) number(limit int) int { return int(r.upTo(uint64(limit))) }

func (r *reader) setup() (s Setup) {
	options, switches := r.number(math.MaxUint8), s.options()
	for i := range switches {
		*switches[len(switches)-1-i] = options>>i&1 == 1
	}
	s.Neighbours = Neighbourhood(options >> len(switches))
	for range r.number(MaxAxes) {
		s.Sides = append(s.Sides, r.number(MaxCells))
	}
	if s.Mines = r.number(MaxCells); s.Started {
		s.First = r.number(MaxCells)
	}
	s.Seed = r.upTo(math.MaxUint64)
	return s
}
