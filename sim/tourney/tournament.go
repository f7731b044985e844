package tourney

import (
	"slices"

	"busbar/sim/holdem"
)

// Chance returns the source for one draw: 0 for the seats, or the number of a
// hand for its deck. The same draw must always give the same numbers. A source
// is finished with before the next is asked for.
type Chance func(draw int64) holdem.Rand

const seatDraw = 0

// Phase is how far a tournament has come.
type Phase uint8

// The phases.
const (
	// Announced is before registration opens.
	Announced Phase = iota
	Registering
	Running
	Finished
	// Cancelled is for having too few players at the start.
	Cancelled
	// Expired follows Finished or Cancelled once the results have been kept long enough. A host may then forget the tournament.
	Expired
)

// Stats are running totals.
type Stats struct {
	// Issued is the chips of every entry, and Removed those of players who resigned or were removed. The rest are in play.
	Issued, Removed holdem.Chips
	Hands           int64
	// Moves counts the times that a player changed table.
	Moves int64
	// LongestWait is the most hands that one player has missed in a row: those
	// begun at the busiest table while the player had no seat, and one more if the
	// button then had to pass. A hand that is under way when the player sits
	// down counts only if it began during the wait.
	LongestWait int
	// HandsMissed adds up all such waits.
	HandsMissed int64
}

// Tournament is one tournament. Make one with [New] or [Restore].
type Tournament struct {
	config Config
	chance Chance

	now            Millis
	phase          Phase
	started, ended Millis
	level          int
	onBreak        bool
	// These run to the next phase, the close of late entry, and the end of the level or the break.
	phaseClock, entryClock, levelClock timer

	players      []*player // by id, from 1
	tables       []*table  // the open ones, by id
	waiting      []*player
	tablesOpened TableID
	wentOut      int
	stats        Stats

	// The rest is derived, and is not in a snapshot.
	left         int
	ladder       ladder
	accounts     map[string]PlayerID
	tablesOfSize [MaxSeats + 1]int
	timers       timers
	changes      changeLog
	scratch      holdem.View
}

// New makes a tournament whose clock reads 0. The error is a *[ConfigError].
func New(config Config, chance Chance) (*Tournament, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	t := blank(chance)
	t.config = config
	t.config.Levels = slices.Clone(config.Levels)
	if config.Opens > 0 {
		t.enterPhase(Announced, config.Opens)
	} else {
		t.enterPhase(Registering, config.Starts)
	}
	return t, nil
}

func blank(chance Chance) *Tournament {
	return &Tournament{
		chance:     chance,
		level:      1,
		accounts:   map[string]PlayerID{},
		phaseClock: timer{alarm: phaseAlarm},
		entryClock: timer{alarm: entryAlarm},
		levelClock: timer{alarm: levelAlarm},
	}
}

// Config returns the terms.
func (t *Tournament) Config() Config {
	config := t.config
	config.Levels = slices.Clone(config.Levels)
	return config
}

// Now reads the tournament's clock.
func (t *Tournament) Now() Millis { return t.now }

// Phase is how far the tournament has come.
func (t *Tournament) Phase() Phase { return t.phase }

// Stats returns the totals so far.
func (t *Tournament) Stats() Stats { return t.stats }

// Find returns the player who registered with an account, or 0.
func (t *Tournament) Find(account string) PlayerID { return t.accounts[account] }

// NextDeadline is when time alone will next do something. Once the tournament has expired there is none.
func (t *Tournament) NextDeadline() (at Millis, ok bool) {
	if len(t.timers) == 0 {
		return 0, false
	}
	return t.timers[0].at, true
}

// Advance moves the clock to a time, and does all that falls due by then, each at its own time. It never goes back.
func (t *Tournament) Advance(to Millis) {
	for len(t.timers) > 0 && t.timers[0].at <= to {
		due := t.timers[0]
		t.now = due.at
		t.timers.stop(due)
		switch due.alarm {
		case phaseAlarm:
			t.nextPhase()
		case entryAlarm:
			t.changes.everyone = true
		case levelAlarm:
			t.nextLevel()
		case removalAlarm:
			t.leave(t.player(PlayerID(due.owner)), Removed)
		case tableAlarm:
			t.wake(t.table(TableID(due.owner)))
		}
	}
	t.now = max(t.now, to)
}

// player returns nil for an id that was never given.
func (t *Tournament) player(id PlayerID) *player {
	if id < 1 || int(id) > len(t.players) {
		return nil
	}
	return t.players[id-1]
}

func (t *Tournament) averageStack() holdem.Chips {
	if t.left == 0 {
		return t.config.Stack
	}
	return (t.stats.Issued - t.stats.Removed) / holdem.Chips(t.left)
}
