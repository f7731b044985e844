// Package mines is the minesweeper's screens: the lobby in which a board is chosen, and the table at which it is played.
package mines

import (
	"time"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/minefield"
	"busbar/internal/ui"
	"busbar/sim/mines"
)

// Table is the screen on which a game is played.
type Table struct {
	*minefield.Sitting
	exit func()

	layout   minefield.Layout
	camera   camera
	effects  effects
	press    press
	repeat   repeat
	flagMode bool
	// dialog, unless nil, hides the board and stops the timer.
	dialog func(*ui.Frame)
	toast  ui.Toast

	pointer    geom.Vec
	away       bool
	wasAdvised bool
}

// NewTable returns the screen for a sitting. exit leads back to the lobby.
func NewTable(sitting *minefield.Sitting, exit func()) *Table {
	t := &Table{exit: exit, layout: minefield.NewLayout(sitting.Board().Sides, spacing, spacing)}
	t.seat(sitting)
	return t
}

func (t *Table) seat(sitting *minefield.Sitting) {
	t.Sitting, t.effects, t.dialog = sitting, effects{}, nil
	t.camera.goal.centre = vec(t.layout.Place(t.Cursor()).Min)
}

func (t *Table) again() { t.seat(t.Again()) }

func (t *Table) leave() {
	t.Leave()
	t.exit()
}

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
	t.Work(max(min(f.Elapsed/3, 20*time.Millisecond), 6*time.Millisecond))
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
	t.drawBar(f, bar)
	t.drawPanel(f, panel)
}

// field handles and draws the board.
func (t *Table) field(f *ui.Frame, area geom.Rect) {
	rulers := t.rulers(f, area)
	t.camera.update(rulers.window, t.layout.Size(), f.Elapsed.Seconds())
	t.point(f, f.Surface("mines/field", area))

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
	f.Clip(rulers.window, func() { t.drawBoard(f, hidden) })
	rulers.draw(f, t)
	t.scrollBars(f)
	f.Clip(area, func() { t.effects.drawEnding(f, t) })
}

// repeat makes a held key step again and again.
type repeat struct {
	action input.Action
	next   float64
}

func (r *repeat) fires(f *ui.Frame, action input.Action) bool {
	const delay, interval = 0.3, 0.05
	switch {
	case f.Input.Did(action):
		*r = repeat{action, f.Now + delay}
	case r.action == action && f.Input.Holds(action) && f.Now >= r.next:
		r.next = f.Now + interval
	default:
		return false
	}
	return true
}

// stepKeys go back and on along the first two axes, and then along the fifth and sixth. Shift adds two to the axis.
var stepKeys = [4][2]input.Action{
	{input.StepLeft, input.StepRight}, {input.StepUp, input.StepDown},
	{input.LeapLeft, input.LeapRight}, {input.LeapUp, input.LeapDown},
}

func keysOf(axis int) (keys [2]input.Action, shifted bool) {
	return stepKeys[axis/4*2+axis%2], axis%4 >= 2
}

func (t *Table) keys(f *ui.Frame) {
	in, before := &f.Input, t.Cursor()
	for axis := range t.Board().Sides {
		keys, shifted := keysOf(axis)
		for way, key := range keys {
			if shifted == in.Shift && t.repeat.fires(f, key) {
				t.Step(axis, 2*way-1)
			}
		}
	}
	switch {
	case in.Did(input.OpenCell):
		t.Open()
	case in.Did(input.FlagCell):
		t.Flag()
	case in.Did(input.AutoMode):
		t.SetAuto(!t.Setup().Auto)
	case in.Did(input.LessFlags):
		t.SetLessFlags(!t.LessFlags())
	case in.Did(input.Copy):
		t.copyCode(f)
	case in.Did(input.BestTimes):
		t.dialog = bestTimes(t.BestTimes(), t.resume)
	case in.Did(input.NewBoard) && t.State() != mines.Playing:
		t.again()
	case in.Did(input.NewBoard), in.Did(input.Cancel):
		t.dialog = t.drawPause
	}
	if t.Cursor() != before || in.Did(input.OpenCell) || in.Did(input.FlagCell) {
		t.camera.reveal(t.layout.Place(t.Cursor()))
	}
}
