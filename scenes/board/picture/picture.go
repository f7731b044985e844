// Package picture exports a board as a PNG, with no window.
package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/raster"
	"busbar/internal/kit/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// The points to a tile are kept between these, by scaling the canvas. Any fewer, and the
// board would show its coarse overview, which takes many frames to paint.
const (
	leastTilePoints = 6.5
	mostTilePoints  = 40
)

// PNG draws the whole board, with the level's name under it. The height follows
// the board's shape, up to MaxSide. A width of 0 gives about 40 pixels to a
// tile, and at most 4096 to a side. The world is not changed.
func PNG(words *i18n.Words, world *sim.World, width int) ([]byte, error) {
	page, err := layOut(world.Terms().Size, width)
	if err == nil {
		err = checkEffort(world, page)
	}
	if err != nil {
		return nil, err
	}
	f := ui.NewFrame()
	f.Words = words
	picture, err := drawBoard(f, world, page)
	if err != nil {
		return nil, err
	}
	addCaption(f, picture, words.LevelName(world.Terms()), page)
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}

func drawBoard(f *ui.Frame, world *sim.World, page layout) (*image.RGBA, error) {
	tilePoints := geom.Clamp(page.tile, leastTilePoints, mostTilePoints)
	scale := page.tile / tilePoints
	area := geom.Span(page.board.Min().Mul(1/scale), page.board.Max().Mul(1/scale))
	view := board.New(sim.Player)
	show := func(shown *sim.World) {
		begin(f, page.size, scale)
		view.Show(f, shown, area)
	}

	// The camera opens on what is built, and glides when it is told to take in
	// the rest. It does that over a bare board, which costs little to draw.
	bare, err := sim.NewWorld(&sim.Level{Terms: sim.Terms{Size: world.Terms().Size, LAN: true}})
	if err != nil {
		return nil, err
	}
	show(bare)
	camera := &view.Camera
	camera.ZoomAt(area.Centre(), tilePoints/(camera.At(sim.Tile{X: 1}).X-camera.At(sim.Tile{}).X))
	const glideFrames = 3
	for range glideFrames {
		show(bare)
	}
	camera.Pan(area.Min().Add(geom.V(tilePoints/2, tilePoints/2)).Sub(camera.At(sim.Tile{})))

	show(world)
	return raster.Draw(f.Runs(), page.size), nil
}

// addCaption draws on a canvas of its own, since the board's may be at any scale.
func addCaption(f *ui.Frame, picture *image.RGBA, name string, page layout) {
	place := image.Rect(int(page.caption.X), int(page.caption.Y), int(page.caption.Max().X), int(page.caption.Max().Y))
	begin(f, place.Size(), page.trim)
	f.Label(name, f.Bounds(), ui.Heading)
	draw.Draw(picture, place, raster.Draw(f.Runs(), place.Size()), image.Point{}, draw.Src)
}

// begin starts a frame at an exact scale, where the kit would choose one to suit a window.
func begin(f *ui.Frame, pixels image.Point, scale float64) {
	f.Begin(ui.Screen{Pixels: pixels, Density: 1}, input.Snapshot{Pointer: geom.V(-1, -1)}, ui.Timing{Elapsed: time.Second / 2})
	f.Canvas.Begin(pixels, scale)
}
