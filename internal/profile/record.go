package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"busbar/internal/typed"
	"busbar/internal/work"
)

// version is the format of every record, and of an export.
const version = 1

// record is a value as it is stored.
type record struct {
	Version int             `json:"version"`
	Sum     uint32          `json:"sum"`
	Data    json.RawMessage `json:"data"`
}

var (
	errDamaged = errors.New("is damaged")
	errNewer   = errors.New("was saved by a newer Busbar than this one")
)

func seal[T any](value T) record { return sealLarge(value, 0, new(work.Meter)) }

func encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic("profile: a record cannot be encoded: " + err.Error())
	}
	return data
}

// checksum covers what JSON means and not how it is laid out, so that an editor's tidying does no harm.
func checksum(data []byte) (uint32, error) {
	plain := jsontext.Value(data).Clone()
	err := plain.Format(jsontext.ReorderRawObjects(true))
	return crc32.ChecksumIEEE(plain), err
}

func (r record) text() []byte {
	return slices.Concat(fmt.Appendf(nil, `{"version":%d,"sum":%d,"data":`, r.Version, r.Sum), r.Data, []byte("}\n"))
}

// parse reads a file of any version, and fills into only if the version is this one.
func parse[T any](file []byte, into *T) error {
	text, err := typed.UTF8(file)
	var head struct{ Version int }
	if err != nil || json.Unmarshal(text, &head) != nil {
		return errDamaged
	}
	if head.Version > version {
		return errNewer
	}
	if head.Version < 1 || json.Unmarshal(text, into) != nil {
		return errDamaged
	}
	return nil
}

func unseal(text []byte) (record, error) {
	var r record
	if err := parse(text, &r); err != nil {
		return record{}, err
	}
	if sum, err := checksum(r.Data); err != nil || sum != r.Sum {
		return record{}, errDamaged
	}
	return r, nil
}

func decode[T any](r record) (value T, err error) {
	if json.Unmarshal(r.Data, &value) != nil {
		return value, errDamaged
	}
	return value, nil
}

// sumOf is a record's sum, or that of the bytes of a text that is no sound record.
func sumOf(text []byte) uint32 {
	if r, err := unseal(text); err == nil {
		return r.Sum
	}
	return crc32.ChecksumIEEE(text)
}
