// Package input is what the player did in one frame, and the one table of
// actions and their keys. It is plain data, so a test can be the player.
package input

import (
	"slices"

	"busbar/internal/geom"
)

// Button is the state of a mouse button. A quick click may press and release it in one frame.
type Button struct{ Pressed, Held, Released bool }

// Key is a physical key, by its name in Ebitengine.
type Key string

// Snapshot is one frame's input. The zero Snapshot is a player doing nothing.
type Snapshot struct {
	Pointer                    geom.Vec
	Primary, Secondary, Middle Button
	// Wheel is in notches, and positive away from the player.
	Wheel float64
	// Pressed are the keys that went down in this frame, and Held all that are down.
	Pressed, Held []Key
	// Command is Ctrl, or Cmd on a Mac.
	Command, Shift bool
	// Repeated is Pressed, and the keys that have been held long enough to repeat.
	Repeated []Key
	// Typed and Pasted are text for the field that has the keyboard, and
	// Composing is what an IME has not committed yet.
	Typed, Pasted, Composing string
	// Files have been dropped on the window, or uploaded.
	Files []File
	// Away means that the window does not have the keyboard, as when it is minimised.
	Away bool
	// ClipboardErr is why the last copy or paste failed.
	ClipboardErr error
}

// File is a file that the player has handed to the game, or why it could not be read.
type File struct {
	Name string
	Data []byte
	Err  error
}

// Did reports whether an action's key went down in this frame.
func (s *Snapshot) Did(action Action) bool { return s.matches(action, s.Pressed) }

// Holds reports whether an action's key is down.
func (s *Snapshot) Holds(action Action) bool { return s.matches(action, s.Held) }

func (s *Snapshot) matches(action Action, keys []Key) bool {
	return len(keys) > 0 && slices.ContainsFunc(bindings[action], func(c chord) bool {
		return c.command == s.Command && (c.shift == s.Shift || !c.command) && slices.Contains(keys, c.key)
	})
}
