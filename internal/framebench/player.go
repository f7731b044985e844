package main

import (
	"context"
	"fmt"
	"iter"
	"runtime/metrics"
	"runtime/pprof"
	"time"

	"busbar/internal/framebench/report"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// frameTime moves the game on by one tick at 1×. It is rounded up, so that no frame has none.
const frameTime = time.Second/sim.TicksPerSecond + 1

// patience is the frames after which a script stops waiting, and fails.
const patience = 60 * sim.TicksPerSecond

// script is what a player does. It runs between frames, and its own time is taken off theirs.
type script func(*player)

// player is an app that plays a script on a game, and closes.
type player struct {
	game interface{ Frame(*ui.Frame) bool }
	// ui stands in for the window's frame. It gets the script's input, and however slowly the GPU draws, a 60th of a second.
	ui    *ui.Frame
	input input.Snapshot
	// pointer and down outlast a frame's input. At the window's first size, a point is a pixel.
	pointer geom.Vec
	down    bool

	// The script yields nil to have a frame run, or else an error, and is then never resumed.
	script script
	resume func() (error, bool)
	yield  func(error) bool
	err    error

	steps []report.Step
	// measuring is whether the last of them is under way.
	measuring bool
	// timing is of the last frame. scripted is how much of this one's Update the script has taken.
	timing   ui.Timing
	scripted time.Duration
}

func newPlayer(play script) *player {
	return &player{script: play, ui: ui.NewFrame(), pointer: geom.V(640, 360)}
}

// Frame implements window.App.
func (p *player) Frame(window *ui.Frame) (open bool) {
	began := time.Now()
	if p.resume == nil { // not before, as a coroutine must keep to the kind of thread that made it
		p.resume, _ = iter.Pull(func(yield func(error) bool) {
			p.yield = yield
			p.script(p)
		})
	}
	p.timing = window.Timing
	p.timing.Update -= p.scripted
	if p.err, open = p.resume(); p.err != nil || !open {
		return false
	}
	if p.measuring {
		pprof.SetGoroutineLabels(pprof.WithLabels(context.Background(), pprof.Labels("step", p.current().Name)))
	}
	p.scripted = time.Since(began)

	window.Awake, p.ui.Canvas = true, window.Canvas
	p.ui.Begin(window.Screen, p.input, ui.Timing{Elapsed: frameTime})
	defer p.ui.End()
	return p.game.Frame(p.ui)
}

// show has the game run one frame.
func (p *player) show(in input.Snapshot) {
	in.Pointer, in.Primary.Held, in.Repeated = p.pointer, p.down, in.Pressed
	p.input = in
	p.yield(nil)
	if p.measuring {
		p.current().Frames = append(p.current().Frames, report.Frame{Update: p.timing.Update, Draw: p.timing.Draw})
	}
}

func (p *player) wait(frames int) {
	for range frames {
		p.show(input.Snapshot{})
	}
}

func (p *player) await(what string, done func() bool) {
	for waited := 0; !done(); waited++ {
		p.require(waited < patience, "gave up waiting for %s", what)
		p.wait(1)
	}
}

// require keeps a script that has gone astray from passing for a fast one.
func (p *player) require(ok bool, format string, args ...any) {
	if !ok {
		p.yield(fmt.Errorf("%s: %w", p.current().Name, fmt.Errorf(format, args...)))
	}
}

// step measures the frames of a part of the script.
func (p *player) step(name string, do func()) {
	before := allocated()
	p.steps, p.measuring = append(p.steps, report.Step{Name: name}), true
	do()
	p.current().Allocated, p.measuring = allocated()-before, false
}

func (p *player) current() *report.Step { return &p.steps[len(p.steps)-1] }

// settle follows the frame that asked for something. It waits until that shows, then for every figure, and then for any save.
func (p *player) settle(shows func() bool) {
	step := p.current()
	asked := len(step.Frames) - 1
	p.await("it to show", shows)
	step.Shown = max(step.Shown, report.Span(step.Frames[asked:]))
	p.wait(1) // a figure may not be asked for until the frame after a move
	p.await("the figures", p.settled)
	step.Settled = max(step.Settled, report.Span(step.Frames[asked:]))
	p.await("slow work to end", p.idle)
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
