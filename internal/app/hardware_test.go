package app

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

// hardware turns what a player does into the raw events of a touch screen or a pad.
type hardware struct {
	reader input.Reader
	now    time.Duration
	// contacts are for the next frame, on top of the pointer's own.
	contacts []input.Contact
	pads     input.Pads
}

func (h *hardware) read(in input.Snapshot, p *player) input.Snapshot {
	h.now += p.frameTime
	raw := input.Raw{Now: h.now, Density: p.screen.Density, Contacts: h.contacts, Pads: h.pads}
	h.contacts = nil
	switch {
	case in.Primary.Pressed:
		raw.Contacts = append(raw.Contacts, input.Contact{Phase: input.Landed, At: in.Pointer})
	case in.Primary.Released:
		raw.Contacts = append(raw.Contacts, input.Contact{Phase: input.Lifted, At: in.Pointer})
	case in.Primary.Held:
		raw.Contacts = append(raw.Contacts, input.Contact{Phase: input.Moved, At: in.Pointer})
	}
	foreign := func(key input.Key) bool {
		onPad := strings.HasPrefix(string(key), "Pad")
		return onPad != (p.device == input.Pad) || p.device == input.Finger && key != "Enter" // which a phone's keyboard has
	}
	if p.device != input.Finger && len(raw.Contacts) > 0 || slices.ContainsFunc(in.Pressed, foreign) {
		p.t.Fatalf("the player reached for another device, with %v and %v", raw.Contacts, in.Pressed)
	}
	if p.device == input.Pad {
		raw.Pads.Held, in.Pressed = in.Pressed, nil
	}
	raw.Typing = p.device == input.Finger
	in.Pointer, in.Primary = geom.Vec{}, input.Button{}
	return h.reader.Read(in, raw)
}

// only gives the player one device, and fails the test if they use another. A finger gets a phone too.
func (p *player) only(device input.Device) *player {
	p.device, p.hardware, p.frameTime = device, &hardware{reader: input.Reader{Device: device}}, time.Second/30
	if device == input.Finger {
		p.screen.Pixels, p.screen.Density = image.Pt(540, 960), 1.5
	}
	p.wait(time.Second / 2)
	return p
}

func newPlayerWith(t *testing.T, device input.Device) *player {
	return newPlayer(t, store.Memory{}).only(device)
}

func (p *player) land(target aim) {
	p.t.Helper()
	p.hover(target)
	p.down = true
	p.show(input.Snapshot{Primary: input.Button{Pressed: true}})
}

func (p *player) lift() {
	p.down = false
	p.show(input.Snapshot{Primary: input.Button{Released: true}})
	p.show(input.Snapshot{})
}

func (p *player) longPress(target aim) {
	p.t.Helper()
	p.land(target)
	p.wait(time.Second * 6 / 10)
	p.lift()
}

// secondFinger does something at a point on the screen.
func (p *player) secondFinger(phase input.Phase, at geom.Vec) {
	scale := float64(p.screen.Pixels.X) / p.frame.Bounds().W
	p.hardware.contacts = append(p.hardware.contacts, input.Contact{ID: 1, Phase: phase, At: at.Mul(scale)})
	p.show(input.Snapshot{})
}

func (a aim) missedBy(x, y float64) aim {
	return aim{a.name, func() (geom.Vec, bool) {
		at, shown := a.find()
		return at.Add(geom.V(x, y)), shown
	}}
}

// act presses the key of an action on the keyboard or the pad, whichever the player has.
func (p *player) act(actions ...input.Action) {
	keys := map[input.Action][2]string{
		input.GoLeft: {"ArrowLeft", "PadLeft"}, input.GoRight: {"ArrowRight", "PadRight"}, input.GoUp: {"ArrowUp", "PadUp"}, input.GoDown: {"ArrowDown", "PadDown"},
		input.Confirm: {"Enter", "PadA"}, input.Cancel: {"Escape", "PadB"}, input.RunOrPause: {"Space", "PadStart"}, input.Actions: {"Z", "PadX"},
		input.NextTool: {"End", "PadRB"}, input.ZoomIn: {"Equal", "PadRT"}, input.GoOn: {"Tab", "PadBack"}, input.NextShelf: {"Tab", "PadRS"},
	}
	for _, action := range actions {
		p.shift = p.shift || action == input.GoOn && p.device == input.Keyboard // Tab alone may change the shelf
		p.key(keys[action][p.device-input.Keyboard])
		p.shift = p.shift && action != input.GoOn
	}
}

// steerTo walks the cursor to a tile.
func (p *player) steerTo(x, y int32) {
	p.t.Helper()
	view, _ := p.onBoard()
	for range 200 {
		at, _ := view.TileCursor()
		switch way := corner(x-at.X, y-at.Y); {
		case way == geom.Vec{}:
			return
		case math.Abs(way.X) > math.Abs(way.Y):
			p.act(map[bool]input.Action{true: input.GoLeft, false: input.GoRight}[way.X < 0])
		default:
			p.act(map[bool]input.Action{true: input.GoUp, false: input.GoDown}[way.Y < 0])
		}
	}
	p.t.Fatalf("the cursor does not get to %d,%d", x, y)
}

func corner(x, y int32) geom.Vec { return geom.V(float64(x), float64(y)) }

// confirmAt presses Confirm on each of some tiles.
func (p *player) confirmAt(tiles ...sim.Tile) {
	p.t.Helper()
	for _, tile := range tiles {
		p.steerTo(tile.X, tile.Y)
		p.act(input.Confirm)
	}
}

func (p *player) stepToTool(tool board.Tool) {
	p.t.Helper()
	view, _ := p.onBoard()
	for steps := 0; view.Tool() != tool; steps++ {
		if p.act(input.NextTool); steps > 30 {
			p.t.Fatalf("no step leads to %s", tool.Key())
		}
	}
}

// pressByKeys leaves the board for a widget, and presses it.
func (p *player) pressByKeys(id string) {
	p.t.Helper()
	for steps := 0; p.frame.Focused() != id; steps++ {
		if p.act(input.GoOn); steps > 2*len(p.frame.Areas()) {
			p.t.Fatalf("the focus does not get to %q, among %q", id, p.frame.Areas())
		}
	}
	p.act(input.Confirm)
}

// sitOut lets a shift run to its end, and resumes it whenever it pauses.
func (p *player) sitOut(resume func()) {
	p.t.Helper()
	frameTime := p.frameTime
	for pauses := 0; !p.world().Phase().Over(); {
		p.frameTime = time.Second / 4
		running := p.running()
		if p.frameTime = frameTime; !running {
			if resume(); pauses > 10 {
				p.t.Fatalf("the shift stands still on tick %d", p.world().Tick())
			}
			pauses++
		}
	}
	if p.world().Phase() != sim.Won {
		p.t.Fatalf("the shift is %v", p.world().Phase())
	}
}
