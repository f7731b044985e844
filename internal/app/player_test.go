package app

import (
	"cmp"
	"encoding/json"
	"flag"
	"image"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/internal/site/history"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

var recording = flag.String("record", "", "write the player's steps to this `file`, for e2e to repeat on the real game")

// step is what e2e reads: wait, move to a pixel, and do one thing.
type step struct {
	// Settle is how long the target took to ease into place.
	Settle     time.Duration
	At         image.Point
	Down, Up   bool
	Key, Write string
	Mark       string
}

// player plays the whole game with no window, by pointer and keys alone.
type player struct {
	t *testing.T
	*App
	frame  *ui.Frame
	screen ui.Screen
	// frameTime is how long each frame takes.
	frameTime time.Duration
	// hide is what a window does when its tab is hidden, reloaded or closed.
	hide func()

	// device is what the player is using. A finger points as the mouse does.
	device input.Device
	// hardware, unless nil, is a touch screen and a pad whose events are read as a window's are.
	hardware *hardware

	pointer     geom.Vec
	down, shift bool
	steps       []step
	copied      string
	downloads   map[string][]byte
}

var today = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func newPlayer(t *testing.T, saves store.Store) *player {
	return newPlayerOn(t, saves, paint.NewCanvas())
}

// newPlayerOn is for a test that has many players one after another, who can then share a canvas.
func newPlayerOn(t *testing.T, saves store.Store, canvas *paint.Canvas) *player {
	p := &player{
		t: t, frame: ui.NewFrameOn(canvas), frameTime: time.Second / 60, downloads: map[string][]byte{},
		screen: ui.Screen{Pixels: image.Pt(1280, 720), Density: 1},
	}
	p.App = New(Platform{
		Store: saves, Now: func() time.Time { return today }, Address: "https://example.org/busbar/",
		Download: func(name string, data []byte) { p.downloads[name] = data },
		Upload:   func() <-chan input.File { return nil },
	})
	p.hide = p.Attach(p.frame)
	return p
}

func record(t *testing.T, steps []step) {
	if *recording == "" {
		return
	}
	text, err := json.Marshal(steps)
	if err == nil {
		err = os.WriteFile(*recording, text, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func (p *player) show(in input.Snapshot) {
	scale := float64(p.screen.Pixels.X) / cmp.Or(p.frame.Bounds().W, 1)
	in.Pointer, in.Primary.Held, in.Shift, in.Repeated = p.pointer.Mul(scale), p.down, p.shift, in.Pressed
	if in.Device = p.device; p.hardware != nil {
		in = p.hardware.read(in, p)
	}
	p.frame.Begin(p.screen, in, ui.Timing{Elapsed: p.frameTime})
	p.Frame(p.frame)
	p.frame.End()
	if p.frame.Copied != "" {
		p.copied = p.frame.Copied
	}
}

func (p *player) wait(duration time.Duration) {
	for waited := time.Duration(0); waited < duration; waited += p.frameTime {
		p.show(input.Snapshot{})
	}
}

// onBoard returns the screen's view and history, in play or in the editor.
func (p *player) onBoard() (*board.Board, *history.History) {
	switch screen := p.Screen().(type) {
	case *playScreen:
		return screen.Board(), screen.log
	case *drafting:
		return screen.Board(), screen.log
	case interface{ Board() *board.Board }: // a shared site, whose history is the server's
		return screen.Board(), nil
	default:
		p.t.Fatalf("the screen is a %T, which has no board", screen)
		return nil, nil
	}
}

func (p *player) world() *sim.World {
	switch screen := p.Screen().(type) {
	case *playScreen:
		return screen.site.World()
	case *drafting:
		return screen.site.World()
	default:
		p.onBoard() // which fails unless it is a shared site
		return p.coop.visit.World()
	}
}

// aim is something to point at, which may still be on its way.
type aim struct {
	name string
	find func() (at geom.Vec, shown bool)
}

func (p *player) widget(id string) aim {
	return aim{id, func() (geom.Vec, bool) {
		area, shown := p.frame.Find(id)
		return area.Centre(), shown && area.H > 0
	}}
}

func (p *player) tile(x, y int32) aim { return p.between(sim.Tile{X: x, Y: y}, sim.Tile{X: x, Y: y}) }

// between is the middle of a cable.
func (p *player) between(a, b sim.Tile) aim {
	return aim{"the board", func() (geom.Vec, bool) {
		view, _ := p.onBoard()
		return view.Camera.At(a).Lerp(view.Camera.At(b), 0.5), true
	}}
}

// hover points at a target once it has come to rest, and returns how long that took.
func (p *player) hover(target aim) (settle time.Duration) {
	p.t.Helper()
	const patience, still = 3 * time.Second, 4
	var rest geom.Vec
	for waited, resting := time.Duration(0), 0; resting < still; waited += p.frameTime {
		if waited > patience {
			p.t.Fatalf("%q is not on the screen, which has %q", target.name, p.frame.Areas())
		}
		p.show(input.Snapshot{})
		at, shown := target.find()
		if resting++; !shown || at.Sub(rest).Len() > 0.05 {
			rest, resting, settle = at, 0, waited
		}
	}
	p.pointer = geom.V(math.Round(rest.X), math.Round(rest.Y))
	p.show(input.Snapshot{})
	if !p.down && p.frame.DropsClickAt(p.pointer) {
		p.wait(ui.DoubleClick)
		settle += ui.DoubleClick
	}
	return settle
}

func (p *player) note(s step) {
	s.At = image.Pt(int(p.pointer.X), int(p.pointer.Y))
	p.steps = append(p.steps, s)
}

func (p *player) drag(from, to aim) {
	p.t.Helper()
	p.note(step{Settle: p.hover(from), Down: true})
	p.down = true
	p.show(input.Snapshot{Primary: input.Button{Pressed: true}})
	p.note(step{Settle: p.hover(to), Up: true})
	p.down = false
	p.show(input.Snapshot{Primary: input.Button{Released: true}})
	p.show(input.Snapshot{})
}

func (p *player) click(target aim) {
	p.t.Helper()
	p.drag(target, target)
}

func (p *player) press(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.click(p.widget(id))
	}
}

// reach moves the focus to a widget by Tab, which scrolls it into view.
func (p *player) reach(id string) {
	p.t.Helper()
	for tabs := 0; p.frame.Focused() != id; tabs++ {
		if tabs > 2*len(p.frame.Areas()) {
			p.t.Fatalf("Tab does not lead to %q, among %q", id, p.frame.Areas())
		}
		p.key("Tab")
	}
}

// key presses keys such as "Enter" or "Ctrl+Z".
func (p *player) key(names ...string) {
	for _, name := range names {
		key, command := strings.CutPrefix(name, "Ctrl+")
		p.note(step{Key: name})
		p.show(input.Snapshot{Pressed: []input.Key{input.Key(key)}, Command: command})
		p.show(input.Snapshot{})
	}
}

func (p *player) write(text string) {
	p.note(step{Write: text})
	p.show(input.Snapshot{Typed: text})
}

// fill replaces the text of a field.
func (p *player) fill(id, text string) {
	p.t.Helper()
	p.press(id)
	p.write(text)
	p.key("Enter")
}

// sees reports whether a widget whose id starts so is on the screen.
func (p *player) sees(prefix string) (id string, ok bool) {
	p.show(input.Snapshot{})
	for _, id := range p.frame.Areas() {
		if strings.HasPrefix(id, prefix) {
			return id, true
		}
	}
	return "", false
}

func (p *player) hold(tool board.Tool) {
	p.t.Helper()
	if view, _ := p.onBoard(); view.Tool() == tool {
		return
	}
	id := "tool/" + tool.Key()
	p.show(input.Snapshot{})
	for _, tab := range p.frame.Areas() {
		if strings.HasPrefix(tab, "shelf/") && !p.shows(id) {
			p.press(tab)
		}
	}
	if !p.shows(id) && p.shows("tools") {
		p.press("tools")
		id = "all-tools/" + tool.Key()
	}
	p.press(id)
}

func (p *player) build(kind sim.Kind, x, y int32) {
	p.t.Helper()
	p.hold(board.Tool{Use: board.Build, Part: kind})
	p.click(p.tile(x, y))
}

func (p *player) connect(kind sim.CableKind, from, to sim.Tile) {
	p.t.Helper()
	p.hold(board.Tool{Use: board.Lay, Cable: kind})
	p.drag(p.tile(from.X, from.Y), p.tile(to.X, to.Y))
}

// finishShift runs at full speed, again and again if play slows or pauses, until the shift is over.
func (p *player) finishShift() {
	p.t.Helper()
	p.press("speed/16", "run")
	for p.world().Phase() == sim.Running {
		before := p.world().Tick()
		if p.show(input.Snapshot{Pressed: []input.Key{"Period"}}); p.world().Tick() == before {
			p.key("Space") // it has paused for an arrival
		}
		if p.world().Tick() == before {
			p.t.Fatalf("the shift stands still on tick %d", before)
		}
	}
}
