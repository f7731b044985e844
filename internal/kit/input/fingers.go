package input

import (
	"slices"
	"time"

	"busbar/internal/kit/geom"
)

// Phase is what a finger did.
type Phase uint8

// The phases.
const (
	Landed Phase = iota
	Moved
	Lifted
	// Lost is a touch that the system has taken for itself.
	Lost
)

// Contact is one thing that a finger did, at a place in pixels.
type Contact struct {
	ID    int
	Phase Phase
	At    geom.Vec
}

const (
	// TapSlop is how far a tap may wander, in the system's points.
	TapSlop   = 10
	longPress = 450 * time.Millisecond
)

// fingers turns contacts into a press, or a pinch.
type fingers struct {
	queue, down []Contact
	// pressing lasts from a lone finger's landing until it lifts or the press is cancelled.
	pressing, dragging, rested bool
	from, at                   geom.Vec
	since                      time.Duration
}

// read leaves for the next frame what follows the start or the end of a press. So a press is
// seen where it landed, and no tap is lost, however slow the frames.
func (f *fingers) read(in *Snapshot, raw Raw) {
	f.queue = append(f.queue, raw.Contacts...)
	centre, spread := f.span()
	for len(f.queue) > 0 && !in.Primary.Released && !in.Cancelled && (!in.Primary.Pressed || f.queue[0].Phase == Landed) {
		contact := f.queue[0]
		f.queue = f.queue[1:]
		if f.follow(in, contact, raw); contact.Phase != Moved {
			centre, spread = f.span()
		}
	}
	if f.pressing && !f.dragging && !f.rested && len(f.queue) == 0 && raw.Now-f.since >= longPress {
		f.rested, in.LongPress = true, true
	}
	in.Pointer, in.Primary.Held = f.at, f.pressing
	in.Dragging = f.dragging && (f.pressing || in.Primary.Released)
	if now, apart := f.span(); apart > 0 {
		in.Pinch = Pinch{Held: true, Centre: now, Pan: now.Sub(centre), Zoom: apart / spread}
	}
}

func (f *fingers) follow(in *Snapshot, contact Contact, raw Raw) {
	i := slices.IndexFunc(f.down, func(c Contact) bool { return c.ID == contact.ID })
	if contact.Phase == Landed {
		if i >= 0 { // its end never came
			f.down = slices.Delete(f.down, i, i+1)
		}
		if f.down = append(f.down, contact); len(f.down) > 1 {
			f.cancel(in)
			return
		}
		f.pressing, f.dragging, f.rested, f.from, f.at, f.since = true, false, false, contact.At, contact.At, raw.Now
		in.Primary.Pressed = true
		return
	}
	if i < 0 {
		return
	}
	if f.down[i].At = contact.At; f.pressing {
		f.at, f.dragging = contact.At, f.dragging || contact.At.Sub(f.from).Len() > TapSlop*raw.Density
	}
	switch contact.Phase {
	case Lifted:
		in.Primary.Released, f.pressing = f.pressing, false
	case Lost:
		f.cancel(in)
	default:
		return
	}
	f.down = slices.Delete(f.down, i, i+1)
}

func (f *fingers) cancel(in *Snapshot) {
	in.Cancelled, in.Primary.Pressed, f.pressing = f.pressing, false, false
}

// span is the point between the first two fingers and their distance apart, which is zero if there are not two.
func (f *fingers) span() (centre geom.Vec, spread float64) {
	if len(f.down) < 2 {
		return geom.Vec{}, 0
	}
	a, b := f.down[0].At, f.down[1].At
	return a.Lerp(b, 0.5), max(a.Sub(b).Len(), 1)
}
