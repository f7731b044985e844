package tourney

// Refusal is the error for a command that is not allowed. Its text is a stable key.
type Refusal string

// The refusals.
const (
	// BadCommand is of no known kind, or is dated before the tournament's clock.
	BadCommand Refusal = "bad-command"
	BadName    Refusal = "bad-name"
	NoPlayer   Refusal = "no-player"

	NotOpenYet     Refusal = "not-open-yet"
	EntryClosed    Refusal = "entry-closed"
	FieldFull      Refusal = "field-full"
	AlreadyEntered Refusal = "already-entered"
	AlreadyStarted Refusal = "already-started"
	TooFewPlayers  Refusal = "too-few-players"
	NoReentry      Refusal = "no-reentry"
	NotPlaying     Refusal = "not-playing"

	// Stale is an action for a hand or a turn that is not the present one, as a repeated action is.
	Stale         Refusal = "stale"
	OutOfTurn     Refusal = "out-of-turn"
	IllegalAction Refusal = "illegal-action"
)

func (r Refusal) Error() string { return string(r) }
