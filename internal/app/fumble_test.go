package app

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/cardroom"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

var padButtons = []input.Key{
	input.PadA, input.PadA, input.PadB, input.PadX, input.PadY, input.PadLB, input.PadRB, input.PadLT, input.PadRT,
	input.PadBack, input.PadStart, input.PadUp, input.PadDown, input.PadLeft, input.PadRight,
}

// fumbler uses every device at once. Unlike the monkey, it does not finish one gesture before it starts another.
type fumbler struct {
	*player
	simtest.Gen
	reader  input.Reader
	mouse   input.Snapshot
	fingers [2]bool
	stick   geom.Vec
}

// spot is in pixels, and favours widgets.
func (f *fumbler) spot() geom.Vec {
	area, ids := f.frame.Bounds(), f.frame.Areas()
	if len(ids) > 0 && f.OneIn(2) {
		area, _ = f.frame.Find(ids[f.IntN(len(ids))])
	}
	return area.At(f.Float64(), f.Float64()).Mul(float64(f.screen.Pixels.X) / f.frame.Bounds().W)
}

func flip(button input.Button) input.Button {
	return input.Button{Pressed: !button.Held, Held: !button.Held, Released: button.Held}
}

func (f *fumbler) fumble() {
	in, raw := f.mouse, input.Raw{}
	switch choice := f.IntN(40); {
	case choice < 5:
		in.Pointer = f.spot()
	case choice < 11:
		in.Primary = flip(in.Primary)
	case choice < 12:
		in.Secondary = flip(in.Secondary)
	case choice < 22:
		id, phase := f.IntN(5)/4, input.Landed
		if f.fingers[id] {
			phase = []input.Phase{input.Moved, input.Moved, input.Lifted, input.Lifted, input.Lifted, input.Lost}[f.IntN(6)]
		}
		f.fingers[id], raw.Contacts = phase <= input.Moved, []input.Contact{{ID: id, Phase: phase, At: f.spot()}}
	case choice < 28:
		in.Pressed, in.Command, in.Shift = []input.Key{monkeyKeys[f.IntN(len(monkeyKeys))]}, f.OneIn(5), f.OneIn(6)
	case choice < 36:
		raw.Pads.Held = []input.Key{padButtons[f.IntN(len(padButtons))]}
	case choice < 37:
		f.stick = geom.V(float64(f.IntN(3)-1), float64(f.IntN(3)-1)).Mul(float64(f.IntN(2)))
	case choice < 38:
		in.Typed, in.Wheel = "2", float64(f.IntN(7)-3)
	case choice < 39:
		in.Away = true
	default:
		f.screen.Pixels = []image.Point{{360, 640}, {640, 360}, {1280, 720}, {200, 120}}[f.IntN(4)]
	}
	f.send(in, raw)
}

func (f *fumbler) send(in input.Snapshot, raw input.Raw) {
	f.stayOffline()
	if slices.ContainsFunc(f.frame.Areas(), func(id string) bool { return strings.Contains(id, "thousand") }) {
		f.Pop() // the large sites are too slow for a quick test
	}
	f.mouse = input.Snapshot{Pointer: in.Pointer, Primary: input.Button{Held: in.Primary.Held}, Secondary: input.Button{Held: in.Secondary.Held}}
	raw.Now, raw.Density, raw.Pads.LeftStick = time.Duration(f.frame.Now*float64(time.Second)), 1, f.stick
	f.frame.Begin(f.screen, f.reader.Read(in, raw), ui.Timing{Elapsed: f.frameTime})
	f.Frame(f.frame)
	f.frame.End()
}

// letGo lifts everything, as when the window loses the focus.
func (f *fumbler) letGo() {
	f.fingers, f.stick = [2]bool{}, geom.Vec{}
	f.send(input.Snapshot{}, input.Raw{})
	f.send(input.Snapshot{Away: true}, input.Raw{})
	f.send(input.Snapshot{}, input.Raw{})
}

func TestEveryDeviceAtOnceBreaksNothing(t *testing.T) {
	monkeySeeds(t, 6, func(t *testing.T, g simtest.Gen) {
		p := newPlayer(t, store.Memory{})
		p.frameTime = time.Second / 10
		f := &fumbler{player: p, Gen: g}
		for _, start := range []func(){
			func() { p.levels.playCampaign(g.IntN(len(assets.Campaign()))) },
			func() { p.sandboxes.newSandbox(sandboxStarts()[0].level) },
			func() { p.drafts.edit(must(sim.NewWorld(g.Level()))) },
			p.breakRoom.showMines,
			func() { p.breakRoom.tournaments.startSolo(cardroom.QuickGame("Quick")) },
		} {
			start()
			p.show(input.Snapshot{})
			for range 300 {
				f.fumble()
			}
			f.letGo()
			if screen, ok := p.Screen().(interface{ Board() *board.Board }); ok && !screen.Board().Cancel() && screen.Board().Busy() {
				t.Error("a loupe is still up with no finger down")
			}
		}
	})
}
