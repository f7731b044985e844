package input

import (
	"slices"
	"time"

	"busbar/internal/kit/geom"
)

// Raw is what a window knows that a snapshot does not hold as it stands.
type Raw struct {
	// Now is the time since any fixed moment.
	Now time.Duration
	// Density is the pixels in one of the system's points.
	Density  float64
	Contacts []Contact
	Pads     Pads
	// Typing means that a field has the keyboard, which on a phone is not a change of device.
	Typing bool
	// Back is the browser's. It acts as Esc, but is no sign of a keyboard.
	Back bool
}

// Reader follows the devices from frame to frame.
type Reader struct {
	// Device is the one that was used last. Set it at the start to the likeliest.
	Device Device

	fingers fingers
	mouse   geom.Vec
	pad     []Key
	away    bool
	// stale are keys that were down when the window lost the focus, whose release it may never hear of.
	stale     []Key
	repeating Key
	repeatAt  time.Duration
}

// Read completes a snapshot of the mouse and the keyboard with fingers, pads and repeating keys.
func (r *Reader) Read(in Snapshot, raw Raw) Snapshot {
	r.letGo(&in)
	if len(in.Pressed) > 0 && !raw.Typing || r.Device == Pad && len(in.Pressed) > 0 {
		r.Device = Keyboard
	}
	const nudge = 4 // pixels that a desk's tremor may move a mouse
	if in.Pointer.Sub(r.mouse).Len() > nudge || in.Primary.Pressed || in.Secondary.Pressed || in.Wheel != 0 {
		r.mouse, r.Device = in.Pointer, Mouse
	}
	if !in.Away {
		r.readPads(&in, raw.Pads)
	}
	if len(raw.Contacts)+len(r.fingers.queue)+len(r.fingers.down) > 0 {
		r.Device = Finger
	}
	if in.Device = r.Device; in.Device == Finger {
		r.fingers.read(&in, raw)
	}
	if raw.Back {
		in.Pressed = append(in.Pressed, "Escape")
	}
	in.Repeated = r.repeat(in, raw.Now)
	return in
}

// letGo releases everything when the window loses the focus.
func (r *Reader) letGo(in *Snapshot) {
	if in.Away && !r.away {
		r.stale, r.fingers = slices.Clone(in.Held), fingers{at: r.fingers.at}
		in.Primary, in.Secondary, in.Middle, in.Cancelled = Button{}, Button{}, Button{}, true
	}
	r.away = in.Away
	r.stale = slices.DeleteFunc(r.stale, func(key Key) bool { return !slices.Contains(in.Held, key) || slices.Contains(in.Pressed, key) })
	in.Held = slices.DeleteFunc(in.Held, func(key Key) bool { return slices.Contains(r.stale, key) })
}

func (r *Reader) readPads(in *Snapshot, pads Pads) {
	held := pads.keys(r.pad)
	for _, key := range held {
		if !slices.Contains(r.pad, key) {
			in.Pressed, r.Device = append(in.Pressed, key), Pad
		}
	}
	r.pad, in.Held = held, append(in.Held, held...)
	in.LeftStick, in.RightStick = steady(pads.LeftStick), steady(pads.RightStick)
	if max(in.LeftStick.Len(), in.RightStick.Len()) > 0.3 {
		r.Device = Pad
	}
}

func (r *Reader) repeat(in Snapshot, now time.Duration) []Key {
	const delay, keyInterval, padInterval = 400 * time.Millisecond, 45 * time.Millisecond, 110 * time.Millisecond
	switch {
	case len(in.Pressed) > 0:
		r.repeating, r.repeatAt = in.Pressed[len(in.Pressed)-1], now+delay
	case slices.Contains(in.Held, r.repeating) && now >= r.repeatAt:
		if r.repeatAt = now + keyInterval; r.repeating.device() == Pad {
			r.repeatAt = now + padInterval
		}
		return []Key{r.repeating}
	}
	return in.Pressed
}
