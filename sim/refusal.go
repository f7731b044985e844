package sim

import "busbar/sim/usererr"

// Reason is why the rules refuse a move. Its text is a stable key.
type Reason string

// The reasons for a refusal.
const (
	OffBoard       Reason = "off-board"
	TileTaken      Reason = "tile-taken"
	InWall         Reason = "in-wall"
	KeptClear      Reason = "kept-clear"
	Reserved       Reason = "reserved"
	OutOfStock     Reason = "out-of-stock"
	OutOfCable     Reason = "out-of-cable"
	NoPart         Reason = "no-part"
	NoCable        Reason = "no-cable"
	NoSystem       Reason = "no-system"
	NotOffered     Reason = "not-offered"
	IsLocked       Reason = "locked"
	ToItself       Reason = "to-itself"
	AlreadyJoined  Reason = "already-joined"
	NoPorts        Reason = "no-ports"
	WrongCable     Reason = "wrong-cable"
	TooManyBusbars Reason = "too-many-busbars"
	TooManyFeeders Reason = "too-many-feeders"
	PortsFull      Reason = "ports-full"
	TooLong        Reason = "too-long"
	ThroughWall    Reason = "through-wall"
	NoToggle       Reason = "no-toggle"
	NotDown        Reason = "not-down"
	NoUpgrade      Reason = "no-upgrade"
	TooDear        Reason = "too-dear"
	BoardFull      Reason = "board-full"
	BuiltOn        Reason = "built-on"
	WrongPhase     Reason = "wrong-phase"
	BadName        Reason = "bad-name"
	CannotUse      Reason = "cannot-use"
	CannotAutomate Reason = "cannot-automate"
	NoRecipe       Reason = "no-recipe"
	TooManyWaiting Reason = "too-many-waiting"
	EditorOnly     Reason = "editor-only"
)

// Refusal is the error for a move that the rules do not allow.
type Refusal struct {
	Reason Reason
	// Figure is the limit that was passed, or the money that is missing.
	Figure int64
	detail error
}

func (r *Refusal) Error() string { return r.Message().Text }

// Message implements [usererr.Keyed].
func (r *Refusal) Message() usererr.Message {
	if r.detail == nil {
		return usererr.Message{Text: string(r.Reason)}
	}
	return usererr.Of(r.detail)
}

func refuse(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, detail: usererr.Errorf(format, args...)}
}

func (r *Refusal) with(figure int64) *Refusal {
	r.Figure = figure
	return r
}
