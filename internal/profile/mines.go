package profile

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"busbar/internal/work"
	"busbar/sim/mines"
)

const (
	minesGamePrefix  = "mines-game."
	minesTimePrefix  = "mines-time."
	minesOptionsName = "mines-options"

	// mostMinesGames is how many games in hand are kept, the newest first.
	mostMinesGames = 12
)

// MinesBoard is a kind of minesweeper board: all of a setup but its seed. Times on the same kind compare.
type MinesBoard struct {
	Sides      []int               `json:"sides"`
	Mines      int                 `json:"mines"`
	Neighbours mines.Neighbourhood `json:"neighbours"`
	Wrap       bool                `json:"wrap"`
	NoGuess    bool                `json:"no_guess"`
	Auto       bool                `json:"auto"`
}

// MinesBoardOf returns the kind of a setup.
func MinesBoardOf(s mines.Setup) MinesBoard {
	return MinesBoard{s.Sides, s.Mines, s.Neighbours, s.Wrap, s.NoGuess, s.Auto}
}

// Setup returns a board of the kind, with a seed of zero.
func (b MinesBoard) Setup() mines.Setup {
	shape := mines.Shape{Sides: b.Sides, Neighbours: b.Neighbours, Wrap: b.Wrap}
	return mines.Setup{Shape: shape, Mines: b.Mines, NoGuess: b.NoGuess, Auto: b.Auto}
}

// Is reports whether two kinds are the same.
func (b MinesBoard) Is(other MinesBoard) bool { return b.Setup().Code() == other.Setup().Code() }

// MinesGame is a minesweeper game in hand, less its cells.
type MinesGame struct {
	ID string `json:"-"`
	// Board is Auto if that mode has been on at any time.
	Board   MinesBoard    `json:"board"`
	Cursor  int           `json:"cursor"`
	Elapsed time.Duration `json:"nanoseconds"`
	// SafeLeft is the count of cells still to open.
	SafeLeft int `json:"safe_left"`
	// Hinted games set no best time. Nor do those whose mines may be Known, from the seed or from another open copy.
	Hinted bool      `json:"hinted"`
	Known  bool      `json:"known"`
	Saved  time.Time `json:"saved"`
	// sum is that of the record as it was last read or written, or 0 for a new game.
	sum uint32
}

func (g *MinesGame) recordName() string { return minesGamePrefix + g.ID }

func (g *MinesGame) rename() string {
	g.ID = newID()
	return g.recordName()
}

type minesGameData struct {
	MinesGame
	Cells packed `json:"cells"`
}

func openMinesGame(r record) (minesGameData, error) {
	data, err := decode[minesGameData](r)
	if err != nil || data.Board.Setup().Check() != nil || data.Elapsed < 0 {
		return data, errDamaged
	}
	data.sum = r.Sum
	return data, nil
}

func describeMinesGame(_ string, r record) (Item, error) {
	game, err := openMinesGame(r)
	return Item{Kind: MinesGameKind, Board: &game.Board, Figure: int64(game.SafeLeft), Saved: game.Saved}, err
}

// MinesGames returns the games in hand, newest first.
func (p *Profile) MinesGames() []MinesGame { return p.ListMines(new(work.Meter)) }

// ListMines is MinesGames under a meter.
func (p *Profile) ListMines(meter *work.Meter) []MinesGame {
	var games []MinesGame
	for _, name := range p.names(minesGamePrefix) {
		if data, ok := p.readMinesGame(strings.TrimPrefix(name, minesGamePrefix), meter); ok {
			games = append(games, data.MinesGame)
		}
	}
	slices.SortStableFunc(games, func(a, b MinesGame) int { return b.Saved.Compare(a.Saved) })
	return games
}

// MinesCells opens the board of a game in hand at once.
func (p *Profile) MinesCells(id string) (*mines.Game, bool) {
	_, cells, ok := p.OpenMines(id, new(work.Meter))
	return cells, ok
}

// OpenMines opens a game in hand as it is stored now, with its board. One that does not open becomes a Notice.
func (p *Profile) OpenMines(id string, meter *work.Meter) (game MinesGame, cells *mines.Game, ok bool) {
	data, ok := p.readMinesGame(id, meter)
	if !ok {
		return game, nil, false
	}
	cells, err := unpackMines(data.Cells, meter)
	if err != nil {
		p.reject(data.recordName(), err)
	}
	return data.MinesGame, cells, err == nil
}

// KeepMines is SaveMines done at once.
func (p *Profile) KeepMines(game *MinesGame, cells *mines.Game, now time.Time) {
	p.SaveMines(game, cells, now, new(work.Meter))
}

// SaveMines stores a game in hand, and gives it an ID if it has none. If it has been
// played in another open copy since this one read it, it goes on under a new ID.
// Nothing is stored until the end, so it may be cancelled. No move may end meanwhile.
func (p *Profile) SaveMines(game *MinesGame, cells *mines.Game, now time.Time, meter *work.Meter) {
	data := minesGameData{Cells: packMetered(cells.SaveMetered(meter), meter)}
	var inHand []string
	if game.ID == "" {
		for _, older := range p.ListMines(meter) {
			inHand = append(inHand, older.recordName())
		}
	} else if p.minesPlayedElsewhere(game) {
		game.Known, game.sum = true, 0
		game.rename()
	}
	game.Saved, game.SafeLeft = now.UTC(), cells.SafeLeft()
	data.MinesGame = *game
	r := sealLarge(data, len(data.Cells), meter)
	next, discard := p.prepare(r, meter)
	defer discard()
	if game.ID == "" {
		p.trim(inHand, mostMinesGames)
		game.rename()
	}
	next.guarded, next.replaces, next.rename = true, game.sum, game.rename
	game.sum = r.Sum
	p.put(game.recordName(), next)
}

func (p *Profile) minesPlayedElsewhere(game *MinesGame) bool {
	there, _ := p.sumAt(game.recordName()) // one that has ended there is gone, and has no sum
	return game.ID != "" && there != game.sum
}

// ForgetMines moves a game in hand to the bin, unless another open copy has since gone on with it.
// Nothing is stored until the end, so it may be cancelled.
func (p *Profile) ForgetMines(game *MinesGame, why Reason, meter *work.Meter) {
	if p.Retry(); game.ID == "" || p.minesPlayedElsewhere(game) {
		return
	}
	text, found := p.text(game.recordName())
	if !found {
		return
	}
	var item Item
	name := game.recordName()
	unpaused(len(text), meter, func() { item, _ = describe(name, text, 1) }) // its name is a family's
	binned, entry := p.entryOf(map[string][]byte{name: text}, item, why, meter)
	next, discard := p.prepare(entry, meter)
	defer discard()
	if !p.minesPlayedElsewhere(game) {
		p.enter(binned, next)
		p.Retry()
		p.removeMines(game, binned.Entry)
	}
}

// EndMines takes a game that has been won or lost out of hand.
func (p *Profile) EndMines(game *MinesGame) {
	if p.Retry(); p.minesPlayedElsewhere(game) {
		game.Known = true
	} else if game.ID != "" {
		p.removeMines(game)
	}
}

// removeMines is remove for a game that storage is known to hold. It spares a long record from being parsed again.
func (p *Profile) removeMines(game *MinesGame, after ...string) {
	if len(p.unsaved) > 0 || p.store.Delete(game.recordName()) != nil {
		p.remove(game.recordName(), game.sum, after...)
	}
	p.Retry()
}

// MinesTime is a win that was the fastest on its kind of board when it was made.
type MinesTime struct {
	Board MinesBoard    `json:"board"`
	Time  time.Duration `json:"nanoseconds"`
	Set   time.Time     `json:"set"`
}

func openMinesTime(r record) (MinesTime, error) {
	best, err := decode[MinesTime](r)
	if err != nil || best.Board.Setup().Check() != nil || best.Time < 0 {
		return best, errDamaged
	}
	return best, nil
}

func describeMinesTime(_ string, r record) (Item, error) {
	best, err := openMinesTime(r)
	return Item{Kind: MinesTimeKind, Board: &best.Board, Figure: int64(best.Time), Saved: best.Set}, err
}

// MinesTimes is the best time on each kind of board.
type MinesTimes []MinesTime

// On finds the best time on a kind of board.
func (times MinesTimes) On(board MinesBoard) (time.Duration, bool) {
	for _, best := range times {
		if best.Board.Is(board) {
			return best.Time, true
		}
	}
	return 0, false
}

// MinesTimes returns the best times, with the boards of fewest dimensions and fewest mines first.
func (p *Profile) MinesTimes() MinesTimes {
	var times MinesTimes
	for _, name := range p.names(minesTimePrefix) {
		if best, ok := read(&p.shelf, name, openMinesTime); ok {
			times = append(times, best)
		}
	}
	slices.SortFunc(times, func(a, b MinesTime) int {
		return cmp.Or(
			cmp.Compare(len(a.Board.Sides), len(b.Board.Sides)), cmp.Compare(a.Board.Mines, b.Board.Mines),
			cmp.Compare(a.Board.Setup().Code(), b.Board.Setup().Code()), cmp.Compare(a.Time, b.Time))
	})
	return slices.CompactFunc(times, func(a, b MinesTime) bool { return a.Board.Is(b.Board) })
}

// AddMinesTime notes a best time. Its record is named for its content, so two copies of the game only add to each other's.
func (p *Profile) AddMinesTime(best MinesTime) {
	best.Set = best.Set.UTC()
	r := seal(best)
	digest := sha256.Sum256(r.Data)
	p.put(fmt.Sprintf("%s%x", minesTimePrefix, digest[:8]), pending{text: r.text()})
}

// MinesOptions is how the player likes the minesweeper.
type MinesOptions struct {
	Auto      bool `json:"auto"`
	NoGuess   bool `json:"no_guess"`
	LessFlags bool `json:"less_flags"`
	// Custom is the last board that the player made up, if any.
	Custom *MinesBoard `json:"custom,omitempty"`
}

func openMinesOptions(r record) (MinesOptions, error) {
	options, err := decode[MinesOptions](r)
	if err != nil || options.Custom != nil && options.Custom.Setup().Check() != nil {
		return options, errDamaged
	}
	return options, nil
}

// MinesOptions returns the player's options.
func (p *Profile) MinesOptions() MinesOptions {
	options, _ := read(&p.shelf, minesOptionsName, openMinesOptions) // with none saved, all are off
	return options
}

// ChangeMinesOptions stores a change to the options, on top of any that another open copy has made.
func (p *Profile) ChangeMinesOptions(change func(*MinesOptions)) {
	options := p.MinesOptions()
	change(&options)
	write(&p.shelf, minesOptionsName, options)
}
