package usererr

import (
	"errors"
	"io/fs"
	"reflect"
	"testing"
)

func TestAnErrorCarriesItsKeyAndArgumentsAndStillUnwraps(t *testing.T) {
	err := Errorf("%s %.3q is %d: %w", Phrase("a part"), "a part", 7, &fs.PathError{Op: "open", Path: "x", Err: fs.ErrPermission})
	want := Message{Text: `a part "a p" is 7: open x: permission denied`, Key: "%s %.3q is %d: %w", Args: []Message{
		{Text: "a part", Key: "a part"}, {Text: `"a p"`}, {Text: "7"},
		{Text: "open x: permission denied", Key: "open %s: %w", Args: []Message{{Text: "x"}, {Text: "permission denied", Key: "permission denied"}}},
	}}
	if got := Of(err); !reflect.DeepEqual(got, want) || !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}
