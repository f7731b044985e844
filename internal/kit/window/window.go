// Package window runs the game in Ebitengine. It is the one place where
// input, time and the GPU meet the rest of the program.
package window

import (
	"errors"
	"fmt"
	"image"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// App is what a window shows.
type App interface {
	// Frame handles one frame's input and paints it. It returns false to close the window.
	Frame(*ui.Frame) bool
	// Attach comes before the first frame. What it returns is called between frames when the game may be about to end.
	Attach(*ui.Frame) (save func())
}

// ErrNoDisplay means that no window could be opened.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Run opens the window, and returns when it is closed.
func Run(app App) error {
	if ebiten.Monitor() == nil {
		return ErrNoDisplay
	}
	ebiten.SetWindowTitle("Busbar")
	ebiten.SetWindowIcon([]image.Image{look.AppIcon(32), look.AppIcon(128)})
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(800, 450, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	// One Update for each frame. The rules keep their own time.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)

	tuneCollector()

	frame := ui.NewFrame()
	save := app.Attach(frame)
	defer Apart(save)
	g := &game{pacer: pacer{app: app, frame: frame}, poller: newPoller(), surface: openSurface(save)}
	frame.Work.Spare = g.spare
	if err := ebiten.RunGameWithOptions(g, g.surface.options()); err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
}

// Apart is for a call from the main goroutine that may go on with the work of frames. That goroutine
// is tied to its thread, and Go lets no such goroutine resume a coroutine that another has made.
func Apart(do func()) {
	var done sync.WaitGroup
	done.Go(do)
	done.Wait()
}

type game struct {
	pacer
	renderer renderer
	poller   poller
	surface  *surface
	laidOut  ui.Screen
}

// LayoutF gives the game the screen's own pixels, so that it is sharp at any density.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	pixels, density := g.surface.measure(width, height)
	pixels = image.Pt(max(pixels.X, 1), max(pixels.Y, 1))
	g.laidOut = ui.Screen{Pixels: pixels, Density: density, Full: ebiten.IsFullscreen(), Calm: g.poller.system.calm.Load()}
	return float64(pixels.X), float64(pixels.Y)
}

// Layout is never called, because LayoutF is there.
func (g *game) Layout(width, height int) (int, int) { return width, height }

func (g *game) Update() error {
	now, disturbed := time.Now(), g.surface.disturbed()
	if !g.advance(now, g.laidOut, g.poller.poll(g.frame, g.laidOut), disturbed) || g.surface.closing() {
		return ebiten.Termination
	}
	ebiten.SetCursorShape(cursors[g.frame.Cursor])
	if g.frame.Screen.Full != g.laidOut.Full {
		ebiten.SetFullscreen(g.frame.Screen.Full)
	}
	g.costs.Update = time.Since(now)
	return g.renderer.err
}

var cursors = [...]ebiten.CursorShapeType{
	ui.Arrow: ebiten.CursorShapeDefault, ui.Hand: ebiten.CursorShapePointer,
	ui.Crosshair: ebiten.CursorShapeCrosshair, ui.Grab: ebiten.CursorShapeMove, ui.TextCursor: ebiten.CursorShapeText,
}

// Draw leaves the screen alone if it can, and Ebitengine then presents nothing.
func (g *game) Draw(screen *ebiten.Image) {
	if start := time.Now(); g.stale {
		g.renderer.draw(screen, g.frame.Runs())
		g.stale, g.costs.Draw = false, time.Since(start)
	}
	g.surface.rest(g.pause(len(ebiten.AppendGamepadIDs(nil)) > 0))
}
