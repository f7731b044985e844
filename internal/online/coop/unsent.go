package coop

import (
	"bytes"
	"slices"
)

// Unsent is what a player has done that the server has not answered. Their game stores it, so that a reload loses none of it.
type Unsent struct {
	// Gestures keep their numbers, so that one which did get through is not made again.
	Gestures []Submit `json:"gestures,omitempty"`
	// Objects is from live.Space.Unsent.
	Objects []byte `json:"objects,omitempty"`
}

// IsEmpty reports whether the server has had everything.
func (u Unsent) IsEmpty() bool { return len(u.Gestures)+len(u.Objects) == 0 }

// Equal reports whether two of one player's are the same.
func (u Unsent) Equal(other Unsent) bool {
	return bytes.Equal(u.Objects, other.Objects) && slices.EqualFunc(u.Gestures, other.Gestures, func(a, b Submit) bool { return a.Number == b.Number })
}
