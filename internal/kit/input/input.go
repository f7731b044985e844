// Package input is what the player did in one frame, and the one table of
// actions and their keys. It is plain data, so a test can be the player.
package input

import (
	"slices"

	"busbar/internal/kit/geom"
)

// Button is the state of a mouse button. A quick click may press and release it in one frame.
type Button struct{ Pressed, Held, Released bool }

// Key is a physical key, by its name in Ebitengine, or a button of a pad.
type Key string

// Device is a way of playing.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Finger
	Keyboard
	Pad
)

// Pinch is what two fingers did in a frame.
type Pinch struct {
	// Held means that they are down. The rest is zero otherwise.
	Held bool
	// Centre is the point between them, which has moved by Pan.
	Centre, Pan geom.Vec
	// Zoom is their distance apart, as a multiple of the last frame's.
	Zoom float64
}

// Sheet is a text box of the system's own, which stands over a field on a phone.
type Sheet struct {
	// Dismissed means that the player has put the keyboard away.
	Open, Dismissed bool
	Text            string
}

// Snapshot is one frame's input. The zero Snapshot is a player doing nothing.
type Snapshot struct {
	// Device is the one that was used last.
	Device Device
	// Pointer and Primary are the mouse and its left button, or one finger.
	Pointer                    geom.Vec
	Primary, Secondary, Middle Button
	// Dragging means that the finger has gone too far for a tap. LongPress is set for
	// the one frame in which it has rested for long.
	Dragging, LongPress bool
	// Cancelled means that the press is over with no release, and must do nothing: a
	// second finger came down, the system took the touch, or the window lost the focus.
	Cancelled bool
	Pinch     Pinch
	// Wheel is in notches, and positive away from the player. A trackpad gives parts of one.
	Wheel float64
	// LeftStick and RightStick are at most 1 long, and zero at rest.
	LeftStick, RightStick geom.Vec

	// Pressed are the keys that went down in this frame, and Held all that are down.
	Pressed, Held []Key
	// Repeated is Pressed, or else a key that has been held long enough to repeat.
	Repeated []Key
	// Command is Ctrl, or Cmd on a Mac.
	Command, Shift bool
	Keymap

	// Typed and Pasted are text for the field that has the keyboard, and
	// Composing is what an IME has not committed yet.
	Typed, Pasted, Composing string
	Sheet                    Sheet
	// Uncovered, unless empty, is the part of the screen that a phone's keyboard leaves in view.
	Uncovered geom.Rect
	// Files have been dropped on the window, or uploaded.
	Files []File
	// Away means that the window does not have the keyboard, as when it is minimised.
	Away bool
	// ClipboardErr is why the last copy or paste failed.
	ClipboardErr error

	heard bool
}

// File is a file that the player has handed to the game, or why it could not be read.
type File struct {
	Name string
	Data []byte
	Err  error
}

// Did reports whether an action's key went down in this frame.
func (s *Snapshot) Did(action Action) bool { return s.hear(action, s.Pressed) }

// Holds reports whether an action's key is down.
func (s *Snapshot) Holds(action Action) bool { return s.hear(action, s.Held) }

// Repeats is Did, and then again and again while the key is held.
func (s *Snapshot) Repeats(action Action) bool { return s.Did(action) || s.hear(action, s.Repeated) }

// Heard reports whether Did, Holds or Repeats has said yes. Keys that no scene listens for move the focus.
func (s *Snapshot) Heard() bool { return s.heard }

func (s *Snapshot) hear(action Action, keys []Key) bool {
	found := slices.ContainsFunc(keys, func(key Key) bool { return s.does(key, action) })
	s.heard = s.heard || found
	return found
}

func (s *Snapshot) does(key Key, action Action) bool {
	return slices.ContainsFunc(s.chords(action), func(c chord) bool {
		// Shift is free to vary what a plain key does, but Shift+Tab is always the way out of a canvas.
		return c.key == key && c.command == s.Command && (c.shift == s.Shift || !c.command && key != "Tab")
	})
}

// Drop takes the keys of some actions out of the snapshot, so that nothing else acts on them.
func (s *Snapshot) Drop(actions ...Action) {
	for _, keys := range []*[]Key{&s.Pressed, &s.Held, &s.Repeated} {
		*keys = slices.DeleteFunc(slices.Clone(*keys), func(key Key) bool {
			return slices.ContainsFunc(actions, func(action Action) bool { return s.does(key, action) })
		})
	}
}

// Label is what is printed on an action's key, such as "Ctrl+Z", or on its button while a pad is in use.
// It is empty if there is none, and while the player is using a finger.
func (s *Snapshot) Label(action Action) string {
	if s.Device == Finger {
		return ""
	}
	return s.LabelOn(s.Device, action)
}
