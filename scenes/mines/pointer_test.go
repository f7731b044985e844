package mines

import (
	"image"
	"math"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

// phone is an upright one, on whose board any cell that is opened ends the game.
type phone struct {
	window
	reader input.Reader
	now    time.Duration
}

const someCell = 2*9 + 3

func newPhone(t *testing.T) *phone {
	p := &phone{window: open(t, 1, 79, 9, 9), reader: input.Reader{Device: input.Finger}}
	p.rest(time.Second)
	return p
}

func (p *phone) touch(contacts ...input.Contact) {
	const frame = time.Second / 20
	p.now += frame
	in := p.reader.Read(input.Snapshot{}, input.Raw{Now: p.now, Density: 1, Contacts: contacts})
	p.frame.Begin(ui.Screen{Pixels: image.Pt(360, 640), Density: 1}, in, ui.Timing{Elapsed: frame})
	p.Frame(p.frame)
	p.frame.End()
}

func (p *phone) rest(duration time.Duration) {
	for end := p.now + duration; p.now < end; {
		p.touch()
	}
}

func (p *phone) hold(at geom.Vec, duration time.Duration, end input.Phase) {
	p.touch(input.Contact{At: at})
	p.rest(duration)
	p.touch(input.Contact{Phase: end, At: at})
}

func (p *phone) slide(from, by geom.Vec) {
	p.touch(input.Contact{At: from})
	p.touch(input.Contact{Phase: input.Moved, At: from.Add(by)})
	p.touch(input.Contact{Phase: input.Lifted, At: from.Add(by)})
}

// pinch lands two fingers in turn, spreads and moves them, rests, and lifts them in turn.
func (p *phone) pinch(centre geom.Vec, factor float64, pan geom.Vec) {
	half := geom.V(30, 0)
	p.touch(input.Contact{At: centre.Sub(half)})
	p.touch(input.Contact{ID: 1, At: centre.Add(half)})
	left, right := centre.Add(pan).Sub(half.Mul(factor)), centre.Add(pan).Add(half.Mul(factor))
	p.touch(input.Contact{Phase: input.Moved, At: left}, input.Contact{ID: 1, Phase: input.Moved, At: right})
	p.rest(time.Second)
	p.touch(input.Contact{ID: 1, Phase: input.Lifted, At: right})
	p.touch(input.Contact{Phase: input.Lifted, At: left})
}

func (p *phone) switchToFlags() {
	button, _ := p.frame.Find("mines.flag-mode")
	p.hold(button.Centre(), 0, input.Lifted)
}

func TestOnlyATapOrALongPressMakesAMove(t *testing.T) {
	const opens, flags, nothing = minefield.Exploded, minefield.Flagged, minefield.Closed
	for name, c := range map[string]struct {
		do              func(p *phone, at geom.Vec)
		usual, switched minefield.Face
	}{
		"a tap":             {func(p *phone, at geom.Vec) { p.hold(at, 0, input.Lifted) }, opens, flags},
		"a tap that rolls":  {func(p *phone, at geom.Vec) { p.slide(at.Add(geom.V(18, 0)), geom.V(8, 0)) }, opens, flags},
		"a long press":      {func(p *phone, at geom.Vec) { p.hold(at, time.Second, input.Lifted) }, flags, opens},
		"a cancelled touch": {func(p *phone, at geom.Vec) { p.hold(at, time.Second/4, input.Lost) }, nothing, nothing},
		"a drag":            {func(p *phone, at geom.Vec) { p.slide(at, geom.V(-15, 0)) }, nothing, nothing},
		"a pinch":           {func(p *phone, at geom.Vec) { p.pinch(at.Add(geom.V(30, 0)), 1.5, geom.Vec{}) }, nothing, nothing},
	} {
		for i, want := range []minefield.Face{c.usual, c.switched} {
			p := newPhone(t)
			if i == 1 {
				p.switchToFlags()
			}
			c.do(p, p.At(someCell))
			if p.rest(time.Second); p.Look(someCell).Face != want || (p.State() == mines.Playing) == (want == opens) {
				t.Errorf("with flags %v, %s left the cell %v and the game %v", p.flagMode, name, p.Look(someCell).Face, p.State())
			}
		}
	}
}

func TestCellsStartAFingerWideAndStayUnderAPinch(t *testing.T) {
	p := newPhone(t)
	before := p.At(someCell)
	if side := p.At(someCell + 1).Sub(before).Len(); math.Round(side) != ui.Fingertip {
		t.Errorf("a cell is %v points", side)
	}
	pan := geom.V(-20, -10)
	p.pinch(before, 1.5, pan)
	if slipped := p.At(someCell).Sub(before.Add(pan)).Len(); slipped > 0.5 || math.Round(p.camera.zoom) != 66 {
		t.Errorf("the cell slipped by %v, and is %v points", slipped, p.camera.zoom)
	}
}

func TestATapOnASmallCellOnlyAims(t *testing.T) {
	p := &phone{window: open(t, 1, 398, 20, 20), reader: input.Reader{Device: input.Finger}}
	p.rest(time.Second)
	p.pinch(geom.V(180, 200), 0.2, geom.Vec{})
	if p.hold(p.At(someCell), 0, input.Lifted); p.State() != mines.Playing || !p.Look(someCell+1).Near {
		t.Fatalf("after one tap the game is %v, with its cursor on %d", p.State(), p.Cursor())
	}
	if p.hold(p.At(someCell), 0, input.Lifted); p.Exploded() != someCell {
		t.Error("the second tap did not open the cell")
	}
}
