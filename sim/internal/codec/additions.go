package codec

import "errors"

// A field that a later release adds to a record is kept apart from the rest, in a section of its own, and
// only where it is not zero. So data that makes no use of the field keeps its bytes, and with them its hash.

// ErrNewer is why a read fails that meets a field which it does not know.
var ErrNewer = errors.New("the data is from a newer Busbar than this one")

// Tag names an added field. It is stored, so it never changes.
type Tag uint8

// section holds the values of one field, each after the number of zeros that came before it.
type section struct {
	Coder
	zeros int
}

// Added codes a field that data of the first version does not have.
func Added[T comparable](c *Coder, tag Tag, value *T, code func(*Coder, *T)) {
	var zero T
	s := c.section(tag)
	switch {
	case !c.Reading && *value == zero:
		s.zeros++
	case !c.Reading:
		Number(&s.Coder, &s.zeros)
		code(&s.Coder, value)
		s.zeros = 0
	case len(s.Data) == 0:
	case s.zeros > 0:
		s.zeros--
	default:
		code(&s.Coder, value)
		s.readZeros()
	}
}

func (c *Coder) section(tag Tag) *section {
	for int(tag) >= len(c.sections) {
		c.sections = append(c.sections, section{Coder: Coder{Reading: c.Reading, Signed: c.Signed}})
	}
	return &c.sections[tag]
}

func (s *section) readZeros() {
	if len(s.Data) > 0 {
		Number(&s.Coder, &s.zeros)
		s.Check(s.zeros >= 0 && len(s.Data) > 0)
	}
}

// HasAdditions reports whether any added field has been written that was not zero.
func (c *Coder) HasAdditions() bool {
	for i := range c.sections {
		if len(c.sections[i].Data) > 0 {
			return true
		}
	}
	return false
}

// WriteAdditions writes the added fields that body has gathered. They go before its data, since a reader needs them first.
func (c *Coder) WriteAdditions(body *Coder) {
	for i := range body.sections {
		if number, data := i+1, string(body.sections[i].Data); data != "" {
			Number(c, &number)
			c.Text(&data)
		}
	}
	Number(c, new(int))
}

// ReadAdditions reads what WriteAdditions wrote. The tags that this release has are those below known.
func (c *Coder) ReadAdditions(known Tag) {
	for last := 0; ; {
		var number int
		var data string
		if Number(c, &number); number == 0 || !c.Check(number > last) {
			return
		}
		if last = number; number > int(known) {
			c.Fail(ErrNewer)
			return
		}
		c.Text(&data)
		s := c.section(Tag(number - 1))
		s.Data = []byte(data)
		s.readZeros()
	}
}
