package e2e

import (
	"image"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"busbar/sim"
)

// finger is a screen that is touched. It lands only once it has to move, and a press that never moves is a tap.
type finger struct {
	*tab
	at              image.Point
	pressed, landed bool
}

func (f *finger) press() { f.pressed = true }

func (f *finger) point(at image.Point) {
	if f.pressed {
		f.touch("touchStart", f.at)
		f.touch("touchMove", at)
	}
	f.at, f.landed = at, f.pressed
}

func (f *finger) release() {
	if f.landed {
		f.touch("touchEnd")
	} else { // in one call, since waiting for slow frames between two would make it a long press
		check(f.t, proto.InputSynthesizeTapGesture{X: float64(f.at.X), Y: float64(f.at.Y), Duration: new(0), GestureSourceType: "touch"}.Call(f.page))
	}
	f.pressed, f.landed = false, false
}

func TestWinOnAPhone(t *testing.T) {
	steps := rehearse(t, "TestFirstLevelIsWonByFinger")
	b := startPhone(t)
	win(t, &finger{tab: b}, steps, func() bool { return wonFirstLevel(b.stored()) })
}

func TestBuildAndShareOnAPhone(t *testing.T) {
	steps := rehearse(t, "TestALevelIsBuiltAndSharedByFinger")
	b := startPhone(t)
	check(t, proto.BrowserGrantPermissions{Permissions: []proto.BrowserPermissionType{
		proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
	}}.Call(b.page.Browser()))
	repeat(&finger{tab: b}, steps)

	world := sharedLevel(t, b.call(`() => navigator.clipboard.readText()`).Str())
	if terms := world.Terms(); terms.Name != "理科室 lab" || len(terms.Walls) != 1 || world.Count(sim.Wan) != 1 || world.Count(sim.PC) != 1 {
		t.Errorf("the link holds the parts %+v and the terms %+v", world.Parts(), terms)
	}
}
