package main

import (
	"context"
	"fmt"
	"math"
	"runtime/pprof"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/scenes"
	"busbar/scenes/board/render"
	"busbar/scenes/play"
	"busbar/sim"
)

// trial is one way to look at a running shift. The zero speed is an empty scene.
type trial struct {
	name  string
	speed int64
	// zoom is in points to a tile. Zero keeps the whole site in view.
	zoom float64
}

var (
	levelTrials = []trial{{name: "empty scene"}, {"1×", 1, 0}, {"16×", 16, 0}}
	crowdTrials = []trial{{name: "empty scene"}, {"2,000 live objects", 1, 0}}
	siteTrials  = []trial{
		{name: "empty scene"},
		{"zoomed in, 40 points a tile", 1, 40},
		{"16 points a tile", 1, 16},
		{"7 points a tile", 1, 7},
		{"zoomed out", 1, 0},
	}
)

// frameTime moves the game on by one tick at 1×. It is rounded up, so that no frame has none.
const frameTime = time.Second/sim.TicksPerSecond + 1

// warmUp is the frames before a trial is measured, in which the zoom settles and glyphs are drawn.
const warmUp = 30

type result struct {
	name    string
	timings []ui.Timing
}

// bench is an app that goes through the trials and closes.
type bench struct {
	scenes.Stack
	game *history.History
	// crowd is nil for a player alone.
	crowd   *crowd
	trials  []trial
	frames  int
	results []result
	err     error

	frame     int // within the trial
	camera    *render.Camera
	firstTick int64
}

func (b *bench) Frame(f *ui.Frame) bool {
	if b.frame > warmUp {
		// A frame is told the timing of the one before it.
		last := &b.results[len(b.results)-1]
		last.timings = append(last.timings, f.Timing)
	}
	if b.frame == warmUp+b.frames {
		if b.err = b.verify(); b.err != nil || len(b.trials) == 1 {
			return false
		}
		b.trials, b.frame = b.trials[1:], 0
	}
	if b.frame == 0 {
		b.begin(f)
	}
	if b.frame == warmUp {
		b.firstTick = b.game.World().Tick()
	}
	// However slowly the GPU draws, a frame does the work of one at 60 fps.
	f.Now += (frameTime - f.Elapsed).Seconds()
	f.Drift += frameTime.Seconds() - f.Drifted
	f.Elapsed, f.Drifted, f.Awake = frameTime, frameTime.Seconds(), true
	if b.trials[0].speed > 0 {
		b.steer(f)
	}
	b.frame++
	return b.Stack.Frame(f)
}

func (b *bench) begin(f *ui.Frame) {
	t := b.trials[0]
	pprof.SetGoroutineLabels(pprof.WithLabels(context.Background(), pprof.Labels("trial", t.name)))
	b.results = append(b.results, result{name: t.name})
	switch {
	case t.speed == 0:
		b.Show(scenes.Func(func(*ui.Frame) {}))
	case b.camera == nil: // one screen serves every trial, as a second would count in the peak memory
		setup := play.Setup{Shift: shift.New(b.game, shift.Afresh), Settings: &profile.Settings{}}
		if b.crowd != nil {
			setup.Company = b.crowd
		}
		scene := play.New(setup)
		b.camera = &scene.Board().Camera
		b.Show(scene)
		f.Input.Pressed = []input.Key{"Space"}
	case t.zoom == 0:
		b.camera.Fit()
	}
}

// steer sets the zoom and the speed, and then pans in a circle as fast as the keys do.
func (b *bench) steer(f *ui.Frame) {
	const panSpeed = 700
	t, radius := b.trials[0], 100.0
	if t.zoom > 0 {
		radius = 400 // there is more of the site to bring into view
	}
	switch {
	case b.frame == 1 && t.zoom > 0:
		b.camera.ZoomAt(b.camera.At(b.camera.Centre()), t.zoom/b.zoom())
	case b.frame > 0 && b.frame <= 2 && t.speed == 16:
		f.Input.Pressed = []input.Key{"Period"}
	case b.frame >= warmUp:
		stride := panSpeed * frameTime.Seconds()
		b.camera.Pan(geom.Polar(float64(b.frame)*stride/radius, stride))
	}
}

func (b *bench) zoom() float64 { return b.camera.At(sim.Tile{X: 1}).X - b.camera.At(sim.Tile{}).X }

// verify keeps the wrong view, or a shift that is paused or over, from passing for a fast one.
func (b *bench) verify() error {
	t := b.trials[0]
	if t.zoom > 0 && math.Abs(b.zoom()/t.zoom-1) > 0.02 {
		return fmt.Errorf("%s: the zoom is %.1f", t.name, b.zoom())
	}
	if ran, want := b.game.World().Tick()-b.firstTick, t.speed*int64(b.frames); ran != want {
		return fmt.Errorf("%s: the shift ran for %d ticks, not %d", t.name, ran, want)
	}
	if b.crowd != nil && t.speed > 0 {
		return b.crowd.verify()
	}
	return nil
}

// Attach implements window.App. A bench has nothing to save.
func (*bench) Attach(*ui.Frame) func() { return func() {} }
