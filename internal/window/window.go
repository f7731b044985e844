// Package window runs the game in Ebitengine. It is the one place where
// input, time and the GPU meet the rest of the program.
package window

import (
	"errors"
	"fmt"
	"image"
	"math"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/internal/look"
	"busbar/internal/ui"
)

// App is what a window shows.
type App interface {
	// Frame handles one frame's input and paints it. It returns false to close the window.
	Frame(*ui.Frame) bool
	// Save is called between frames when the game may be about to end.
	Save()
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

	// A large site holds 200 MB, and the collector would otherwise let that double.
	debug.SetGCPercent(50)

	defer app.Save()
	whenHidden(app.Save)
	if err := ebiten.RunGame(&game{app: app, frame: ui.NewFrame(), poller: newPoller()}); err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
}

type game struct {
	app      App
	frame    *ui.Frame
	renderer renderer
	poller   poller
	screen   ui.Screen
	last     time.Time
	drawing  time.Duration
	updating time.Duration
}

// LayoutF gives the game the screen's own pixels, so that it is sharp at any density.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	pixels := image.Pt(max(int(math.Ceil(width*density)), 1), max(int(math.Ceil(height*density)), 1))
	g.screen = ui.Screen{Pixels: pixels, Density: density, Full: ebiten.IsFullscreen(), Calm: g.poller.system.calm.Load()}
	return float64(pixels.X), float64(pixels.Y)
}

// Layout is never called, because LayoutF is there.
func (g *game) Layout(width, height int) (int, int) { return width, height }

func (g *game) Update() error {
	now := time.Now()
	timing := ui.Timing{Update: g.updating, Draw: g.drawing}
	if !g.last.IsZero() {
		timing.Elapsed = now.Sub(g.last)
	}
	g.last = now

	g.frame.Begin(g.screen, g.poller.poll(g.frame, g.screen), timing)
	if !g.app.Frame(g.frame) || ebiten.IsWindowBeingClosed() {
		return ebiten.Termination
	}
	g.frame.End()
	ebiten.SetCursorShape(cursors[g.frame.Cursor])
	if g.frame.Screen.Full != g.screen.Full {
		ebiten.SetFullscreen(g.frame.Screen.Full)
	}
	g.updating = time.Since(now)
	return g.renderer.err
}

var cursors = [...]ebiten.CursorShapeType{
	ui.Arrow: ebiten.CursorShapeDefault, ui.Hand: ebiten.CursorShapePointer,
	ui.Crosshair: ebiten.CursorShapeCrosshair, ui.Grab: ebiten.CursorShapeMove, ui.TextCursor: ebiten.CursorShapeText,
}

func (g *game) Draw(screen *ebiten.Image) {
	start := time.Now()
	g.renderer.draw(screen, g.frame.Runs())
	g.drawing = time.Since(start)
}
