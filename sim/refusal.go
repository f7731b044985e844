package sim

import (
	"cmp"
	"fmt"
)

// Reason is why the rules refuse a move. Its text is a stable key.
type Reason string

// The reasons for a refusal.
const (
	OffBoard      Reason = "off-board"
	TileTaken     Reason = "tile-taken"
	InWall        Reason = "in-wall"
	KeptClear     Reason = "kept-clear"
	Reserved      Reason = "reserved"
	OutOfStock    Reason = "out-of-stock"
	OutOfCable    Reason = "out-of-cable"
	NoPart        Reason = "no-part"
	NoCable       Reason = "no-cable"
	NoSystem      Reason = "no-system"
	NotOffered    Reason = "not-offered"
	IsLocked      Reason = "locked"
	ToItself      Reason = "to-itself"
	AlreadyJoined Reason = "already-joined"
	NoPorts       Reason = "no-ports"
	PortsFull     Reason = "ports-full"
	TooLong       Reason = "too-long"
	ThroughWall   Reason = "through-wall"
	NoToggle      Reason = "no-toggle"
	NotDown       Reason = "not-down"
	NoUpgrade     Reason = "no-upgrade"
	TooDear       Reason = "too-dear"
	BoardFull     Reason = "board-full"
	BuiltOn       Reason = "built-on"
	WrongPhase    Reason = "wrong-phase"
	EditorOnly    Reason = "editor-only"
)

// Refusal is the error for a move that the rules do not allow.
type Refusal struct {
	Reason Reason
	// Figure is the limit that was passed, or the money that is missing.
	Figure int64
	detail string
}

func (r *Refusal) Error() string { return cmp.Or(r.detail, string(r.Reason)) }

func refuse(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, detail: fmt.Sprintf(format, args...)}
}

func (r *Refusal) with(figure int64) *Refusal {
	r.Figure = figure
	return r
}
