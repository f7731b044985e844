package codec

import (
	"encoding/hex"
	"errors"
	"reflect"
	"testing"
)

type sample struct {
	small   uint8
	debt    int32
	on, off bool
	names   []string
	stock   [2]int
}

func (s *sample) code(c *Coder) {
	Number(c, &s.small)
	Number(c, &s.debt)
	c.Flags(&s.off, &s.on)
	c.Bools(&s.off, &s.on)
	List(c, &s.names, (*Coder).Text)
	Table(c, s.stock[:], 1, Number)
}

func TestBothFormsKeepTheirBytesAndRefuseEveryCut(t *testing.T) {
	value := sample{small: 200, debt: -1, on: true, names: []string{"a", ""}, stock: [2]int{3, 4}}
	for signed, want := range map[bool]string{
		true:  "9003" + "01" + "04" + "0002" + "04026100" + "040608",
		false: "c801" + "ffffffffffffffffff01" + "02" + "0001" + "02016100" + "020304",
	} {
		writer := Coder{Signed: signed}
		if value.code(&writer); hex.EncodeToString(writer.Data) != want {
			t.Errorf("wrote %x, want %s", writer.Data, want)
		}
		for length := range len(writer.Data) + 1 {
			var read sample
			reader := Coder{Data: writer.Data[:length], Reading: true, Signed: signed}
			read.code(&reader)
			if whole := length == len(writer.Data); reader.Done() != whole || whole && !reflect.DeepEqual(read, value) {
				t.Errorf("%x reads as %+v, with the error %v", writer.Data[:length], read, reader.Err)
			}
		}
	}
}

func TestWhatDoesNotFitIsDamageButAShortTableIsNot(t *testing.T) {
	for data, want := range map[string]error{
		"\x01\x01\x00\x00\x00\x00\x01\x07":         nil,
		"\x80\x02\x01\x00\x00\x00\x00\x01\x07":     ErrDamaged, // 256 in a byte
		"\x01\x01\x00\x00\x00\x7f\x01\x07":         ErrDamaged, // more names than bytes
		"\x01\x01\x00\x00\x00\x00\x03\x07\x07\x07": ErrNewer,   // more kinds than there are
		"\x01\x01\x00\x00\x00\x00\x01\x07\x07":     ErrDamaged, // a byte too many
	} {
		reader := Coder{Data: []byte(data), Reading: true}
		new(sample).code(&reader)
		if reader.Done(); !errors.Is(reader.Err, want) {
			t.Errorf("%x gives %v, want %v", data, reader.Err, want)
		}
	}
}
