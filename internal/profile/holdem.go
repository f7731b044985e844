package profile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"busbar/internal/cardroom"
	"busbar/sim/tourney"
)

const (
	holdemGamePrefix   = "holdem-game."
	holdemResultPrefix = "holdem-result."
	holdemHandPrefix   = "holdem-hand."
	holdemOptionsName  = "holdem-options"
)

// How much is kept. The oldest goes first.
const (
	MostHoldemGames    = 4
	MostHoldemResults  = 30
	MostHoldemHands    = 500
	MostHoldemRankings = 100
)

// holdemOpener returns the check for a record of Hold'em, or nil for any other.
func holdemOpener(name string) func(record) error {
	switch {
	case strings.HasPrefix(name, holdemGamePrefix):
		return tried(decode[holdemGameData])
	case strings.HasPrefix(name, holdemResultPrefix):
		return tried(decode[HoldemResult])
	case strings.HasPrefix(name, holdemHandPrefix):
		return tried(openHoldemHand)
	case name == holdemOptionsName:
		return tried(decode[HoldemOptions])
	default:
		return nil
	}
}

// NewHoldemID names a tournament, for its save, its result and its hands. Later ones sort later.
func NewHoldemID(now time.Time) string { return fmt.Sprintf("%012x-%s", now.UnixMilli(), newID()) }

// newestFirst lists the names that start with a prefix.
func (p *Profile) newestFirst(prefix string) []string {
	names := p.names(prefix)
	slices.Reverse(names)
	return names
}

// trim deletes the oldest records of a kind, but never the one in use.
func (p *Profile) trim(prefix string, most int, inUse string) {
	others := slices.DeleteFunc(p.newestFirst(prefix), func(name string) bool { return name == inUse })
	for _, name := range others[min(len(others), most-1):] {
		p.discard(name)
	}
}

func (p *Profile) discard(name string) {
	if there, found := p.get(name); found {
		p.remove(name, there.Sum)
	}
}

// HoldemGame is an offline tournament in hand, as a list shows it.
type HoldemGame struct {
	ID      string          `json:"-"`
	Summary tourney.Summary `json:"summary"`
	You     tourney.You     `json:"you"`
	// sum is that of the record as it was last read or written, or 0 for a new game.
	sum uint32
}

type holdemGameData struct {
	HoldemGame
	Host packed `json:"host"`
}

// HoldemGames returns the tournaments in hand, newest first. One that has a
// result is left out, so that an old export is no way to play it again.
func (p *Profile) HoldemGames() []HoldemGame {
	var games []HoldemGame
	for _, name := range p.newestFirst(holdemGamePrefix) {
		id := strings.TrimPrefix(name, holdemGamePrefix)
		if _, over := p.get(holdemResultPrefix + id); over {
			continue
		}
		if data, ok := read(&p.shelf, name, decode[holdemGameData]); ok {
			data.ID = id
			games = append(games, data.HoldemGame)
		}
	}
	return games
}

// HoldemHost opens a tournament in hand as it now stands. One that does not open becomes a Notice.
func (p *Profile) HoldemHost(game *HoldemGame) (*cardroom.Host, bool) {
	return read(&p.shelf, holdemGamePrefix+game.ID, func(r record) (*cardroom.Host, error) {
		data, err := decode[holdemGameData](r)
		snapshot, packErr := data.Host.unpack()
		host, hostErr := cardroom.Restore(snapshot)
		if errors.Is(hostErr, tourney.ErrVersion) {
			return nil, errNewer
		}
		game.sum = r.Sum
		return host, errors.Join(err, packErr, hostErr)
	})
}

// HoldemOvertaken reports whether another open copy has gone on with a game since this one last read or kept it.
func (p *Profile) HoldemOvertaken(game *HoldemGame) bool {
	if there, found := p.get(holdemGamePrefix + game.ID); found {
		return there.Sum != game.sum
	}
	_, over := p.get(holdemResultPrefix + game.ID)
	return over
}

// KeepHoldem stores a tournament in hand.
func (p *Profile) KeepHoldem(game *HoldemGame, host *cardroom.Host) {
	name, view := holdemGamePrefix+game.ID, host.View(cardroom.SoloPlayer)
	if game.sum == 0 {
		p.trim(holdemGamePrefix, MostHoldemGames, name)
	}
	game.Summary, game.You = view.Summary, view.You
	r := seal(holdemGameData{*game, pack(host.Snapshot())})
	game.sum = r.Sum
	p.put(name, pending{record: r})
}

// ForgetHoldem deletes a tournament in hand.
func (p *Profile) ForgetHoldem(id string) { p.discard(holdemGamePrefix + id) }

// HoldemResult is a tournament that the player was in, or an online one that is still to be played out.
type HoldemResult struct {
	ID     string    `json:"-"`
	Name   string    `json:"name"`
	Played time.Time `json:"played"`
	// Code is that of an online tournament's room.
	Code     string           `json:"code,omitempty"`
	Entrants int              `json:"entrants"`
	You      tourney.PlayerID `json:"you"`
	// Place is 0 for a player who is still in, or who only watched.
	Place int `json:"place,omitempty"`
	// Rankings are the first of the final ones, if the player saw the end.
	Rankings []tourney.Standing `json:"rankings,omitempty"`
}

// HoldemResults returns the results, newest first.
func (p *Profile) HoldemResults() []HoldemResult {
	var results []HoldemResult
	for _, name := range p.newestFirst(holdemResultPrefix) {
		if result, ok := read(&p.shelf, name, decode[HoldemResult]); ok {
			result.ID = strings.TrimPrefix(name, holdemResultPrefix)
			results = append(results, result)
		}
	}
	return results
}

// NoteHoldemResult stores a result, in place of any with its ID.
func (p *Profile) NoteHoldemResult(result HoldemResult) {
	result.Played, result.Rankings = result.Played.UTC(), result.Rankings[:min(len(result.Rankings), MostHoldemRankings)]
	p.trim(holdemResultPrefix, MostHoldemResults, holdemResultPrefix+result.ID)
	write(&p.shelf, holdemResultPrefix+result.ID, result)
}

// HoldemOptions is how the player likes the card table.
type HoldemOptions struct {
	FourColours bool `json:"four_colours"`
	// InBlinds writes stacks as numbers of big blinds.
	InBlinds bool `json:"in_blinds"`
}

// HoldemOptions returns the player's options.
func (p *Profile) HoldemOptions() HoldemOptions {
	options, _ := read(&p.shelf, holdemOptionsName, decode[HoldemOptions]) // with none saved, all are off
	return options
}

// SetHoldemOptions stores the player's options.
func (p *Profile) SetHoldemOptions(options HoldemOptions) {
	write(&p.shelf, holdemOptionsName, options)
}
