// Package mines is the minesweeper's screens: the lobby in which a board is chosen, and the table at which it is played.
package mines

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

// Table is the screen on which a game is played.
type Table struct {
	*minefield.Session
	exit func()

	layout   minefield.Layout
	camera   camera
	effects  effects
	press    press
	flagMode bool
	// dialog, unless nil, hides the board and stops the timer.
	dialog func(*ui.Frame)
	toast  ui.Toast
	note   minefield.Note
	// overdue means that the player has waited long enough to be shown the progress.
	overdue bool

	pointer    geom.Vec
	away       bool
	wasAdvised bool
}

// NewTable returns the screen for a sitting. exit leads back to the lobby.
func NewTable(session *minefield.Session, exit func()) *Table {
	t := &Table{exit: exit, layout: minefield.NewLayout(session.Board().Sides, spacing, spacing)}
	t.seat(session)
	return t
}

func (t *Table) seat(session *minefield.Session) {
	t.Session, t.effects, t.dialog = session, effects{}, nil
	t.camera.goal.centre = vec(t.layout.Place(t.Cursor()).Min)
}

func (t *Table) again() {
	t.GiveUp()
	t.afterSaving(func() { t.seat(t.Again()) })
}

func (t *Table) leave() {
	t.PutAway()
	t.afterSaving(t.exit)
}

// HangUp gives up the game's work when another screen takes the table's place.
func (t *Table) HangUp() { t.Leave() }

// At returns where the middle of a cell is on the screen.
func (t *Table) At(cell int) geom.Vec { return t.camera.rectOf(t.layout.Place(cell)).Centre() }

// Frame runs one frame.
func (t *Table) Frame(f *ui.Frame) {
	f.Fluid = true
	if f.Input.Away && !t.away && t.dialog == nil && t.State() == mines.Playing {
		t.dialog = t.drawPause
	}
	t.away = f.Input.Away
	f.Awake = f.Awake || t.Busy()
	if t.dialog == nil && t.State() == mines.NoBoard {
		t.dialog = t.drawNoBoard
	}
	if dialog := t.dialog; dialog != nil {
		f.Inert(func() { t.play(f) })
		dialog(f)
	} else {
		t.play(f)
	}
	t.toast.Draw(f, f.Bounds().Inset(ui.Gap, 84))
}

func (t *Table) play(f *ui.Frame) {
	if f.Active() {
		t.Pass(f.Elapsed)
	}
	screen := f.Bounds()
	bar := screen.CutTop(barHeight)
	screen = screen.Inset(ui.Gap, ui.Gap)
	var panel geom.Rect
	if screen.W > screen.H {
		panel = screen.CutRight(geom.Clamp(screen.W*0.3, 216, 292))
		screen.CutRight(ui.Gap)
	} else {
		panel = screen.CutBottom(sheetHeight)
		screen.CutBottom(ui.Gap)
	}
	t.keys(f)
	t.field(f, screen)
	t.watch(f)
	t.drawBar(f, bar)
	t.drawPanel(f, panel)
	t.drawLoupe(f)
}

// field handles and draws the board.
func (t *Table) field(f *ui.Frame, area geom.Rect) {
	rulers := t.rulers(f, area)
	// A finger needs large cells only until the game is over.
	resized, least := rulers.window != t.camera.window, f.Reach(0)
	if t.State().Over() {
		least = 0
	}
	if t.camera.update(f, rulers.window, t.layout.Size(), least); resized {
		t.camera.reveal(t.layout.Place(t.Cursor()))
	}
	touch := f.Surface("mines/field", area)
	t.point(f, touch)

	t.effects.follow(f, t)
	_, advised := t.Advised()
	advised = advised && !t.effects.exploding(f.Now) // the view stays on a mine until it has gone off
	if advised && !t.wasAdvised {
		for _, cell := range t.Sights() {
			t.camera.reveal(t.layout.Place(cell))
		}
	}
	t.wasAdvised = advised

	hidden := !f.Active() && t.State() == mines.Playing
	f.Clip(rulers.window, func() { t.drawBoard(f, hidden, touch.Focused) })
	rulers.draw(f, t)
	t.scrollBars(f)
	f.Clip(area, func() { t.effects.drawEnding(f, t) })
}
