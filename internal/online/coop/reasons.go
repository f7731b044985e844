package coop

import (
	"cmp"
	"errors"

	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/sim"
	"busbar/sim/usererr"
)

// The reasons for which a room, and not the rules, refuses something. The connection goes on.
const (
	HostOnly      wire.Reason = "host-only"
	Spectating    wire.Reason = "spectating"
	Rewound       wire.Reason = "rewound"
	NoRewind      wire.Reason = "no-rewind"
	NoPlayer      wire.Reason = "no-player"
	TermsChanged  wire.Reason = "terms-changed"
	BadTerms      wire.Reason = "bad-terms"
	MovingTooFast wire.Reason = "moving-too-fast"
	SiteFull      wire.Reason = "site-full"
	NothingToUndo wire.Reason = "nothing-to-undo"
	NothingToRedo wire.Reason = "nothing-to-redo"
	// Overtaken is a gesture that the host cannot undo or redo for a player, because of what has happened since.
	Overtaken wire.Reason = "overtaken"
)

// Rights returns what a builder may do.
func (s Setup) Rights() sim.Rights {
	if s.Editing {
		return sim.Editor
	}
	return sim.Player
}

// Refuse puts an error of a history or a room into a verdict.
func (v *Verdict) Refuse(err error) {
	rules, byRules := errors.AsType[*sim.Refusal](err)
	room, byRoom := errors.AsType[*wire.Refusal](err)
	switch {
	case byRules:
		v.Refused, v.Figure, v.ByRules = string(rules.Reason), rules.Figure, true
	case byRoom:
		v.Refused, v.Figure = string(room.Reason), room.Limit
	case errors.Is(err, history.ErrNothingToUndo):
		v.Refused = string(NothingToUndo)
	case errors.Is(err, history.ErrNothingToRedo):
		v.Refused = string(NothingToRedo)
	default:
		v.Refused, v.Detail, v.Message = string(BadTerms), err.Error(), new(usererr.Of(err))
	}
}

// Err is the error that Refuse was given, as near as it can be made again.
func (v *Verdict) Err() error {
	switch reason := wire.Reason(v.Refused); {
	case reason == "":
		return nil
	case v.ByRules:
		return &sim.Refusal{Reason: sim.Reason(reason), Figure: v.Figure}
	case reason == NothingToUndo:
		return history.ErrNothingToUndo
	case reason == NothingToRedo:
		return history.ErrNothingToRedo
	case reason == BadTerms:
		return cmp.Or(v.Message, &usererr.Message{Text: v.Detail})
	default:
		return &wire.Refusal{Reason: reason, Limit: v.Figure}
	}
}
