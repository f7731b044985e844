package app

import (
	"encoding/json"
	"flag"
	"image"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/geom"
	"busbar/internal/history"
	"busbar/internal/input"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/scenes/play"
	"busbar/sim"
)

var recording = flag.String("record", "", "write the rehearsal's pointer steps to this `file`, for e2e to repeat")

// TestRehearsal wins the first level from the title screen, with the pointer
// alone and no window. The end-to-end tests repeat its steps on the real game,
// so they hold no positions of their own.
func TestRehearsal(t *testing.T) {
	level, saves := assets.Campaign()[0], store.Memory{}
	solution, err := history.ParseScript(level.Key, []byte(strings.Join(open(level).Terms().Solution, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	r := &rehearsal{t: t, game: New(Platform{Store: saves, Now: time.Now, CanQuit: true}), frame: ui.NewFrame()}
	r.click(r.widget("menu.play"))
	r.click(r.widget("level/" + level.Key))
	for _, entry := range solution.Entries {
		for _, move := range entry.Batch {
			r.makeMove(move)
		}
	}
	r.click(r.widget("speed/16"))
	r.click(r.widget("run"))
	world := r.scene().History.World()
	for range world.Terms().Ticks {
		if r.show(input.Button{}); world.Phase().Over() {
			break
		}
	}
	if profile.Open(saves).Stars(level.Key) == 0 {
		t.Fatalf("no win is stored on tick %d, after these moves:\n%s", world.Tick(), history.FormatScript(r.scene().History.Log()))
	}

	if *recording != "" {
		text, err := json.Marshal(r.steps)
		if err == nil {
			err = os.WriteFile(*recording, text, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// pointerStep is what e2e reads: wait, move to a pixel, and press or let go.
type pointerStep struct {
	// Settle is how long the target took to ease into place.
	Settle time.Duration
	At     image.Point
	Down   bool
}

// rehearsal is a player who notes each step.
type rehearsal struct {
	t       *testing.T
	game    *App
	frame   *ui.Frame
	pointer geom.Vec
	down    bool
	steps   []pointerStep
}

const rehearsalFrame = time.Second / 60

func (r *rehearsal) show(button input.Button) {
	screen := ui.Screen{Pixels: image.Pt(1280, 720), Density: 1}
	r.frame.Begin(screen, input.Snapshot{Pointer: r.pointer, Primary: button}, ui.Timing{Elapsed: rehearsalFrame})
	r.game.Frame(r.frame)
	r.frame.End()
}

func (r *rehearsal) scene() *play.Scene {
	screen, ok := r.game.Screen().(*sitting)
	if !ok {
		r.t.Fatalf("the screen is a %T, not a level", r.game.Screen())
	}
	return screen.Scene
}

// aim is something to point at, which may still be on its way.
type aim struct {
	name string
	find func() (at geom.Vec, shown bool)
}

func (r *rehearsal) widget(id string) aim {
	return aim{id, func() (geom.Vec, bool) {
		area, shown := r.frame.Find(id)
		return area.Centre(), shown
	}}
}

func (r *rehearsal) tile(tile sim.Tile) aim {
	return aim{"the board", func() (geom.Vec, bool) { return r.scene().Board().Camera.At(tile), true }}
}

// await returns where a target comes to rest, and how long it took to.
func (r *rehearsal) await(target aim) (rest geom.Vec, settle time.Duration) {
	const patience, near = 2 * time.Second, 2
	var shown bool
	for waited := time.Duration(0); waited < patience; waited += rehearsalFrame {
		r.show(input.Button{Held: r.down})
		var at geom.Vec
		if at, shown = target.find(); !shown || at.Sub(rest).Len() > near {
			rest, settle = at, waited
		}
	}
	if !shown {
		r.t.Fatalf("after %d steps, %q is not on the screen", len(r.steps), target.name)
	}
	return rest, settle
}

func (r *rehearsal) step(target aim, down bool) {
	at, settle := r.await(target)
	r.pointer = geom.V(math.Round(at.X), math.Round(at.Y))
	r.show(input.Button{Held: r.down})
	r.down = down
	r.show(input.Button{Pressed: down, Held: down, Released: !down})
	r.steps = append(r.steps, pointerStep{settle, image.Pt(int(r.pointer.X), int(r.pointer.Y)), down})
}

func (r *rehearsal) drag(from, to aim) {
	r.step(from, true)
	r.step(to, false)
}

func (r *rehearsal) click(target aim) { r.drag(target, target) }

func (r *rehearsal) hold(tool board.Tool) {
	if r.scene().Board().Tool() != tool {
		r.click(r.widget("tool/" + tool.Key()))
	}
}

func (r *rehearsal) makeMove(move sim.Move) {
	switch move := move.(type) {
	case sim.Place:
		r.hold(board.Tool{Use: board.Build, Part: move.Kind})
		r.click(r.tile(move.At))
	case sim.Connect:
		r.hold(board.Tool{Use: board.Lay, Cable: move.Kind})
		r.drag(r.tile(move.From), r.tile(move.To))
	default:
		r.t.Fatalf("the rehearsal has no gesture for %T", move)
	}
}
