package sim

import (
	"encoding/binary"
	"errors"
)

var errDamaged = errors.New("the data is cut short or damaged")

// codec reads or writes binary data. One function lists a type's fields for
// both directions, so the two cannot drift apart.
type codec struct {
	data    []byte
	reading bool
	err     error
}

type integer interface {
	~uint8 | ~int32 | ~int64 | ~int
}

func number[T integer](c *codec, value *T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*value))
		return
	}
	n, size := binary.Varint(c.data)
	if size <= 0 || int64(T(n)) != n {
		c.fail()
		return
	}
	*value, c.data = T(n), c.data[size:]
}

func (c *codec) fail() { c.data, c.err = nil, errDamaged }

func (c *codec) numbers(values ...*int64) {
	for _, value := range values {
		number(c, value)
	}
}

// flags packs up to 62 booleans into one number, so a flag added at the end
// reads as false from older data.
func (c *codec) flags(flags ...*bool) {
	var bits int64
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	number(c, &bits)
	if !c.reading {
		return
	}
	for i, flag := range flags {
		*flag = bits>>i&1 == 1
	}
}

func (c *codec) flagSet(set []bool) {
	flags := make([]*bool, len(set))
	for i := range set {
		flags[i] = &set[i]
	}
	c.flags(flags...)
}

// length codes the size of a list. Each item takes a byte or more, which bounds
// what damaged data can make a reader allocate.
func (c *codec) length(n int) int {
	number(c, &n)
	if c.reading && (c.err != nil || n < 0 || n > len(c.data)) {
		c.fail()
		return 0
	}
	return n
}

func (c *codec) text(s *string) {
	n := c.length(len(*s))
	if c.reading {
		*s, c.data = string(c.data[:n]), c.data[n:]
	} else {
		c.data = append(c.data, *s...)
	}
}

func list[T any](c *codec, items *[]T, each func(*codec, *T)) {
	for i := range c.length(len(*items)) {
		if c.err != nil {
			return
		}
		if c.reading {
			*items = append(*items, *new(T))
		}
		each(c, &(*items)[i])
	}
}

func (c *codec) optionals(values ...*Optional) {
	for _, value := range values {
		if c.flags(&value.Set); value.Set {
			number(c, &value.Value)
		}
	}
}

func (c *codec) tile(t *Tile) {
	number(c, &t.X)
	number(c, &t.Y)
}

func (c *codec) box(b *Box) {
	c.tile(&b.Min)
	c.tile(&b.Max)
}

// table codes an array with an entry for each kind of something. It states its
// length, so that data from before a kind was added still reads.
func table[T any](c *codec, entries []T, each func(*codec, *T)) {
	count := c.length(len(entries))
	if count > len(entries) {
		c.fail()
		return
	}
	for i := range count {
		each(c, &entries[i])
	}
}
