//go:build !js

package term

import (
	"sync"

	"github.com/gdamore/tcell/v2"
)

// tty is a terminal whose input can be shut off. tcell stops its parser before its reader, so
// if it lets go of the terminal while keys pour in, it waits for ever on bytes that nobody will take.
type tty struct {
	tcell.Tty
	// delivery is locked from when Read returns some bytes until it is next called, by when they have been taken.
	delivery           sync.Mutex
	delivering, hushed bool
}

func (t *tty) Read(into []byte) (int, error) {
	if t.delivering {
		t.delivering = false
		t.delivery.Unlock()
	}
	count, err := t.Tty.Read(into)
	t.delivery.Lock()
	if t.hushed || err != nil {
		t.delivery.Unlock()
		return 0, err
	}
	t.delivering = true
	return count, nil
}

// hush drops all input from now on, or stops doing so. It waits for what is on its way to be taken.
func (t *tty) hush(on bool) {
	t.delivery.Lock()
	defer t.delivery.Unlock()
	t.hushed = on
}
