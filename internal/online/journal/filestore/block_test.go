package filestore

import (
	"bytes"
	"errors"
	"testing"
)

// badSector is a file whose second sector cannot be read.
type badSector struct{ data []byte }

func (b badSector) ReadAt(into []byte, offset int64) (int, error) {
	if offset < 1024 {
		return copy(into, b.data[min(offset, 512):512]), errors.New("input/output error")
	}
	return bytes.NewReader(b.data).ReadAt(into, offset)
}

func TestASectorThatCannotBeReadCostsNoOther(t *testing.T) {
	data := bytes.Repeat([]byte{7}, 1700)
	want := bytes.Clone(data)
	if clear(want[512:1024]); !bytes.Equal(readAround(badSector{data}, len(data)), want) {
		t.Error("more than the bad sector was lost")
	}
}
