package profile

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/store"
	"busbar/sim"
)

// Mode is the way that a game is being played.
type Mode string

// The modes.
const (
	Campaign Mode = "campaign"
	Sandbox  Mode = "sandbox"
	Endless  Mode = "endless"
	// Custom is a level file or link being played.
	Custom Mode = "custom"
	// Draft is a level in the editor.
	Draft Mode = "draft"
)

// Game is a board in hand. Pass the same *Game to each Keep, since it remembers what was last stored.
type Game struct {
	ID   string
	Mode Mode
	// Level is the key of a campaign level.
	Level string
	Name  string
	Saved time.Time
	Save  history.Save
	// File is the text of the level file, for Draft and Custom.
	File string

	// sum is of the record, and digest of the game, as this copy last read or wrote them.
	sum    uint32
	digest [sha256.Size]byte
}

// gameData is a Game in a record, whose name holds the ID.
type gameData struct {
	Mode   Mode      `json:"mode"`
	Level  string    `json:"level,omitempty"`
	Name   string    `json:"name,omitempty"`
	Saved  time.Time `json:"saved"`
	Board  packed    `json:"board,omitempty"`
	Origin packed    `json:"origin,omitempty"`
	Moves  packed    `json:"moves,omitempty"`
	File   packed    `json:"file,omitempty"`
}

const gamePrefix = "game."

func newID() string { return strings.ToLower(rand.Text()[:12]) }

func (g *Game) recordName() string { return gamePrefix + g.ID }

func (g *Game) rename() string {
	g.ID = newID()
	return g.recordName()
}

// content sums up all but the ID and the time, at far less cost than packing it.
func (g *Game) content() (digest [sha256.Size]byte) {
	hash := sha256.New()
	for _, field := range [][]byte{
		[]byte(g.Mode), []byte(g.Level), []byte(g.Name), g.Save.Board, g.Save.Origin, []byte(g.Save.Moves), []byte(g.File),
	} {
		hash.Write(fmt.Appendf(nil, "%d:", len(field)))
		hash.Write(field)
	}
	return [sha256.Size]byte(hash.Sum(nil))
}

func openGame(r record) (*Game, error) {
	data, err := decode[gameData](r)
	board, boardErr := data.Board.unpack()
	origin, originErr := data.Origin.unpack()
	moves, movesErr := data.Moves.unpack()
	file, fileErr := data.File.unpack()
	if fromNewerRules(board) || inNewerFormat(file) {
		return nil, errNewer
	}
	if errors.Join(err, boardErr, originErr, movesErr, fileErr) != nil || data.Mode == "" {
		return nil, errDamaged
	}
	game := &Game{
		Mode: data.Mode, Level: data.Level, Name: data.Name, Saved: data.Saved, File: string(file),
		Save: history.Save{Board: board, Origin: origin, Moves: string(moves)}, sum: r.Sum,
	}
	game.digest = game.content()
	return game, nil
}

// fromNewerRules offers the rules only the head of a snapshot, which holds its
// version, so that listing games does not build every board.
func fromNewerRules(snapshot []byte) bool {
	const head = 32
	_, err := sim.Restore(snapshot[:min(len(snapshot), head)])
	return errors.Is(err, sim.ErrNewerSnapshot)
}

func inNewerFormat(levelFile []byte) bool {
	var head struct{ Format float64 }
	return json.Unmarshal(levelFile, &head) == nil && head.Format > levelfile.Version
}

// Games returns the games of a mode, newest first.
func (p *Profile) Games(mode Mode) []*Game {
	openIfWanted := func(r record) (*Game, error) {
		if head, err := decode[struct{ Mode Mode }](r); err == nil && head.Mode != mode && head.Mode != "" {
			return nil, nil
		}
		return openGame(r)
	}
	var games []*Game
	for _, name := range p.names(gamePrefix) {
		if game, _ := read(&p.shelf, name, openIfWanted); game != nil {
			game.ID = strings.TrimPrefix(name, gamePrefix)
			games = append(games, game)
		}
	}
	slices.SortStableFunc(games, func(a, b *Game) int { return b.Saved.Compare(a.Saved) })
	return games
}

// Keep stores a game, unless it is unchanged, and gives it an ID if it has none.
// If another open copy has written that ID since this one read it, the game
// goes on under a new ID, so that neither is lost.
func (p *Profile) Keep(game *Game, now time.Time) {
	if game.ID == "" || !store.IsName(game.recordName()) {
		game.rename()
	}
	there, found := p.get(game.recordName())
	digest := game.content()
	if found && digest == game.digest {
		p.flush()
		return
	}
	if found && there.Sum != game.sum {
		game.rename()
	}
	next := pending{rename: game.rename, replaces: game.sum, record: seal(gameData{
		Mode: game.Mode, Level: game.Level, Name: game.Name, Saved: now.UTC(),
		Board: pack(game.Save.Board), Origin: pack(game.Save.Origin), Moves: pack([]byte(game.Save.Moves)), File: pack([]byte(game.File)),
	})}
	game.Saved, game.sum, game.digest = now, next.Sum, digest
	p.put(game.recordName(), next)
}

// Forget deletes a game, unless another open copy has since gone on with it. Keep brings it back.
func (p *Profile) Forget(game *Game) {
	if game.ID != "" {
		p.remove(game.recordName(), game.sum)
	}
	game.digest = [sha256.Size]byte{}
}

// SetAside takes a game whose board does not open out of Games, and keeps it under a name that a Notice gives.
func (p *Profile) SetAside(game *Game) {
	if there, found := p.get(game.recordName()); found && there.Sum == game.sum {
		p.setAside(game.recordName())
	}
}
