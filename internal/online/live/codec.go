package live

import (
	"encoding/binary"
	"math"
	"math/bits"
	"unicode/utf8"

	"busbar/internal/online/wire"
)

// Limits on an object, and on their numbers.
const (
	MaxFields = 12
	// MaxText is the bytes of all of one object's strings.
	MaxText = 800
	// MaxObjects is for a room. MaxFleeting is for each player in it, and MaxLasting for all of them.
	MaxObjects  = 4095
	MaxFleeting = 32
	MaxLasting  = 500

	maxKindName = 16
)

// A batch is a run of operations. Each begins with one varint: an object's id, times four, plus one of these.
const (
	change = iota
	create
	destroy
	pass
)

func appendHead(batch []byte, operation, id int) []byte { return appendNumber(batch, id<<2|operation) }

func appendNumber(batch []byte, n int) []byte { return binary.AppendUvarint(batch, uint64(n)) }

type reader struct{ wire.Reader }

func (r *reader) head() (operation, id int) {
	head := r.upTo(MaxObjects<<2 | 3)
	return head & 3, head >> 2
}

// passOf takes the next operation if it passes an object on, and returns who then owns that.
func (r *reader) passOf(id, owner int) int {
	ahead := *r
	if operation, next := ahead.head(); ahead.Failed || operation != pass || next != id {
		return owner
	}
	*r = ahead
	return r.player()
}

func (r *reader) upTo(most int) int {
	n := r.Number()
	if n > uint64(most) {
		r.Fail()
		return 0
	}
	return int(n)
}

func (r *reader) player() int { return r.upTo(math.MaxInt32) }

func (r *reader) text(length int) string {
	text := r.Bytes(uint64(length))
	if !utf8.Valid(text) {
		r.Fail()
		return ""
	}
	return string(text)
}

func (r *reader) err() error {
	if r.Failed {
		return wire.Refuse(wire.Malformed)
	}
	return nil
}

// identity is what never changes about an object.
type identity struct {
	kind     string
	lifetime Lifetime
	// handle is drawn by its maker, who knows it by that until the server has given it an id.
	handle uint32
}

// name tells an object from all others in its room, whatever handles the other players choose.
type name struct {
	identity
	// holder is the owner of a fleeting object, and 0 for a lasting one, whose owner may change.
	holder int
}

func (i identity) ownedBy(owner int) name {
	if i.lifetime == Lasting {
		return name{i, 0}
	}
	return name{i, owner}
}

func (i identity) append(batch []byte) []byte {
	batch = append(appendNumber(batch, len(i.kind)), i.kind...)
	return appendNumber(appendNumber(batch, int(i.lifetime)), int(i.handle))
}

func (r *reader) identity() identity {
	return identity{r.text(r.upTo(maxKindName)), Lifetime(r.upTo(int(Lasting))), uint32(r.upTo(math.MaxInt32))}
}

// mask has a bit for each field.
type mask uint16

func (m mask) first() int { return bits.TrailingZeros16(uint16(m)) }

// values is an object's fields. Each is a number or a text, and says which, so a server needs no schema.
type values struct {
	// used is how many fields have ever been set.
	used    int
	texts   *[MaxFields]string
	numbers [MaxFields]int32
}

func (v *values) text(field int) string {
	if v.texts == nil {
		return ""
	}
	return v.texts[field]
}

func (v *values) textBytes() (total int) {
	for field := range v.used {
		total += len(v.text(field))
	}
	return total
}

func (v *values) everyField() mask { return 1<<v.used - 1 }

// differences is the mask of the fields in which two values differ.
func (v *values) differences(other *values) (fields mask) {
	for field := range MaxFields {
		if v.numbers[field] != other.numbers[field] || v.text(field) != other.text(field) {
			fields |= 1 << field
		}
	}
	return fields
}

// put reports whether the field has changed.
func (v *values) put(field int, number int32, text string) bool {
	changed := v.numbers[field] != number
	v.numbers[field], v.used = number, max(v.used, field+1)
	if text == v.text(field) {
		return changed
	}
	// Texts are copied and never changed, so that a copy of values stands alone.
	var texts [MaxFields]string
	if v.texts != nil {
		texts = *v.texts
	}
	texts[field], v.texts = text, &texts
	return true
}

// append writes a mask of fields and then each of them: a number zigzagged and doubled, or a text's length doubled plus one.
func (v *values) append(batch []byte, fields mask) []byte {
	batch = appendNumber(batch, int(fields))
	for ; fields != 0; fields &= fields - 1 {
		field := fields.first()
		if text, n := v.text(field), v.numbers[field]; text != "" {
			batch = append(appendNumber(batch, len(text)<<1|1), text...)
		} else {
			batch = binary.AppendUvarint(batch, uint64(uint32(n<<1^n>>31))<<1)
		}
	}
	return batch
}

// read takes what append wrote, and returns its mask.
func (v *values) read(r *reader) mask {
	all := mask(r.upTo(1<<MaxFields - 1))
	for fields := all; fields != 0; fields &= fields - 1 {
		field, token := fields.first(), r.Number()
		if zigzag := uint32(token >> 1); token&1 == 0 {
			v.put(field, int32(zigzag>>1)^-int32(zigzag&1), "")
		} else {
			v.put(field, 0, r.text(int(min(token>>1, math.MaxInt32))))
		}
	}
	return all
}
