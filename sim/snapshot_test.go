package sim

import (
	"errors"
	"reflect"
	"testing"
)

// eachLeaf visits every number, flag and text under a value, unexported ones
// included. It gives an empty list one item.
func eachLeaf(t *testing.T, path string, v reflect.Value, visit func(path string, leaf reflect.Value)) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			eachLeaf(t, path+"."+v.Type().Field(i).Name, v.Field(i), visit)
		}
	case reflect.Slice, reflect.Array:
		if v.Len() == 0 {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		for i := range v.Len() {
			eachLeaf(t, path+"[]", v.Index(i), visit)
		}
	case reflect.Bool, reflect.String, reflect.Uint8, reflect.Int16, reflect.Int32, reflect.Int64:
		visit(path, v)
	default:
		t.Fatalf("%s is a %v, and saved state holds no pointer, map or float", path, v.Kind())
	}
}

func TestTheCodecCoversEverySavedField(t *testing.T) {
	var full, read state
	var count int64
	eachLeaf(t, "state", reflect.ValueOf(&full).Elem(), func(path string, leaf reflect.Value) {
		switch count++; {
		case leaf.CanInt():
			leaf.SetInt(count)
		case leaf.CanUint():
			leaf.SetUint(uint64(count%255 + 1))
		case leaf.Kind() == reflect.Bool:
			leaf.SetBool(true)
		default:
			leaf.SetString(path)
		}
	})
	reader := newReader(full.encode(nil)[len(snapshotMagic)+1:])
	reader.ReadAdditions(tagCount)
	if codeState(reader, &read, nil); !reflect.DeepEqual(read, full) {
		t.Errorf("read\n%+v\nwant\n%+v", read, full)
	}
}

func midShift(t *testing.T) *World {
	t.Helper()
	w, err := NewWorld(&Level{
		Terms:  Terms{Size: Tile{4, 4}, LAN: true, Power: true, Ticks: 10},
		Parts:  []Part{{ID: 0, Kind: Wan}, {ID: 1, Kind: PC, At: Tile{1, 0}}},
		Cables: []Cable{{Ends: Ends{0, 1}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	w.phase = Running
	w.Step()
	return w
}

func TestASnapshotThatPlayCouldNotGiveIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*state){
		"":                      func(*state) {},
		"planning after a tick": func(s *state) { s.phase = Planning },
		"running past the end":  func(s *state) { s.tick = 10 },
		"an unknown phase":      func(s *state) { s.phase = Lost + 1 },
		"a negative tick":       func(s *state) { s.tick = -1 },
		"a used next id":        func(s *state) { s.nextID = 1 },
		"negative work":         func(s *state) { s.ledger.Work = -1 },
		"a peak below spending": func(s *state) { s.ledger.recouped = -1 },
		"an endless boot":       func(s *state) { s.parts[1].boot = -1 },
		"a negative price":      func(s *state) { s.parts[1].paid = -1 },
		"loss past the limit":   func(s *state) { s.cables[0].loss = LossLimit + 1 },
		"an unknown kind":       func(s *state) { s.parts[1].Kind = KindCount },
		"an unknown cable":      func(s *state) { s.cables[0].Kind = CableKindCount },
	} {
		s := midShift(t).state()
		damage(&s)
		if _, err := Restore(s.encode(nil)); (err == nil) != (name == "") {
			t.Errorf("%q: got the error %v", name, err)
		}
	}
}

func TestACutOrNewerSnapshotIsRefused(t *testing.T) {
	snapshot := midShift(t).Snapshot()
	for length := range snapshot {
		if _, err := Restore(snapshot[:length]); err == nil || errors.Is(err, ErrNewerSnapshot) {
			t.Errorf("the first %d of %d bytes gave the error %v", length, len(snapshot), err)
		}
	}
	snapshot[len(snapshotMagic)] = 2 * (snapshotVersion + 1) // as a varint
	if _, err := Restore(snapshot); !errors.Is(err, ErrNewerSnapshot) {
		t.Errorf("a newer version gave the error %v", err)
	}
}
