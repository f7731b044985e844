//go:build !js

package term

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"

	"busbar/sim/mines"
)

// stepKeys has two keys for each axis: back, and on.
const stepKeys = "hlkjHLKJadwsADWS"

// stride is how far Home, End, Page Up and Page Down move.
const stride = 10

type step struct{ axis, by int }

var stepsOf = map[tcell.Key]step{
	tcell.KeyLeft: {0, -1}, tcell.KeyRight: {0, 1}, tcell.KeyUp: {1, -1}, tcell.KeyDown: {1, 1},
	tcell.KeyHome: {0, -stride}, tcell.KeyEnd: {0, stride}, tcell.KeyPgUp: {1, -stride}, tcell.KeyPgDn: {1, stride},
}

func stepOf(key *tcell.EventKey) (step, bool) {
	if i := strings.IndexRune(stepKeys, letter(key)); i >= 0 {
		return step{i / 2, i%2*2 - 1}, true
	}
	s, ok := stepsOf[key.Key()]
	if key.Modifiers()&tcell.ModShift != 0 {
		s.axis += 2
	}
	return s, ok
}

// letter is the character that a key types. Enter counts as a space.
func letter(key *tcell.EventKey) rune {
	switch {
	case key.Key() == tcell.KeyEnter:
		return ' '
	case key.Key() == tcell.KeyRune && key.Modifiers()&tcell.ModCtrl == 0:
		return key.Rune()
	}
	return 0
}

func (d *display) handle(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventError: // the terminal has gone
		d.done = true
	case *tcell.EventResize:
		d.following = true
		d.screen.Sync()
	case *tcell.EventPaste:
		d.pasting = event.Start()
	case *tcell.EventFocus:
		// Coming back does not resume, or the click that brought the player back would land on a cell.
		if !event.Focused && d.page == nil && d.State() == mines.Playing {
			d.pause()
		}
	case *tcell.EventMouse:
		d.mouse(event)
	case *tcell.EventKey:
		if !d.pasting || event.Key() == tcell.KeyCtrlC { // pasted text is never played as moves
			d.key(event)
		}
	}
}

func (d *display) key(key *tcell.EventKey) {
	switch {
	case key.Key() == tcell.KeyCtrlC, letter(key) == 'q':
		d.done = true
	case d.State() == mines.Won: // keys typed ahead must reach neither a new game nor the shell
	case key.Key() == tcell.KeyCtrlZ:
		d.suspending = true
	case key.Key() == tcell.KeyCtrlL:
		d.screen.Sync()
	case d.page != nil:
		d.pageKey(key)
	case key.Key() == tcell.KeyEscape && d.Cancellable():
		d.Cancel()
	case key.Key() == tcell.KeyEscape:
		d.pause()
	default:
		d.following = true
		if s, ok := stepOf(key); ok {
			d.Step(s.axis, s.by)
		} else {
			d.command(letter(key))
		}
	}
}

func (d *display) command(key rune) {
	if d.Guard && strings.ContainsRune("incbo", key) {
		return
	}
	noBoard := d.State() == mines.NoBoard
	switch {
	case key == ' ' && noBoard:
		d.SearchAgain()
	case key == 'g' && noBoard:
		d.TakeOrdinary()
	case key == ' ':
		d.Open()
	case key == 'f', key == '!':
		d.Flag()
	case key == 'i':
		d.AskHint()
	case key == 'o':
		d.SetAuto(!d.Setup().Auto)
	case key == 'r':
		d.SetLessFlags(!d.LessFlags())
	case key == 'p', key == 'n' && d.State() == mines.Playing: // the pause asks again before a game is given up
		d.pause()
	case key == 'n':
		d.again()
	case key == '?':
		d.showHelp()
	case key == 'b':
		d.showBestTimes()
	case key == 'c':
		d.showCode()
	}
}

func (d *display) again() { d.Session, d.page, d.following = d.Again(), nil, true }

func (d *display) pageKey(key *tcell.EventKey) {
	switch s, steps := stepOf(key); {
	case steps && s.axis == 1:
		d.page.scroll += s.by
	case letter(key) == 'n' && d.page.isPause && !d.Guard:
		d.again()
	case key.Key() == tcell.KeyEscape, strings.ContainsRune(" p?bc", letter(key)):
		d.page = nil
	}
}

var wheels = map[tcell.ButtonMask]image.Point{
	tcell.WheelUp: {0, -1}, tcell.WheelDown: {0, 1}, tcell.WheelLeft: {-1, 0}, tcell.WheelRight: {1, 0},
}

func (d *display) mouse(mouse *tcell.EventMouse) {
	if turn, ok := wheels[mouse.Buttons()]; ok {
		if mouse.Modifiers() != 0 {
			turn.X, turn.Y = turn.Y, turn.X
		}
		d.wheel(turn)
		return
	}
	pressed := mouse.Buttons() &^ d.buttons
	d.buttons = mouse.Buttons()
	at := image.Pt(mouse.Position())
	cell, onCell := d.layout.CellAt(at.Sub(d.window.Min).Add(d.scroll))
	switch {
	case d.page != nil && pressed != 0:
		d.page = nil
	case d.page != nil, !onCell, !at.In(d.window):
	default:
		d.Point(cell)
		d.following = false
		if pressed == tcell.ButtonSecondary || pressed != 0 && mouse.Modifiers() != 0 {
			d.Flag()
		} else if pressed == tcell.ButtonPrimary {
			d.Open()
		}
	}
}

func (d *display) wheel(turn image.Point) {
	const rows, columns = 2, 6
	if d.page != nil {
		d.page.scroll += turn.Y
		return
	}
	if d.layout.Size().Y <= d.window.Dy() { // with nothing to scroll down to, the one wheel scrolls across
		turn.X += turn.Y
	}
	d.scroll, d.following = d.scroll.Add(image.Pt(turn.X*columns, turn.Y*rows)), false
}
