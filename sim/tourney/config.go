package tourney

import "busbar/sim/holdem"

// Millis is a length of time, or a time on the tournament's own clock, which
// reads 0 when the tournament is made.
type Millis int64

// Lengths of time.
const (
	Second Millis = 1000
	Minute        = 60 * Second
	Hour          = 60 * Minute
	Day           = 24 * Hour
)

// Policy is a way to share the players out among the tables.
type Policy uint8

// The policies.
const (
	// ByStack leaves a table alone until it is under the least size, and seats like stacks together.
	ByStack Policy = iota
	// Balanced keeps as few tables as will do, within one seat of each other.
	Balanced
	PolicyCount
)

// String returns the policy's stable key.
func (p Policy) String() string {
	if p == Balanced {
		return "balanced"
	}
	return "stacks"
}

// Level is one step of the blinds.
type Level struct {
	SmallBlind holdem.Chips `json:"small_blind"`
	BigBlind   holdem.Chips `json:"big_blind"`
	Ante       holdem.Chips `json:"ante,omitempty"`
	Length     Millis       `json:"length"`
	// Break follows the level. No hand is dealt during it.
	Break Millis `json:"break,omitempty"`
}

// Config is the terms of a tournament.
type Config struct {
	Name string `json:"name"`
	// Opens and Starts are the times at which registration opens and play starts.
	Opens  Millis `json:"opens"`
	Starts Millis `json:"starts"`
	// LateEntry is how long after the start players may still enter or re-enter.
	LateEntry Millis `json:"late_entry"`
	// With fewer than LeastPlayers at the start, the tournament is cancelled.
	LeastPlayers int `json:"least_players"`
	MostPlayers  int `json:"most_players"`
	// FillTo is the size of field that the host makes up with bots at the start.
	FillTo    int          `json:"fill_to"`
	Stack     holdem.Chips `json:"stack"`
	Reentries int          `json:"reentries"`

	// Levels are played in order. Each later level doubles the one before, so that play always ends.
	Levels []Level `json:"levels"`
	// BigBlindAnte has the big blind post one ante for the table. Otherwise each player posts one.
	BigBlindAnte bool `json:"big_blind_ante"`

	LeastAtTable int    `json:"least_at_table"`
	MostAtTable  int    `json:"most_at_table"`
	Policy       Policy `json:"policy"`
	// StackRatio is how many times the smallest stack the largest may be, at a table that ByStack forms.
	StackRatio int `json:"stack_ratio"`

	// ActionClock is the time for each action. TimeBank is each entry's reserve, spent when that runs out.
	ActionClock Millis `json:"action_clock"`
	TimeBank    Millis `json:"time_bank"`
	// Timeouts is how many timeouts in a row sit a player out.
	Timeouts int `json:"timeouts"`
	// RemoveAfter is how long a disconnected player keeps the seat. With 0 it is kept for good.
	RemoveAfter Millis `json:"remove_after"`
	// KeepResults is how long after the end the final rankings can be looked up.
	KeepResults Millis `json:"keep_results"`
}

// Level returns the level with a number, counting from 1, whether or not it is past those listed.
func (c *Config) Level(number int) Level {
	if number <= len(c.Levels) {
		return c.Levels[max(number, 1)-1]
	}
	level := c.Levels[len(c.Levels)-1]
	level.Break = 0
	for n := len(c.Levels); n < number && level.SmallBlind < MaxBlind; n++ {
		level.SmallBlind = min(2*level.SmallBlind, MaxBlind)
		level.BigBlind = min(2*level.BigBlind, MaxBlind)
		level.Ante = min(2*level.Ante, MaxBlind)
	}
	return level
}

// Stakes returns the forced bets of a level.
func (c *Config) Stakes(number int) holdem.Stakes {
	level := c.Level(number)
	return holdem.Stakes{SmallBlind: level.SmallBlind, BigBlind: level.BigBlind, Ante: level.Ante, BigBlindAnte: c.BigBlindAnte}
}

// viable is the size under which a table is always dissolved. It is
// LeastAtTable, unless that is so large that a full table and one more player
// could not be split in two.
func (c *Config) viable() int { return min(c.LeastAtTable, (c.MostAtTable+1)/2) }

// tablesFor returns the fewest tables that seat some players.
func (c *Config) tablesFor(players int) int { return (players + c.MostAtTable - 1) / c.MostAtTable }

// alike reports whether two stacks lie within the ratio.
func (c *Config) alike(larger, smaller holdem.Chips) bool {
	return larger <= smaller*holdem.Chips(c.StackRatio)
}
