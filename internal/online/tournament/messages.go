// Package tournament is a player's end of a Hold'em tournament on a server, and its
// messages. Package dealer is the server's end. See docs/programmers/protocol-holdem.md.
package tournament

import (
	"busbar/internal/online/wire"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// Service is the name that a Hello asks for.
const Service = "holdem"

// Limits that a server adds to those of a tourney.Config.
const (
	MaxBots        = 1000
	LatestStart    = 7 * tourney.Day
	LongestResults = 30 * tourney.Day
	// MaxPage is the most lines of the standings in one answer.
	MaxPage = 100
	// MaxRecalled is the most hands in the answer to a Recall.
	MaxRecalled = 500
)

// NotOrganiser refuses a StartNow from anyone but the player who opened the tournament.
const NotOrganiser wire.Reason = "not-organiser"

// AddressTaken refuses a Register in a public tournament that someone has entered from the same address.
const AddressTaken tourney.Refusal = "address-taken"

// The kinds of message.
const (
	KindAsk wire.Kind = iota + 48
	KindWatch
	KindTurnPage

	KindTerms
	KindAnswer
	// KindView and KindYourTurn hold a tourney.View. The second is one in which the reader is to act.
	KindView
	KindYourTurn
	KindHand
	KindPage

	KindRecall
)

// Setup opens a tournament.
type Setup struct {
	Config tourney.Config `json:"config"`
	// Public lists it in the lobby, and takes one entry from each address. Otherwise only its link leads there.
	Public bool `json:"public,omitempty"`
}

// Check returns a *tourney.ConfigError for the first field that a server would refuse.
func (s *Setup) Check() error {
	switch config := &s.Config; {
	case config.Starts > LatestStart:
		return &tourney.ConfigError{Field: tourney.FieldStarts, Least: int64(config.Opens), Most: int64(LatestStart), Time: true}
	case config.FillTo > MaxBots:
		return &tourney.ConfigError{Field: tourney.FieldFillTo, Most: MaxBots}
	case config.KeepResults > LongestResults:
		return &tourney.ConfigError{Field: tourney.FieldKeepResults, Most: int64(LongestResults), Time: true}
	}
	return s.Config.Validate()
}

// Ask is a command, but for who gives it and when, which the server knows.
type Ask struct {
	Number int64         `json:"number"`
	What   tourney.Kind  `json:"what"`
	Hand   int64         `json:"hand,omitempty"`
	Turn   int           `json:"turn,omitempty"`
	Action holdem.Action `json:"action,omitzero"`
	// ReentriesLeft is as the player's view had it. It says which entry a Resign or a Reenter is for.
	ReentriesLeft int `json:"reentries_left,omitempty"`
}

// Watch chooses a table to look at, or with 0 the usual one. It is answered by the Terms and a view.
type Watch struct {
	Table tourney.TableID `json:"table"`
}

// TurnPage asks for some of the standings.
type TurnPage struct {
	Skip  int `json:"skip"`
	Count int `json:"count"`
}

// Recall asks for the finished hands that may not have reached the player. The server sends them, and then a Recall.
type Recall struct{}

// Terms comes first.
type Terms struct {
	Setup
	Organiser bool `json:"organiser,omitempty"`
}

// Answer acknowledges an Ask, once it is stored.
type Answer struct {
	Number int64 `json:"number"`
	// Refused is a tourney.Refusal, or NotOrganiser.
	Refused string `json:"refused,omitempty"`
}

// View is the tournament as its reader may see it.
type View struct{ tourney.View }

// Hand is a finished hand, as its reader saw it.
type Hand struct{ tourney.HandRecord }

// Page answers a TurnPage.
type Page struct {
	TurnPage
	Lines []tourney.Standing `json:"lines"`
}

// Listing is a public tournament's notice.
type Listing struct {
	Code wire.Code `json:"code"`
	tourney.Summary
	MostPlayers int `json:"most_players"`
}

// Kind implements wire.Letter.
func (Ask) Kind() wire.Kind { return KindAsk }

// Kind implements wire.Letter.
func (Watch) Kind() wire.Kind { return KindWatch }

// Kind implements wire.Letter.
func (TurnPage) Kind() wire.Kind { return KindTurnPage }

// Kind implements wire.Letter.
func (Terms) Kind() wire.Kind { return KindTerms }

// Kind implements wire.Letter.
func (Answer) Kind() wire.Kind { return KindAnswer }

// Kind implements wire.Letter.
func (v View) Kind() wire.Kind {
	if v.Table != nil && v.Table.Turn != nil && v.Table.Turn.Player == v.You.ID {
		return KindYourTurn
	}
	return KindView
}

// Kind implements wire.Letter.
func (Hand) Kind() wire.Kind { return KindHand }

// Kind implements wire.Letter.
func (Page) Kind() wire.Kind { return KindPage }

// Kind implements wire.Letter.
func (Recall) Kind() wire.Kind { return KindRecall }
