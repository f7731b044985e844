// Package codec is the binary form of snapshots, logs and codes: varints, with no names or tags.
// One function lists a type's fields for both reading and writing, so the two cannot drift apart.
package codec

import (
	"encoding/binary"
	"errors"
)

// ErrDamaged is why a read fails, unless [Coder.Fail] gives another reason.
var ErrDamaged = errors.New("the data is cut short or damaged")

// Coder appends to Data, or takes from it if Reading. Once a read has failed, the rest read nothing.
type Coder struct {
	Data    []byte
	Reading bool
	// Signed keeps small negative numbers short. Without it they take ten bytes, and the rest a bit less.
	Signed bool
	Err    error

	sections []section // by Tag
}

// Fail ends a read. The first reason stands.
func (c *Coder) Fail(reason error) {
	if c.Err == nil {
		c.Data, c.Err = nil, reason
	}
}

// Check fails a read unless something holds, and reports whether all is still well. It never fails a write.
func (c *Coder) Check(ok bool) bool {
	if !ok && c.Reading {
		c.Fail(ErrDamaged)
	}
	return c.Err == nil
}

// Done reports whether a read has taken all of the data, and fails it if not.
func (c *Coder) Done() bool {
	for i := range c.sections {
		c.Check(c.sections[i].Done())
	}
	return c.Check(len(c.Data) == 0)
}

type integer interface {
	~uint8 | ~int | ~int16 | ~int32 | ~int64 | ~uint64
}

// Number codes a number. One that does not fit its type is damage.
func Number[T integer](c *Coder, value *T) {
	if !c.Reading {
		c.write(int64(*value))
	} else if n, size := c.peek(); c.Check(size > 0 && int64(T(n)) == n) {
		*value, c.Data = T(n), c.Data[size:]
	}
}

func (c *Coder) write(n int64) {
	if c.Signed {
		c.Data = binary.AppendVarint(c.Data, n)
	} else {
		c.Data = binary.AppendUvarint(c.Data, uint64(n))
	}
}

func (c *Coder) peek() (n int64, size int) {
	if c.Signed {
		return binary.Varint(c.Data)
	}
	bits, size := binary.Uvarint(c.Data)
	return int64(bits), size
}

// Numbers codes several of one type.
func Numbers[T integer](c *Coder, values ...*T) {
	for _, value := range values {
		Number(c, value)
	}
}

// Flags packs up to 62 booleans into one number, so a flag added at the end reads as false from older data.
func (c *Coder) Flags(flags ...*bool) {
	var bits int64
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	if Number(c, &bits); !c.Reading {
		return
	}
	for i, flag := range flags {
		*flag = bits>>i&1 == 1
	}
}

// Bools codes booleans in a byte each.
func (c *Coder) Bools(values ...*bool) {
	for _, value := range values {
		c.Flags(value)
	}
}

// length codes the size of a list. Each item takes a byte or more, which bounds
// what damaged data can make a reader allocate.
func (c *Coder) length(n int) int {
	if Number(c, &n); !c.Check(n >= 0 && n <= len(c.Data)) {
		return 0
	}
	return n
}

// Text codes a string.
func (c *Coder) Text(s *string) {
	if n := c.length(len(*s)); c.Reading {
		*s, c.Data = string(c.Data[:n]), c.Data[n:]
	} else {
		c.Data = append(c.Data, *s...)
	}
}

// List codes a slice. An empty one reads as nil.
func List[T any](c *Coder, items *[]T, each func(*Coder, *T)) {
	count := c.length(len(*items))
	if c.Reading {
		*items = nil
	}
	for i := 0; i < count && c.Err == nil; i++ {
		if c.Reading {
			*items = append(*items, *new(T))
		}
		each(c, &(*items)[i])
	}
}

// Table codes an array with an entry for each kind of something. Past the first few entries it
// stops at the last that is not zero, so adding a kind changes no data that makes no use of it.
func Table[T comparable](c *Coder, entries []T, first int, each func(*Coder, *T)) {
	var zero T
	count := len(entries)
	for count > first && entries[count-1] == zero {
		count--
	}
	if count = c.length(count); count > len(entries) {
		c.Fail(ErrNewer)
		return
	}
	for i := range count {
		each(c, &entries[i])
	}
}
