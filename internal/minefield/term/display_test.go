//go:build !js

package term

import (
	"image"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"busbar/internal/i18n"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/sim/mines"
)

var words = i18n.English()

// started is a game with its first cell open, on a screen with no colour.
func started(t testing.TB, count int, sides ...int) (*display, tcell.SimulationScreen) {
	t.Helper()
	screen := tcell.NewSimulationScreen("UTF-8")
	library := minefield.Library{Profile: profile.Open(store.Memory{}), Now: time.Now}
	session, err := library.Replay(mines.Setup{Shape: mines.Shape{Sides: sides}, Mines: count, Seed: 1, Started: true})
	if err != nil || screen.Init() != nil {
		t.Fatal("the game did not start:", err)
	}
	d := newDisplay(&Game{Session: session, Words: words}, screen)
	d.ink = inkFor(0)
	t.Cleanup(func() { d.Leave() })
	return d, screen
}

func (d *display) press(keys string) {
	for _, key := range keys {
		d.handle(tcell.NewEventKey(tcell.KeyRune, key, tcell.ModNone))
	}
}

func (d *display) shown() string {
	d.draw()
	var text strings.Builder
	width, height := d.screen.Size()
	for y := range height {
		for x := range width {
			cell, _, _ := d.screen.Get(x, y)
			text.WriteString(cell)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (d *display) wantShown(t *testing.T, want string) {
	t.Helper()
	if shown := d.shown(); !strings.Contains(shown, want) {
		t.Errorf("the screen does not show %q:\n%s", want, shown)
	}
}

func TestNeighboursShowInEverySliceWithNoColour(t *testing.T) {
	d, _ := started(t, 9, 3, 3, 3, 3)
	d.press("ljLJ")
	// All but the cursor and the one open cell.
	if shown := d.shown(); strings.Count(shown, "+") != 79 {
		t.Errorf("79 cells should be lit:\n%s", shown)
	}
}

func TestFourDigitsFit(t *testing.T) {
	d, _ := started(t, 6000, 3, 3, 3, 3, 3, 3, 3, 3)
	setup := d.Setup()
	setup.Wrap = true // so that the corner touches every cell
	d.Session, _ = minefield.Library{Profile: profile.Open(store.Memory{}), Now: time.Now}.Replay(setup)
	d.wantShown(t, "[6000]")
	d.press("lfr")
	d.wantShown(t, "5999[   F]")
}

func TestTheTimerStopsAndTheBoardHidesWhenThePlayerIsAway(t *testing.T) {
	for name, away := range map[string]tcell.Event{
		"pause": tcell.NewEventKey(tcell.KeyRune, 'p', 0), "help": tcell.NewEventKey(tcell.KeyRune, '?', 0),
		"new board": tcell.NewEventKey(tcell.KeyRune, 'n', 0), "unfocused": tcell.NewEventFocus(false),
	} {
		d, _ := started(t, 40, 9, 9)
		d.pass(time.Second)
		d.pass(time.Hour) // a stop that could not be caught
		d.handle(away)
		d.press("lf")
		if d.pass(time.Second); strings.Contains(d.shown(), "·  ·") {
			t.Errorf("%s leaves the board in view", name)
		}
		d.press("p")
		if d.pass(time.Second); d.Elapsed() != 2*time.Second || d.FlagsLeft() != 40 {
			t.Errorf("after %s the timer reads %v, with %d flags left", name, d.Elapsed(), d.FlagsLeft())
		}
	}
}

func TestAGuardGivesNoHelpAndNoSecondBoard(t *testing.T) {
	d, _ := started(t, 70, 9, 9)
	d.Guard = true
	code := d.Setup().Code()
	if d.press("ioc"); d.Busy() || d.page != nil {
		t.Error("help was given")
	}
	d.press("pnp")
	for d.State() == mines.Playing {
		d.press("l j ")
	}
	if d.press("npnp"); d.State() != mines.Lost || d.Setup().Code() != code {
		t.Error("another board was dealt")
	}
}

func TestPastedTextMakesNoMoves(t *testing.T) {
	d, _ := started(t, 40, 9, 9)
	d.handle(tcell.NewEventPaste(true))
	d.press("half a line of quiet text")
	d.handle(tcell.NewEventPaste(false))
	if d.press("j"); d.Cursor() != 9 || d.done || d.FlagsLeft() != 40 {
		t.Errorf("the paste was played:\n%s", d.shown())
	}
}

func TestTheViewFollowsTheKeysAndTheWheel(t *testing.T) {
	d, _ := started(t, 4000, 100, 100)
	d.press(strings.Repeat("lj", 120))
	d.wantShown(t, "[·]")
	d.wantShown(t, "↑")
	for range 100 {
		d.handle(tcell.NewEventMouse(0, 0, tcell.WheelUp, 0))
	}
	d.draw()
	corner := image.Pt(d.window.Max.X-1, d.window.Min.Y)
	d.handle(tcell.NewEventMouse(corner.X, corner.Y, tcell.ButtonSecondary, 0))
	if d.Look(99).Face != minefield.Flagged {
		t.Errorf("the top right cell was not flagged:\n%s", d.shown())
	}
}

// A missing string or a bad index panics.
func TestAnyKeysOnAnyScreenBreakNothing(t *testing.T) {
	const keys = stepKeys + "   ff!iorpn?bcg"
	simtest.Seeds(t, 30, func(t *testing.T, g simtest.Gen) {
		sides, cells := make([]int, g.IntN(9)), 1
		for axis := range sides {
			sides[axis] = 1 + g.IntN(2+8/len(sides))
			cells *= sides[axis]
		}
		d, screen := started(t, g.IntN(cells)/4, sides...)
		d.ink = inkFor(256 * g.IntN(2))
		for range 60 {
			switch g.IntN(8) {
			case 0:
				screen.SetSize(g.IntN(90), g.IntN(30))
			case 1:
				d.handle(tcell.NewEventMouse(g.IntN(90), g.IntN(30), 1<<g.IntN(12), 0))
			default:
				d.press(string(keys[g.IntN(len(keys))]))
			}
			if shown := d.shown(); strings.Contains(shown, "<no value>") {
				t.Fatal(shown)
			}
		}
	})
}

func TestEscapeCancelsASlowMove(t *testing.T) {
	d, _ := started(t, 1, 3)
	agenda := &work.Agenda{Spare: func() time.Duration { return 0 }}
	library := minefield.Library{Profile: profile.Open(store.Memory{}), Now: time.Now, Work: agenda}
	d.Session, _ = library.Deal(mines.Setup{Shape: mines.Shape{Sides: []int{200, 200}}, Mines: 10})
	if d.press(" "); !strings.Contains(d.shown(), "Laying the mines") || !strings.Contains(d.shown(), "[esc] cancel") {
		t.Fatal(d.shown())
	}
	if d.handle(tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone)); !strings.Contains(d.shown(), "Open any cell") {
		t.Error(d.shown())
	}
}

func TestAFailureToSaveShowsDuringPlayUntilSavingWorks(t *testing.T) {
	d, _ := started(t, 10, 9, 9)
	setup, disk := d.Setup(), &flakyDisk{Memory: store.Memory{}, full: true}
	d.Session, _ = minefield.Library{Profile: profile.Open(disk), Now: time.Now}.Replay(setup)
	warning := words.Say("notice.not-saving")[:24]
	for _, disk.full = range []bool{true, false} {
		d.press("hf")
		if d.Pass(time.Minute); strings.Contains(d.shown(), warning) != disk.full {
			t.Errorf("full is %t, and the screen shows:\n%s", disk.full, d.shown())
		}
	}
}

type flakyDisk struct {
	store.Memory
	full bool
}

func (f *flakyDisk) Write(name string, text []byte) error {
	if f.full {
		return syscall.ENOSPC
	}
	return f.Memory.Write(name, text)
}
