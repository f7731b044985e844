package mines

import (
	"math"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/minefield"
	"busbar/internal/ui"
)

const (
	// longPress is in seconds, and slop is how far a press may wander before it is a drag.
	longPress = 0.38
	slop      = 9
	zoomNotch = 1.2
)

// press is the primary button, or a finger, on the board.
type press struct {
	from  geom.Vec
	since float64
	cell  int
	// live means that it will still make a move on its cell.
	live, dragging bool
}

func (t *Table) cellAt(point geom.Vec) (cell int, ok bool) {
	cell, ok = t.layout.CellAt(t.camera.toLayout(point))
	return cell, ok && t.camera.window.Holds(point)
}

func (t *Table) point(f *ui.Frame, touch ui.Touch) {
	if !f.Active() {
		t.press = press{}
		return
	}
	in, moved := &f.Input, f.Input.Pointer.Sub(t.pointer)
	t.pointer = in.Pointer
	cell, onCell := t.cellAt(in.Pointer)
	onCell = onCell && touch.Hovered
	// A pointer at rest leaves the cursor to the keys.
	if onCell && !t.press.dragging && (moved != geom.Vec{} || touch.Pressed || in.Secondary.Pressed || in.Middle.Pressed) {
		t.Point(cell)
	}
	switch {
	case touch.Pressed:
		t.press = press{from: in.Pointer, since: f.Now, cell: cell, live: onCell}
	case onCell && in.Secondary.Pressed:
		t.press.live = false
		t.Flag()
	case onCell && in.Middle.Pressed && t.Look(cell).Face == minefield.Numbered:
		t.Open()
	case touch.Held || touch.Released:
		t.drag(f, moved)
	}
	if p := &t.press; p.live && (touch.Released || f.Now-p.since > longPress) {
		if p.live = false; onCell && cell == p.cell {
			t.tap(touch.Released)
		}
	}
	if !touch.Held {
		t.press = press{}
	}
	if touch.Pinched {
		t.camera.pan(in.Pinch.Pan)
		t.camera.zoomAt(in.Pinch.Centre, in.Pinch.Zoom)
	}
	if touch.Hovered && in.Wheel != 0 {
		t.camera.zoomAt(in.Pointer, math.Pow(zoomNotch, geom.Clamp(in.Wheel, -5, 5)))
	}
}

func (t *Table) drag(f *ui.Frame, moved geom.Vec) {
	p := &t.press
	if wandered := f.Input.Pointer.Sub(p.from); !p.dragging && t.camera.scrolls() && wandered.Len() > slop {
		p.dragging, p.live, moved = true, false, wandered
	}
	if p.dragging {
		t.camera.pan(moved)
		f.Cursor = ui.Grab
	}
}

// tap makes a press's move. A long one does what a short one does not.
func (t *Table) tap(short bool) {
	t.Point(t.press.cell)
	if short == t.flagMode {
		t.Flag()
	} else {
		t.Open()
	}
}

// scrollBars shows where the window is on a board that overflows it. They can be dragged.
func (t *Table) scrollBars(f *ui.Frame) {
	const thickness, reach, shortest = 4, 14, 28
	c := &t.camera
	for i, along := range []geom.Vec{{X: 1}, {Y: 1}} {
		window, size := along.Dot(geom.V(c.window.W, c.window.H)), (along.Dot(c.size)+2*rim)*c.scale()
		if size <= window+1 {
			continue
		}
		id, strip := "mines/across", c.window
		track := strip.CutBottom(reach)
		if strip = c.window; i == 1 {
			id, track = "mines/down", strip.CutRight(reach)
		}
		length := max(window*window/size, shortest)
		scrolled := (along.Dot(c.centre)+rim)*c.scale() - window/2
		touch := f.Area(id, track)
		if touch.Held {
			share := (along.Dot(f.Input.Pointer.Sub(track.Min())) - length/2) / (window - length)
			c.pan(along.Mul(scrolled - share*(size-window)))
		}
		from := track.Max().Sub(along.Mul(window)).Sub(geom.V(along.Y, along.X).Mul(thickness))
		from = from.Add(along.Mul((window-length)*geom.Clamp(scrolled/(size-window), 0, 1) + thickness))
		to := from.Add(along.Mul(length - 2*thickness))
		f.Line(from, to, thickness+3, look.Night)
		f.Line(from, to, thickness, look.Muted.Mix(look.Ink, f.Lit(id, touch.Hovered || touch.Held)))
	}
}

// zoomButtons draws zoom out, fit and zoom in.
func (t *Table) zoomButtons(f *ui.Frame, place func(index int) geom.Rect) {
	c := &t.camera
	for i, b := range []struct {
		ui.Button
		factor float64
	}{
		{ui.Button{Icon: look.Minus, Key: input.ZoomOut, Tip: "mines.zoom-out"}, 1 / zoomNotch / zoomNotch},
		{ui.Button{Icon: look.Plus, Key: input.ZoomIn, Tip: "mines.zoom-in"}, zoomNotch * zoomNotch},
		{ui.Button{Icon: look.Fit, Key: input.FitBoard, Tip: "mines.fit"}, 0},
	} {
		id := b.Tip
		b.Tip, b.Disabled = f.Say(id), c.limited(c.goal.zoom*b.factor) == c.goal.zoom
		if f.Button(id, place(i), b.Button) {
			c.zoomAt(t.At(t.Cursor()), b.factor)
			c.reveal(t.layout.Place(t.Cursor()))
		}
	}
}
