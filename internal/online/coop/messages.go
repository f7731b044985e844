// Package coop is the messages of a shared site. Package host is the server's
// end of them, and package guest a player's. See docs/programmers/protocol.md.
package coop

import (
	"busbar/internal/online/live"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/sim"
	"busbar/sim/usererr"
)

// Service is the name that a Hello asks for.
const Service = "site"

// Limits on a room.
const (
	MaxPlayers = 256
	MaxParts   = 150_000
	// MaxPending is how many of one player's gestures may be waiting for a verdict.
	MaxPending = 100
)

// The kinds of message. The bodies of the first three are binary, and Resync has none.
const (
	// KindObjects is a batch of package live, in either direction.
	KindObjects wire.Kind = iota + 16
	// KindAllObjects is the reader's player number, and then a batch that creates every object.
	KindAllObjects
	// KindPings is pairs of a player's number and their round trip in milliseconds.
	KindPings
	// KindResync asks for all that a joiner is sent.
	KindResync

	KindSubmit
	KindSetPace
	KindRewind
	KindOrder

	KindState
	KindStanding
	KindMoved
	KindVerdict
	KindReached
	KindRoster
	KindDenied

	KindMoveOn
)

// Setup opens a room.
type Setup struct {
	// Board is a snapshot of the world.
	Board []byte `json:"board"`
	// Editing gives every builder the editor's rights.
	Editing bool `json:"editing,omitempty"`
}

// Submit asks for a gesture.
type Submit struct {
	// Number counts a player's gestures, so that one sent twice is made once.
	Number int64 `json:"number"`
	// Settled is the Number up to which the player has had every verdict, so that the server need not keep them.
	Settled int64 `json:"settled,omitempty"`
	// Epoch and Seen are the State's epoch and the count of gestures when it was made.
	Epoch  int64          `json:"epoch"`
	Seen   int64          `json:"seen"`
	Action history.Action `json:"action,omitempty"`
	// Moves is an encoded batch. An undo or redo has none.
	Moves []byte `json:"moves,omitempty"`
	// Base goes with moves that amend the terms. It is an encoded amendment to the terms that they were made from.
	Base []byte `json:"base,omitempty"`
}

// SetPace is the host's.
type SetPace struct{ shift.Pace }

// Rewind is the host's.
type Rewind struct {
	Tick int64 `json:"tick"`
}

// MoveOn is the host's. It takes everyone to another site, such as the next level.
type MoveOn struct {
	// Round is the one to leave, so that a wish that is sent twice is granted once.
	Round int64 `json:"round"`
	// Board is a snapshot of the world to go to.
	Board []byte `json:"board"`
}

// Progress is how far a room has come from the site that it was opened on.
type Progress struct {
	// Round goes up at each MoveOn.
	Round int64 `json:"round,omitempty"`
	// Stars and Spent are how the round before was won, for a player who missed its end. With no stars it was not.
	Stars int   `json:"stars,omitempty"`
	Spent int64 `json:"spent,omitempty"`
}

// Power is something that the host can do to the room, or to a player.
type Power string

// The powers.
const (
	Lock     Power = "lock"
	Unlock   Power = "unlock"
	Spectate Power = "spectate"
	Build    Power = "build"
	Remove   Power = "remove"
	Promote  Power = "promote"
	// Undo and Redo are done on a player's behalf, even if they have gone.
	Undo Power = "undo"
	Redo Power = "redo"
)

// Order uses a Power.
type Order struct {
	Power  Power `json:"power"`
	Player int   `json:"player,omitempty"`
}

// State is the whole site, for a joiner, after a rewind, and to mend a copy that has drifted.
type State struct {
	Setup
	Progress
	// Epoch goes up at each rewind, and each round.
	Epoch    int64 `json:"epoch"`
	Gestures int64 `json:"gestures"`
	// Origin and End are the ticks between which the host can rewind.
	Origin int64       `json:"origin"`
	End    int64       `json:"end"`
	Events []sim.Event `json:"events,omitempty"`
	Pace   shift.Pace  `json:"pace"`
}

// Standing follows each State, and is for one player.
type Standing struct {
	// Heard is the highest Number that the server has had from the player.
	Heard   int64 `json:"heard"`
	CanUndo bool  `json:"can_undo"`
	CanRedo bool  `json:"can_redo"`
}

// Moved is the next entry of the log. An undo or redo comes with its moves.
type Moved struct {
	Tick   int64          `json:"tick"`
	Player int            `json:"player"`
	Number int64          `json:"number,omitempty"`
	Action history.Action `json:"action,omitempty"`
	Moves  []byte         `json:"moves"`
	// By is the host, if it undid or redid this on the Player's behalf.
	By int `json:"by,omitempty"`
}

// Verdict answers a Submit, after its Moved if it has one.
type Verdict struct {
	Standing
	Number int64 `json:"number"`
	Cost   int64 `json:"cost,omitempty"`
	// Refused is a sim.Reason if ByRules, or else one of this package's. Figure is its limit.
	Refused string `json:"refused,omitempty"`
	ByRules bool   `json:"by_rules,omitempty"`
	Figure  int64  `json:"figure,omitempty"`
	// Detail says in English what is wrong with BadTerms, and Message is the same for translating.
	Detail  string           `json:"detail,omitempty"`
	Message *usererr.Message `json:"message,omitempty"`
	// Rival is the player whose move got there first.
	Rival int `json:"rival,omitempty"`
}

// Reached says that no more moves come before a tick, so that a copy may run up to it.
type Reached struct {
	Tick int64      `json:"tick"`
	Pace shift.Pace `json:"pace"`
	// Hash is the world's, now and then.
	Hash string `json:"hash,omitempty"`
}

// Roster is who is in the room, the longest connected first.
type Roster struct {
	Players []Player `json:"players"`
	Host    int      `json:"host"`
	Locked  bool     `json:"locked"`
	// Gone is players who have left behind a lasting object, or a gesture that can be undone or redone.
	Gone []Player `json:"gone,omitempty"`
}

// Player is one line of a Roster.
type Player struct {
	ID        int    `json:"id"`
	Name      string `json:"name"`
	Spectator bool   `json:"spectator,omitempty"`
	// Away is a player whose connection has dropped, and whose place is being kept.
	Away bool `json:"away,omitempty"`
}

// Denied answers anything but a Submit that was not carried out.
type Denied struct{ live.Refusal }

// Kind implements wire.Letter.
func (Submit) Kind() wire.Kind { return KindSubmit }

// Kind implements wire.Letter.
func (SetPace) Kind() wire.Kind { return KindSetPace }

// Kind implements wire.Letter.
func (Rewind) Kind() wire.Kind { return KindRewind }

// Kind implements wire.Letter.
func (MoveOn) Kind() wire.Kind { return KindMoveOn }

// Kind implements wire.Letter.
func (Order) Kind() wire.Kind { return KindOrder }

// Kind implements wire.Letter.
func (State) Kind() wire.Kind { return KindState }

// Kind implements wire.Letter.
func (Standing) Kind() wire.Kind { return KindStanding }

// Kind implements wire.Letter.
func (Moved) Kind() wire.Kind { return KindMoved }

// Kind implements wire.Letter.
func (Verdict) Kind() wire.Kind { return KindVerdict }

// Kind implements wire.Letter.
func (Reached) Kind() wire.Kind { return KindReached }

// Kind implements wire.Letter.
func (Roster) Kind() wire.Kind { return KindRoster }

// Kind implements wire.Letter.
func (Denied) Kind() wire.Kind { return KindDenied }
