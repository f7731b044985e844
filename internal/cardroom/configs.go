package cardroom

import (
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// Default is an evening's tournament for any size of field, with stacks of 100 big blinds. It starts in ten minutes.
func Default(name string) tourney.Config {
	levels := Levels(100, 5*tourney.Minute, 30)
	for i := 11; i < len(levels); i += 12 {
		levels[i].Break = 5 * tourney.Minute
	}
	return tourney.Config{
		Name:         name,
		Starts:       10 * tourney.Minute,
		LateEntry:    15 * tourney.Minute,
		LeastPlayers: 2,
		MostPlayers:  10_000,
		Stack:        10_000,
		Levels:       levels,
		BigBlindAnte: true,
		LeastAtTable: 3,
		MostAtTable:  9,
		Policy:       tourney.ByStack,
		StackRatio:   5,
		ActionClock:  20 * tourney.Second,
		TimeBank:     tourney.Minute,
		Timeouts:     2,
		RemoveAfter:  10 * tourney.Minute,
		KeepResults:  30 * tourney.Day,
	}
}

// QuickGame is for one click, offline: twelve players at two tables, and about a quarter of an hour.
func QuickGame(name string) tourney.Config {
	config := Default(name)
	config.FillTo, config.MostPlayers, config.MostAtTable = 12, 12, 6
	config.Stack, config.Levels = 5000, Levels(100, 2*tourney.Minute, 12)
	config.LateEntry, config.RemoveAfter = 0, 0
	config.ActionClock = 30 * tourney.Second
	return config
}

// Levels makes a structure in which the big blind grows by round figures, about
// tenfold in six levels. From the fourth level the ante is one big blind, which suits BigBlindAnte.
func Levels(firstBigBlind holdem.Chips, length tourney.Millis, count int) []tourney.Level {
	const withoutAnte = 3
	levels := make([]tourney.Level, count)
	big := firstBigBlind
	for i := range levels {
		levels[i] = tourney.Level{SmallBlind: big / 2, BigBlind: big, Length: length}
		if i >= withoutAnte {
			levels[i].Ante = big
		}
		big = min(nextRound(big), tourney.MaxBlind)
	}
	return levels
}

// nextRound returns the least of 2, 3, 4, 6, 10, 15, 20, 30, 40, 60, 100... that is at least a quarter more.
func nextRound(amount holdem.Chips) holdem.Chips {
	for scale := holdem.Chips(1); ; scale *= 10 {
		for _, tenths := range [...]holdem.Chips{10, 15, 20, 30, 40, 60} {
			if round := tenths * scale / 10; 4*round >= 5*amount {
				return round
			}
		}
	}
}
