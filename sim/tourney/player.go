package tourney

import "busbar/sim/holdem"

// PlayerID names a player. They count from 1, in the order of registration.
type PlayerID int32

// Status is where a player stands.
type Status uint8

// The statuses.
const (
	// Absent is the status of someone who has not registered, or has withdrawn.
	Absent Status = iota
	Registered
	// Waiting is in play, but without a seat.
	Waiting
	Seated
	Out
)

// Exit is how a player went out.
type Exit uint8

// The ways out. The zero Exit is that of a player who is still in, or who won.
const (
	Busted Exit = iota + 1
	Resigned
	// Removed is for having been disconnected too long.
	Removed
)

type player struct {
	id            PlayerID
	account, name string
	bot           bool
	status        Status
	entries       int
	// hands counts those that the player has been dealt into, over all entries.
	hands int

	// stack is as it was at the end of the player's last hand.
	stack holdem.Chips
	// exit is set ahead on a player who is to leave when the hand ends.
	exit Exit
	// outOrder counts from 1 among those who have gone out. It is 0 while the player is in.
	outOrder int

	// table and seat are the present ones, or else the last.
	table TableID
	seat  int
	// movedFrom is the table before, until the first hand at this one has been played.
	movedFrom TableID
	// blindDue is how many hands away the big blind was when the player left a table.
	blindDue int
	// waitingSince is how many hands had been dealt when the player lost a seat, or entered late.
	waitingSince int64
	// missed is the hands that have gone by since the player was last dealt in, and missedBefore what it was then.
	missed, missedBefore int

	bank         Millis
	timeouts     int
	sittingOut   bool
	disconnected bool
	removal      timer
}

func (p *player) inPlay() bool { return p.status == Waiting || p.status == Seated }
