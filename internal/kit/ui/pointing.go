package ui

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

// Fingertip is the least width and height of anything that a finger presses.
const Fingertip = 44.0

// pointing is what the pointer is over, and what it has pressed.
type pointing struct {
	areas, lastAreas []area
	// under is the area beneath the pointer. A finger hovers only while it is down.
	under            area
	hovered, pressed string
	pressedAt        geom.Vec
	// cancelled lost its press in this frame, pinched is under two fingers, and explained shows its tip for a long press.
	cancelled, pinched, explained string
	// tapped shows its tip until the next press.
	tapped string
	first  firstClick
}

// area is a rectangle that has been claimed in a frame.
type area struct {
	keypad Keypad
	id     string
	// Rect is the part of whole that is not clipped away, and halo the part of it that a finger may miss by.
	geom.Rect
	whole, halo geom.Rect
	order       int
	scroller    *scroller
	// A target is pressed, and a surface is steered. The focus stops at both.
	target, surface bool
	// slides keeps a sideways drag from the list that it is in.
	slides, field, disabled bool
}

// Touch is what the player is doing to an area.
type Touch struct {
	// Hovered means that the pointer is over it, and not dragging from elsewhere.
	Hovered bool
	// Pressed, Held and Released follow a press that began on it, wherever it goes.
	Pressed, Held, Released bool
	// Cancelled ends a press in place of Released. Whatever the press began must be dropped.
	Cancelled bool
	// Long is set for the one frame in which a finger has rested on it for long. The press goes on.
	Long bool
	// Pinched means that Input.Pinch is for it.
	Pinched bool
	// Focused means that the keyboard and the pad are for it.
	Focused bool

	keyed bool
}

// Clicked reports whether a press both began and ended on the area, or a key pressed it.
func (t Touch) Clicked() bool { return t.Released && t.Hovered || t.keyed }

// Reach returns a widget's width or height: the one given, or more while the player is using a finger.
func (f *Frame) Reach(size float64) float64 {
	if f.Fingered {
		return max(size, Fingertip)
	}
	return size
}

// Area claims a rectangle for the pointer, above all areas claimed before it. The focus passes it by.
func (f *Frame) Area(id string, r geom.Rect) Touch {
	return f.claim(area{id: id, whole: r, slides: true})
}

// Target is an Area that is there to be pressed. The focus stops at it, and Enter, Space or a pad's A
// then makes it Clicked. If it is small, a finger that lands just beside it still hits it.
func (f *Frame) Target(id string, r geom.Rect) Touch { return f.claimTarget(area{id: id, whole: r}) }

// Surface is an Area for a board, a minefield or anything else that is steered rather than pressed.
//
// Keyboard and pad: it has the focus whenever no widget does, and Focused says so. The scene then gets every key
// and stick. It should move a cursor of its own by Input.Repeats(input.GoLeft) and the rest, or by Input.LeftStick,
// show it until Input.Device is next Mouse or Finger, and act on input.Confirm. Shift+Tab, the pad's Back, and Tab
// if the scene has no use for it, lead to the widgets. Cancel leads back. Name keys by Input.Label.
//
// Fingers: one comes as Pressed, Held and Released, with no Hovered before or after. Input.Dragging tells a drag from
// a tap, and Long is a long press. Act on Released and never on Pressed, since a second finger, the system, or a turn
// of the screen may end the press with Cancelled. While Pinched, pan by Input.Pinch.Pan, and zoom by its Zoom
// about its Centre. A finger hides what is under it, so show what it will place above it.
func (f *Frame) Surface(id string, r geom.Rect) Touch {
	touch := f.claim(area{id: id, whole: r, surface: true, slides: true})
	touch.Focused = !f.inert && f.focus.id == "" && f.typing.id == "" && f.popup.id == ""
	return touch
}

// Backdrop claims the whole screen, and puts all that was claimed before it out of reach of the focus too.
func (f *Frame) Backdrop(id string) Touch {
	if !f.inert {
		f.focus.floor, f.focus.preferred = len(f.areas), ""
	}
	return f.Area(id, f.Bounds())
}

func (f *Frame) claimTarget(a area) Touch {
	a.target = true
	touch := f.claim(a)
	touch.Focused = !f.inert && f.focus.id == a.id
	touch.keyed = touch.Focused && f.focus.pressing == a.id
	return touch
}

func (f *Frame) claim(a area) Touch {
	if f.inert {
		return Touch{}
	}
	a.Rect, a.order, a.scroller = a.whole.Intersect(f.Visible()), len(f.areas), f.scrolling.open
	if a.target && a.W > 0 && a.H > 0 {
		a.halo = fingerSized(a.whole).Intersect(f.Visible().Inset(-scrollGutter/2, -scrollGutter/2))
	}
	f.areas = append(f.areas, a)
	mine, button := f.pressed == a.id, f.Input.Primary
	return Touch{
		Hovered: f.hovered == a.id && (mine || f.pressed == ""),
		Pressed: mine && button.Pressed, Held: mine && button.Held && !button.Released, Released: mine && button.Released,
		Cancelled: f.cancelled == a.id, Long: mine && f.Input.LongPress, Pinched: f.pinched == a.id,
	}
}

func fingerSized(r geom.Rect) geom.Rect {
	return geom.Around(r.Centre(), geom.Max(r.W, Fingertip), geom.Max(r.H, Fingertip))
}

// hit returns the top area at a point. A finger's near miss counts, unless it is a hit on a neighbour.
func hit(areas []area, at geom.Vec, finger bool) area {
	top := area{order: -1}
	for _, a := range areas {
		onNeighbour := top.target && top.Holds(at) && !top.Holds(a.Centre())
		if a.Holds(at) || finger && a.halo.Holds(at) && !onNeighbour {
			top = a
		}
	}
	return top
}

// beginPointing knows what is on top from the last frame, since this one has not been laid out yet.
func (f *Frame) beginPointing() {
	in := &f.Input
	f.lastAreas, f.areas, f.cancelled = f.areas, f.lastAreas[:0], ""
	f.under = hit(f.lastAreas, in.Pointer, in.Device == input.Finger)
	f.hovered = f.under.id
	f.ignoreNewcomer()
	f.holdBackPress()
	f.noteClick()
	touching := in.Primary.Pressed || in.Primary.Held || in.Primary.Released
	if !touching && (f.Fingered || in.Device == input.Pad) {
		f.hovered = ""
	}
	if in.Primary.Pressed {
		f.pressed, f.pressedAt, f.tapped = f.hovered, in.Pointer, ""
	}
	if in.Cancelled {
		f.handPressTo("")
	}
	if !in.Pinch.Held {
		f.pinched = ""
	} else if f.pinched == "" {
		f.pinched = hit(f.lastAreas, in.Pinch.Centre, false).id
	}
}

// handPressTo cancels the press for the area that has it.
func (f *Frame) handPressTo(id string) { f.cancelled, f.pressed = f.pressed, id }

func (f *Frame) endPointing() {
	if button := f.Input.Primary; !button.Held || button.Released && !button.Pressed {
		f.pressed, f.explained = "", ""
	}
}

// Hovers reports whether the pointer is over an area.
func (f *Frame) Hovers(id string) bool { return !f.inert && f.hovered == id }

// Find returns where an area was claimed in the frame so far.
func (f *Frame) Find(id string) (geom.Rect, bool) {
	for _, a := range f.areas {
		if a.id == id {
			return a.Rect, true
		}
	}
	return geom.Rect{}, false
}

// Areas lists the ids that have been claimed in the frame so far, from the back to the front.
func (f *Frame) Areas() []string {
	ids := make([]string, len(f.areas))
	for i, a := range f.areas {
		ids[i] = a.id
	}
	return ids
}
