package tourney

import "busbar/sim/holdem"

// Summary is what anyone may know of a tournament, as a lobby lists it.
type Summary struct {
	Name  string `json:"name"`
	Phase Phase  `json:"phase"`
	// Now is the tournament's clock, on which all other times are given.
	Now   Millis `json:"now"`
	Opens Millis `json:"opens,omitempty"`
	// Starts is when play is to start, or did.
	Starts Millis `json:"starts"`
	// LateEntryEnds is 0 unless play has started and entry is still open. With one player left, it is no later than the end.
	LateEntryEnds Millis `json:"late_entry_ends,omitempty"`
	Ended         Millis `json:"ended,omitempty"`

	// Entrants counts people and bots, once each however often they re-enter. Left is 0 before the start.
	Entrants     int          `json:"entrants"`
	Left         int          `json:"left"`
	Tables       int          `json:"tables"`
	AverageStack holdem.Chips `json:"average_stack"`

	// Level counts from 1. Its Stakes apply from the next hand.
	Level      int           `json:"level"`
	Stakes     holdem.Stakes `json:"stakes"`
	NextStakes holdem.Stakes `json:"next_stakes"`
	// LevelEnds is the end of the level, or of the break if OnBreak. BreakNext is the length of a break that comes then.
	LevelEnds Millis `json:"level_ends,omitempty"`
	OnBreak   bool   `json:"on_break,omitempty"`
	BreakNext Millis `json:"break_next,omitempty"`
	// Gathering says that the field fits one table, and that play there waits for the other tables' hands to end.
	Gathering bool `json:"gathering,omitempty"`
}

// Standing is one line of the standings.
type Standing struct {
	// Rank is shared by equal stacks. In the final rankings each player has their own.
	Rank   int      `json:"rank"`
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
	Bot    bool     `json:"bot,omitempty"`
	// Stack is as it was when the player's last hand ended.
	Stack holdem.Chips `json:"stack,omitempty"`
	Exit  Exit         `json:"exit,omitempty"`
	// Table is 0 for a player who has no seat.
	Table TableID `json:"table,omitempty"`
}

// Summary returns the state of play.
func (t *Tournament) Summary() Summary {
	s := Summary{
		Name: t.config.Name, Phase: t.phase, Now: t.now, Opens: t.config.Opens, Starts: t.config.Starts,
		LateEntryEnds: t.entryClock.at, Ended: t.ended,
		Entrants: len(t.ladder), Left: t.left, Tables: len(t.tables), AverageStack: t.averageStack(),
		Level: t.level, Stakes: t.config.Stakes(t.level), NextStakes: t.config.Stakes(t.level + 1),
		LevelEnds: t.levelClock.at, OnBreak: t.onBreak,
		Gathering: t.phase == Running && t.fitsOneTable() && len(t.tables) > 1,
	}
	if t.left > 0 {
		s.Starts = t.started
	}
	if end := t.phaseClock.at; t.phase == Running && end != 0 {
		s.LateEntryEnds = min(s.LateEntryEnds, end)
	}
	if !t.onBreak {
		s.BreakNext = t.config.Level(t.level).Break
	}
	return s
}

// Standings returns up to count lines, best first, after skipping some. Before
// the start they are the entrants in order of registration, and once Finished
// they are the final rankings. Once Expired there are none.
func (t *Tournament) Standings(skip, count int) []Standing {
	if t.phase == Expired || skip < 0 || skip >= len(t.ladder) || count <= 0 {
		return nil
	}
	lines := make([]Standing, min(count, len(t.ladder)-skip))
	for i := range lines {
		p := t.ladder[skip+i]
		lines[i] = Standing{Rank: t.ladder.rank(p), Player: p.id, Name: p.name, Bot: p.bot, Stack: p.stack}
		if p.status == Out {
			lines[i].Exit = p.exit
		}
		if p.status == Seated {
			lines[i].Table = p.table
		}
	}
	return lines
}

// Entrant is what a host knows of a player. It is not for players to see.
type Entrant struct {
	Account, Name  string
	Bot, Connected bool
	Status         Status
}

// Entrant looks a player up. Ids have no gaps, so a host can count up from 1 until it is told that there is none.
func (t *Tournament) Entrant(id PlayerID) (Entrant, bool) {
	p := t.player(id)
	if p == nil {
		return Entrant{}, false
	}
	return Entrant{Account: p.account, Name: p.name, Bot: p.bot, Connected: !p.disconnected, Status: p.status}, true
}
