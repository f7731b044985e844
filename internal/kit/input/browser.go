package input

import (
	"math"
	"slices"
	"strings"
)

// BrowserKey is a browser's keydown event.
type BrowserKey struct {
	// Key is the character or the name, and Code the position.
	Key, Code           string
	Command, Shift, Alt bool
}

// Reserved reports whether the key is one of the browser's own shortcuts, which the game must leave alone.
func (k BrowserKey) Reserved() bool {
	among := func(names string) bool { return slices.Contains(strings.Fields(names), strings.ToLower(k.Key)) }
	switch {
	case among("f5 f6 f11 f12 browserback browserforward browserrefresh"):
		return true
	case k.Alt:
		return among("arrowleft arrowright home d") || k.Command && among("i j")
	case k.Command:
		return among("r l t w n q + = - _ ; [ ] tab pageup pagedown") || k.Shift && among("i j") ||
			strings.HasPrefix(k.Code, "Digit") || k.Code == "Numpad0"
	}
	return false
}

// BrowserWheel turns a browser's wheel event into notches. A pinch on a trackpad comes as the wheel with Ctrl.
func BrowserWheel(deltaY float64, deltaMode int, ctrl bool) float64 {
	const lines, pages, zoomPerNotch = 1, 2, 1.2
	switch {
	case deltaMode == lines:
		return -deltaY / 3
	case deltaMode == pages:
		return -deltaY
	case ctrl && math.Abs(deltaY) < 50: // more than that is a real wheel
		return -deltaY / 100 / math.Log(zoomPerNotch) // browsers give -100 ln(zoom)
	}
	return -deltaY / 100
}
