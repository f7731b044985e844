package store

import (
	"errors"
	"io/fs"
	"slices"
	"testing"
)

// keepsItsContract checks what every store promises, on one that starts empty.
func keepsItsContract(t *testing.T, s Store) {
	t.Helper()
	if _, err := s.Read("a"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading what is not there gave %v", err)
	}
	if names, err := s.Names(); len(names) > 0 || err != nil {
		t.Errorf("an empty store lists %q, %v", names, err)
	}
	for _, name := range []string{"b", "a.b", "a", "a-b", "a"} {
		if err := s.Write(name, []byte("café "+name)); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(s.Delete("b"), s.Delete("b")); err != nil {
		t.Errorf("deleting twice gave %v", err)
	}
	if text, err := s.Read("a"); string(text) != "café a" || err != nil {
		t.Errorf("read %q, %v", text, err)
	}
	if names, err := s.Names(); !slices.Equal(names, []string{"a", "a-b", "a.b"}) || err != nil {
		t.Errorf("the names are %q, %v", names, err)
	}
}

func TestMemoryKeepsTheContract(t *testing.T) { keepsItsContract(t, Memory{}) }
