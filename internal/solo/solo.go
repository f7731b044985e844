// Package solo is the one person's seat in an offline Hold'em tournament.
//
// The cards and the bots follow from the save, and each of the player's choices is
// saved before its outcome can be seen. So reloading never offers a choice twice.
package solo

import (
	"errors"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/profile"
	"busbar/sim/tourney"
)

// MostPlayers is the largest field, whose save still fits a browser's storage.
const MostPlayers = 10_000

// ErrOvertaken is the refusal of a choice in a game that another open copy has gone on with. The seat catches up with that copy.
var ErrOvertaken = errors.New("the tournament has gone on in another window")

// Seat is a tournament against bots, which keeps itself in a profile.
type Seat struct {
	host    *cardroom.Host
	profile *profile.Profile
	game    profile.HoldemGame

	view     tourney.View
	watched  tourney.TableID
	spare    time.Duration // less than the clock's millisecond
	skip     func() (to tourney.Millis, last bool)
	hands    []tourney.HandRecord
	refusals []error
	// stranded is set once another copy has ended the tournament.
	stranded bool
}

// Check returns a *[tourney.ConfigError] if a tournament cannot be played offline.
func Check(config tourney.Config) error {
	if err := config.Validate(); err != nil {
		return err
	}
	if most := min(config.MostPlayers, MostPlayers); config.FillTo < config.LeastPlayers || config.FillTo > most {
		return &tourney.ConfigError{Field: tourney.FieldFillTo, Least: int64(config.LeastPlayers), Most: int64(most)}
	}
	return nil
}

// Start deals a new tournament, to be kept under an ID.
func Start(keeper *profile.Profile, id string, config tourney.Config, key cardroom.Key, name string) (*Seat, error) {
	if err := Check(config); err != nil {
		return nil, err
	}
	host, err := cardroom.Solo(config, key, name)
	if err != nil {
		return nil, err
	}
	s := &Seat{host: host, profile: keeper, game: profile.HoldemGame{ID: id}}
	s.Save()
	s.look()
	return s, nil
}

// Resume goes on with a tournament in hand. If it does not open, the profile has a notice of why.
func Resume(keeper *profile.Profile, id string) (*Seat, bool) {
	s := &Seat{profile: keeper, game: profile.HoldemGame{ID: id}}
	return s, s.load()
}

func (s *Seat) load() bool {
	host, ok := s.profile.HoldemHost(&s.game)
	if ok {
		s.host, s.skip = host, nil
		s.look()
	}
	return ok
}

// Run moves the clock on.
func (s *Seat) Run(elapsed time.Duration) {
	if s.stranded || s.view.Phase != tourney.Running {
		return
	}
	choice, hands := s.choice(), len(s.hands)
	if s.Skipping() {
		s.hurry()
	} else {
		s.spare += elapsed
		s.host.Advance(s.host.Now() + tourney.Millis(s.spare/time.Millisecond))
		s.spare %= time.Millisecond
	}
	s.look()
	// A timeout is a choice too.
	if choice != (tourney.Turn{}) && choice != s.choice() || len(s.hands) > hands {
		s.Save()
	}
}

// choice is the turn that the player has, if any.
func (s *Seat) choice() tourney.Turn {
	if table := s.view.Table; table != nil && table.Turn != nil && table.Turn.Player == cardroom.SoloPlayer {
		return *table.Turn
	}
	return tourney.Turn{}
}

func (s *Seat) look() {
	s.hands = append(s.hands, s.host.Changes().Hands...)
	s.view = s.host.Watch(cardroom.SoloPlayer, s.watched)
}

// Do carries out a command as the player, now.
func (s *Seat) Do(command tourney.Command) {
	if s.overtaken() {
		return
	}
	command.At, command.Player = s.host.Now(), cardroom.SoloPlayer
	if err := s.host.Apply(command); err != nil {
		s.refusals = append(s.refusals, err)
		return
	}
	s.skip = nil
	s.look()
	s.Save()
}

// Save keeps the tournament as it stands.
func (s *Seat) Save() {
	if !s.overtaken() {
		s.profile.KeepHoldem(&s.game, s.host)
	}
}

func (s *Seat) overtaken() bool {
	if s.stranded || !s.profile.HoldemOvertaken(&s.game) {
		return s.stranded
	}
	s.refusals, s.hands = append(s.refusals, ErrOvertaken), nil
	s.stranded = !s.load()
	return true
}

// Stranded reports whether another open copy has ended the tournament, so that there is nothing to play here.
func (s *Seat) Stranded() bool { return s.stranded }

// View is the tournament as the player sees it.
func (s *Seat) View() tourney.View { return s.view }

// Config returns the terms.
func (s *Seat) Config() tourney.Config { return s.host.Config() }

// Watch chooses the table that a player who is out sees. 0 is the default.
func (s *Seat) Watch(table tourney.TableID) {
	s.watched = table
	s.look()
}

// Standings returns up to count lines, after skipping some.
func (s *Seat) Standings(skip, count int) []tourney.Standing { return s.host.Standings(skip, count) }

// Hands returns, once, the player's hands that have ended.
func (s *Seat) Hands() (hands []tourney.HandRecord) {
	hands, s.hands = s.hands, nil
	return hands
}

// Refusals returns, once, why commands were not carried out.
func (s *Seat) Refusals() (refusals []error) {
	refusals, s.refusals = s.refusals, nil
	return refusals
}

// Organises is false, as play has always started.
func (s *Seat) Organises() bool { return false }
