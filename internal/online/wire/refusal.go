package wire

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Reason is why a server says no. Its text is a stable key.
type Reason string

// The reasons that end a connection. A service may have more.
const (
	WrongVersion   Reason = "wrong-version"
	Malformed      Reason = "malformed"
	BadName        Reason = "bad-name"
	NoService      Reason = "no-service"
	NoRoom         Reason = "no-room"
	RoomLost       Reason = "room-lost"
	BadSetup       Reason = "bad-setup"
	TooLarge       Reason = "too-large"
	OpeningTooFast Reason = "opening-too-fast"
	RoomFull       Reason = "room-full"
	Locked         Reason = "locked"
	Removed        Reason = "removed"
	// TooLargeForServer is for a room that would take more memory than one address may have of an empty server's.
	TooLargeForServer Reason = "too-large-for-server"
	// OtherRules is for a client and a server that would not run a room alike.
	OtherRules Reason = "other-rules"
	// TooCostly ends a room whose rules have spent too much on one move or tick.
	TooCostly Reason = "too-costly"
	// TokenInUse answers a Hello that does not Resume, while its player is connected. Replaced goes to the connection that one which does has displaced.
	TokenInUse Reason = "token-in-use"
	Replaced   Reason = "replaced"

	// After these, a client that has been in the room tries again by itself.
	TooFast            Reason = "too-fast"
	TooSlow            Reason = "too-slow"
	Silent             Reason = "silent"
	Draining           Reason = "draining"
	Unavailable        Reason = "unavailable"
	TooManyRooms       Reason = "too-many-rooms"
	TooManyConnections Reason = "too-many-connections"
	TooManyFromAddress Reason = "too-many-from-address"
	// TooManyRoomsFromAddress is for an address that has as many rooms as are still free.
	TooManyRoomsFromAddress Reason = "too-many-rooms-from-address"
	// TooManyMisses is for an address that has tried too many codes that lead to no room.
	TooManyMisses Reason = "too-many-misses"
	// MemoryFull is for anyone when the server's memory is taken, and MemoryShareUsed for an address that has its share.
	MemoryFull      Reason = "memory-full"
	MemoryShareUsed Reason = "memory-share-used"
	// RoomBusy is for a room whose work has kept a Hello or its players' messages waiting too long.
	RoomBusy Reason = "room-busy"
)

// Passing reports whether connecting again may help.
func (r Reason) Passing() bool {
	return slices.Contains([]Reason{
		TooFast, TooSlow, Silent, Draining, Unavailable, TooManyRooms, TooManyConnections, TooManyFromAddress, TooManyRoomsFromAddress, TooManyMisses,
		MemoryFull, MemoryShareUsed, RoomBusy,
	}, r)
}

// Refusal is an error that a client can be told. Sent as a message of its own, it is the last on its connection.
type Refusal struct {
	Reason Reason `json:"reason"`
	// Limit is the one that was passed, or the server's version.
	Limit int64 `json:"limit,omitempty"`
}

// Refuse returns a refusal.
func Refuse(reason Reason) *Refusal { return &Refusal{Reason: reason} }

// Limit returns a refusal that has a figure.
func Limit(reason Reason, limit int) *Refusal { return &Refusal{reason, int64(limit)} }

// Kind implements Letter.
func (Refusal) Kind() Kind { return KindRefusal }

func (r Refusal) Error() string {
	text := "refused: " + strings.ReplaceAll(string(r.Reason), "-", " ")
	if r.Limit != 0 {
		text += fmt.Sprintf(" (%d)", r.Limit)
	}
	return text
}

// RefusalOr returns the refusal that an error is, or else one for a reason. For no error it returns nil.
func RefusalOr(err error, reason Reason) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok || err == nil {
		return refusal
	}
	return Refuse(reason)
}
