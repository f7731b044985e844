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
	"busbar/internal/work"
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
	// Playtest is a draft being played from the editor.
	Playtest Mode = "playtest"
	// Unscored is an endless run as it once was, which can be played on but enters no table.
	Unscored Mode = "unscored"
	// Blueprint is some parts to be built again. It is never played, and is kept as a level that has nothing else.
	Blueprint Mode = "blueprint"
)

// mostGames is how many are kept of the games that are on no shelf of their own.
var mostGames = map[Mode]int{Custom: 30, Playtest: 10}

// Game is a board in hand. Pass the same *Game to each Keep, since it remembers what was last stored.
type Game struct {
	ID   string
	Mode Mode
	// Level is the key of a campaign level, or the hash of another.
	Level string
	Name  string
	Saved time.Time
	Save  history.Save
	// File is the text of the level file, for Draft, Blueprint and Custom.
	File string

	// sum is of the record, and digest of the game, as this copy last read or wrote them.
	sum    uint32
	digest [sha256.Size]byte

	origin, file repacker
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

// Item is the game as Items lists it, for Delete.
func (g *Game) Item() Item {
	item := Item{Kind: Kind(g.Mode), Key: g.recordName(), Name: g.Name, Saved: g.Saved}
	if g.Mode == Campaign {
		item.Level = g.Level
	}
	return item
}

func (g *Game) rename() string {
	g.ID = newID()
	return g.recordName()
}

// content sums up all but the ID and the time, at far less cost than packing it.
func (g *Game) content(meter *work.Meter) (digest [sha256.Size]byte) {
	hash := sha256.New()
	for _, field := range [][]byte{
		[]byte(g.Mode), []byte(g.Level), []byte(g.Name), g.Save.Board, g.Save.Origin, []byte(g.Save.Moves), []byte(g.File),
	} {
		hash.Write(fmt.Appendf(nil, "%d:", len(field)))
		meter.Pour(hash, field)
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
	game.digest = game.content(new(work.Meter))
	return game, nil
}

func describeGame(_ string, r record) (Item, error) {
	game, err := openGame(r)
	if err != nil {
		return Item{}, err
	}
	return game.describe(), nil
}

// describe is Item with what only the board can tell.
func (g *Game) describe() Item {
	item := g.Item()
	if g.Mode == Endless || g.Mode == Unscored {
		if world, err := sim.Restore(g.Save.Board); err == nil { // if it is damaged, opening it says so
			item.Name, item.Figure = fmt.Sprint(world.Terms().Seed), world.Run().Score
		}
	}
	return item
}

// gameHead is as much of a game as can be read without unpacking it.
type gameHead struct {
	Mode  Mode
	Saved time.Time
}

func headOf(r record) gameHead {
	head, _ := decode[gameHead](r) // what does not decode has no mode, and opening it says so
	return head
}

func isUnscored(r record) bool { return headOf(r).Mode != Endless }

func savedAt(r record) int64 { return headOf(r).Saved.UnixMilli() }

func unscored(r record) record {
	data, _ := decode[gameData](r) // it has been vetted
	data.Mode, data.Level = Unscored, ""
	return seal(data)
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

// Game opens an item. It is nil for one that is no game, or no longer there.
func (p *Profile) Game(item Item) *Game {
	if !strings.HasPrefix(item.Key, gamePrefix) || item.Kind == DamagedKind || item.Kind == NewerKind {
		return nil
	}
	game, _ := read(&p.shelf, item.Key, openGame) // which gives nil if it fails
	if game != nil {
		game.ID = item.ID()
	}
	return game
}

// Games returns the games of a mode, newest first.
func (p *Profile) Games(mode Mode) []*Game {
	openIfWanted := func(r record) (*Game, error) {
		if its := headOf(r).Mode; its != mode && its != "" {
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

func (g *Game) seal(saved time.Time, meter *work.Meter) record {
	data := gameData{
		Mode: g.Mode, Level: g.Level, Name: g.Name, Saved: saved.UTC(),
		Board: packMetered(g.Save.Board, meter), Origin: g.origin.pack(g.Save.Origin, meter),
		Moves: packMetered([]byte(g.Save.Moves), meter), File: g.file.pack([]byte(g.File), meter),
	}
	return sealLarge(data, len(data.Board)+len(data.Origin)+len(data.Moves)+len(data.File), meter)
}

// Keep stores a game, unless it is unchanged, and gives it an ID if it has none. If another open copy has
// written that ID since this one read it, the game goes on under a new ID, so that neither is lost.
// An endless run has only one line of play, so one that is Overtaken is not stored.
func (p *Profile) Keep(game *Game, now time.Time) { p.KeepMetered(game, now, new(work.Meter)) }

// KeepMetered is Keep as a job. Nothing else may change the game until it has ended.
func (p *Profile) KeepMetered(game *Game, now time.Time, meter *work.Meter) {
	if game.ID == "" || !store.IsName(game.recordName()) {
		game.rename()
		p.makeRoomFor(game.Mode)
	}
	digest := game.content(meter)
	if _, found := p.sumAt(game.recordName()); found && digest == game.digest {
		p.Retry()
		return
	}
	next, discard := p.prepare(game.seal(now, meter), meter)
	defer discard()
	if game.Mode == Endless && p.Overtaken(game) {
		p.Retry()
		return
	}
	if there, found := p.sumAt(game.recordName()); found && there != game.sum {
		game.rename()
	}
	if next.guarded, next.replaces = true, game.sum; game.Mode != Endless {
		next.rename = game.rename
	}
	game.Saved, game.sum, game.digest = now, next.sum, digest
	p.put(game.recordName(), next)
}

func (p *Profile) makeRoomFor(mode Mode) {
	if most, capped := mostGames[mode]; capped {
		var keys []string
		for _, game := range p.Games(mode) {
			keys = append(keys, game.recordName())
		}
		p.trim(keys, most)
	}
}

// Overtaken reports whether another open copy has gone on with a run, or ended it, since this one last read or kept it.
func (p *Profile) Overtaken(run *Game) bool {
	return run.ID != "" && p.overtaken(run.recordName(), run.sum)
}

func (p *Profile) overtaken(name string, sum uint32) bool {
	f, id := familyOf(name)
	if _, over := p.get(f.ending + id); over {
		return true
	}
	there, found := p.sumAt(name)
	return found && there != sum
}

// Forget moves a game to the bin, unless another open copy has since gone on with it.
func (p *Profile) Forget(game *Game, why Reason) {
	p.Retry() // which may rename it
	if there, found := p.get(game.recordName()); found && there.Sum == game.sum {
		p.discard(game.recordName(), why)
	}
	game.digest = [sha256.Size]byte{}
}

// BinCopy puts a state of a game that has been kept in the bin, before something takes its place.
func (p *Profile) BinCopy(state Game, why Reason, meter *work.Meter) {
	texts := map[string][]byte{state.recordName(): state.seal(state.Saved, meter).text()}
	state.Saved = state.Saved.UTC()
	binned, entry := p.entryOf(texts, state.describe(), why, meter)
	next, discard := p.prepare(entry, meter)
	defer discard()
	p.enter(binned, next)
	p.Retry()
}

// SetAside takes a game whose board does not open out of Games, and keeps it under a name that a Notice gives.
func (p *Profile) SetAside(game *Game) {
	if there, found := p.get(game.recordName()); found && there.Sum == game.sum {
		p.setAside(game.recordName())
	}
}
