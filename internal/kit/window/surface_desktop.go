//go:build !js

package window

import (
	"image"
	"math"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/internal/kit/geom"
)

// surface is the window: its size, where things are in it, and how it waits.
type surface struct {
	alarm  *time.Timer
	rang   atomic.Bool
	asleep bool
}

func openSurface(func()) *surface {
	s := &surface{}
	s.alarm = time.AfterFunc(beat, func() {
		s.rang.Store(true)
		ebiten.ScheduleFrame() //nolint:staticcheck // see rest
	})
	return s
}

// A Linux desktop finds a window's name and icon by its class, which is that of busbar.desktop.
func (*surface) options() *ebiten.RunGameOptions {
	return &ebiten.RunGameOptions{X11ClassName: "busbar", X11InstanceName: "busbar"}
}

func (*surface) measure(width, height float64) (pixels image.Point, density float64) {
	density = ebiten.Monitor().DeviceScaleFactor()
	return image.Pt(int(math.Ceil(width*density)), int(math.Ceil(height*density))), density
}

func (*surface) closing() bool { return ebiten.IsWindowBeingClosed() }

// rest puts off the next frame until the system has an event, or for a while. With no while, frames follow the display.
//
//nolint:staticcheck // the mode is deprecated, but no other waits for events
func (s *surface) rest(while time.Duration) {
	if s.asleep = while > 0; s.asleep {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
		s.alarm.Reset(while)
	} else {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
		s.alarm.Stop()
	}
}

// disturbed reports, once, that an event has cut a rest short. It may be that the window was uncovered.
func (s *surface) disturbed() bool { return !s.rang.Swap(false) && s.asleep }

func pointer() geom.Vec { return geom.V(ebiten.CursorPositionF()) }

func caretBounds(pixels image.Rectangle) image.Rectangle { return pixels }
