package profile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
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

// How much is kept. The oldest goes to the bin first.
const (
	MostHoldemGames    = 4
	MostHoldemResults  = 30
	MostHoldemHands    = 500
	MostHoldemRankings = 100
)

// NewHoldemID names a tournament, for its save, its result and its hands. Later ones sort later.
func NewHoldemID(now time.Time) string { return fmt.Sprintf("%012x-%s", now.UnixMilli(), newID()) }

func startOf(id string) time.Time {
	hex, _, _ := strings.Cut(id, "-")
	millis, err := strconv.ParseInt(hex, 16, 64)
	if err != nil {
		return time.Time{}
	}
	return time.UnixMilli(millis).UTC()
}

// newestFirst lists the names that start with a prefix.
func (p *Profile) newestFirst(prefix string) []string {
	names := p.names(prefix)
	slices.Reverse(names)
	return names
}

// makeRoomAmong is for a record of a tournament that is about to be written.
func (p *Profile) makeRoomAmong(prefix string, most int, name string) {
	if names := p.newestFirst(prefix); !slices.Contains(names, name) {
		p.trim(names, most)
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

func describeHoldemGame(id string, r record) (Item, error) {
	data, err := decode[holdemGameData](r)
	return Item{Kind: HoldemGameKind, Name: data.Summary.Name, Figure: int64(data.You.Stack), Saved: startOf(id)}, err
}

func tournamentClock(r record) int64 {
	game, _ := decode[HoldemGame](r) // it has been vetted
	return int64(game.Summary.Now)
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
	return p.overtaken(holdemGamePrefix+game.ID, game.sum)
}

// KeepHoldem stores a tournament in hand.
func (p *Profile) KeepHoldem(game *HoldemGame, host *cardroom.Host) {
	name, view := holdemGamePrefix+game.ID, host.View(cardroom.SoloPlayer)
	if game.sum == 0 {
		p.makeRoomAmong(holdemGamePrefix, MostHoldemGames, name)
	}
	game.Summary, game.You = view.Summary, view.You
	r, replaces := seal(holdemGameData{*game, pack(host.Snapshot())}), game.sum
	game.sum = r.Sum
	p.put(name, pending{text: r.text(), guarded: true, replaces: replaces})
}

// ForgetHoldem takes a tournament out of hand. Unless it has a result, it goes to the bin.
func (p *Profile) ForgetHoldem(id string) {
	if _, over := p.get(holdemResultPrefix + id); !over {
		p.discard(holdemGamePrefix+id, Deleted)
		return
	}
	p.replace(holdemGamePrefix+id, nil, holdemResultPrefix+id)
	p.Retry()
}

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
	// Cancelled means that it never started, for want of players.
	Cancelled bool `json:"cancelled,omitempty"`
	// Rankings are the first of the final ones, if the player saw the end.
	Rankings []tourney.Standing `json:"rankings,omitempty"`
}

func describeHoldemResult(_ string, r record) (Item, error) {
	result, err := decode[HoldemResult](r)
	return Item{Kind: HoldemResultKind, Name: result.Name, Figure: int64(result.Place), Saved: result.Played}, err
}

func playedAt(r record) int64 {
	result, _ := decode[HoldemResult](r) // it has been vetted
	return result.Played.UnixMilli()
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
	p.makeRoomAmong(holdemResultPrefix, MostHoldemResults, holdemResultPrefix+result.ID)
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
