//go:build !js

package window

import (
	"runtime"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
)

// system is the input that differs between the desktop and a page.
type system struct {
	mac  bool
	calm atomic.Bool
}

func watchSystem() *system {
	s := &system{mac: runtime.GOOS == "darwin"}
	go func() { s.calm.Store(prefersCalm()) }()
	return s
}

func (*system) likelyDevice() input.Device { return input.Mouse }

func (*system) keyName(key ebiten.Key) string { return ebiten.KeyName(key) }

func (s *system) poll(in *input.Snapshot, _ *input.Raw, _ *ui.Frame) {
	// Windows and X11 count notches. A Mac counts tens of points on a trackpad, and lines on a wheel.
	const perNotchOnAMac = 4
	if _, in.Wheel = ebiten.Wheel(); s.mac {
		in.Wheel /= perNotchOnAMac
	}
}
