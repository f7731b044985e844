package mines

import (
	"encoding/binary"
	"hash/crc32"

	"busbar/sim/internal/codec"
)

// version is that of codes and saves. It must rise with any change to the board that a setup gives.
const version = 1

// seal appends so many bytes of a checksum.
func seal(data []byte, check int) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))[:len(data)+check]
}

// unseal checks the checksum and the version, and returns a reader of what is between them.
func unseal(data []byte, check int, damaged *Refusal) (*codec.Coder, error) {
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
	return &codec.Coder{Data: data[1:end], Reading: true}, nil
}

// options lists the setup's switches in the order of their bits.
func (s *Setup) options() []*bool { return []*bool{&s.Wrap, &s.Auto, &s.NoGuess, &s.Started} }

func (s Setup) appendTo(data []byte) []byte {
	c := &codec.Coder{Data: data}
	s.code(c)
	return c.Data
}

func (s *Setup) code(c *codec.Coder) {
	options, switches := uint8(s.Neighbours), s.options()
	for _, on := range switches {
		if options <<= 1; *on {
			options |= 1
		}
	}
	codec.Number(c, &options)
	for i := range switches {
		*switches[len(switches)-1-i] = options>>i&1 == 1
	}
	s.Neighbours = Neighbourhood(options >> len(switches))
	codec.List(c, &s.Sides, codeCells)
	c.Check(len(s.Sides) <= MaxAxes)
	if codeCells(c, &s.Mines); s.Started {
		codeCells(c, &s.First)
	}
	codec.Number(c, &s.Seed)
}

// codeCells codes a cell, or a number of them.
func codeCells(c *codec.Coder, n *int) {
	codec.Number(c, n)
	c.Check(*n >= 0 && *n <= MaxCells)
}
