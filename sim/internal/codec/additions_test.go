package codec

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

type row struct {
	id   int
	name string // added second
	bus  int    // added third
}

// codeRows is that of a release which has so many added fields.
func codeRows(c *Coder, rows *[]row, known Tag) {
	List(c, rows, func(c *Coder, r *row) {
		if Number(c, &r.id); known > 0 {
			Added(c, 0, &r.name, (*Coder).Text)
		}
		if known > 1 {
			Added(c, 1, &r.bus, Number)
		}
	})
}

func writeRows(rows []row, known Tag) []byte {
	var head, body Coder
	codeRows(&body, &rows, known)
	head.WriteAdditions(&body)
	return append(head.Data, body.Data...)
}

func readRows(data []byte, known Tag) (rows []row, err error) {
	c := Coder{Data: data, Reading: true}
	c.ReadAdditions(known)
	codeRows(&c, &rows, known)
	c.Done()
	return rows, c.Err
}

func TestAnAddedFieldChangesOnlyTheDataThatUsesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		rows := make([]row, 1+random.IntN(6))
		for i := range rows {
			rows[i] = row{i, []string{"", "", "Lab"}[random.IntN(3)], random.IntN(8) / 7 * 900}
		}
		data := writeRows(rows, 2)
		if read, err := readRows(data, 2); err != nil || !slices.Equal(read, rows) {
			t.Fatalf("%v reads as %v: %v", rows, read, err)
		}
		usesBus := slices.ContainsFunc(rows, func(r row) bool { return r.bus != 0 })
		if bytes.Equal(data, writeRows(rows, 1)) == usesBus {
			t.Fatalf("%v is written as %x, and before it had a bus as %x", rows, data, writeRows(rows, 1))
		}
		if _, err := readRows(data, 1); errors.Is(err, ErrNewer) != usesBus {
			t.Fatalf("the release before reads %v with the error %v", rows, err)
		}
		for length := range data {
			if _, err := readRows(data[:length], 2); !errors.Is(err, ErrDamaged) {
				t.Fatalf("%d bytes of %x give the error %v", length, data, err)
			}
		}
	}
}

func TestAnAddedKindChangesOnlyTheTablesThatUseIt(t *testing.T) {
	write := func(entries ...int) string {
		var c Coder
		Table(&c, entries, 2, Number)
		return string(c.Data)
	}
	if before := write(7, 0); write(7, 0, 0, 0) != before || write(7, 0, 5, 0) != write(7, 0, 5) || write(7, 0, 5) == before {
		t.Errorf("a table is written as %x, and with two more kinds as %x", before, write(7, 0, 0, 0))
	}
}
