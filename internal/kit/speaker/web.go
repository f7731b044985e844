//go:build js

package speaker

import (
	"syscall/js"
	"time"
)

// buffer is refilled on the game's one thread when half of it is left, so a frame may take half of it with no gap.
const buffer = 120 * time.Millisecond

// hiding says whether the page is hidden, whenever that changes.
func hiding() <-chan bool {
	document, hides := js.Global().Get("document"), make(chan bool, 1)
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case <-hides: // only the latest matters
		default:
		}
		hides <- document.Get("hidden").Bool()
		return nil
	}))
	return hides
}
