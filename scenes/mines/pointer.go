package mines

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
)

const (
	// longPress is in seconds, and slop is how far a press may wander before it is a drag.
	longPress = 0.45
	slop      = input.TapSlop
	zoomNotch = 1.2
	// surestZoom is the smallest cell that a finger opens with one tap.
	surestZoom = 30
)

// press is the primary button, or a finger, on the board.
type press struct {
	from  geom.Vec
	since float64
	cell  int
	// live means that it will still make a move on its cell, and aimed that the cursor was there before it.
	down, live, aimed, panning bool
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
	if t.pointer = in.Pointer; in.Device == input.Keyboard || in.Device == input.Pad {
		moved = geom.Vec{} // the board has moved, or is new
	}
	cell, onCell := t.cellAt(in.Pointer)
	onCell = onCell && touch.Hovered
	if touch.Pressed {
		t.press = press{from: in.Pointer, since: f.Now, cell: cell, down: onCell, live: onCell, aimed: cell == t.Cursor()}
	} else if touch.Held || touch.Released {
		t.drag(f, moved)
	}
	// A finger that rolls as it lifts still means the cell that it landed on.
	if in.Device == input.Finger && t.press.live {
		cell, onCell = t.press.cell, true
	}
	// A pointer at rest leaves the cursor to the keys.
	if onCell && !t.press.panning && (moved != geom.Vec{} || touch.Pressed || in.Secondary.Pressed || in.Middle.Pressed) {
		t.Point(cell)
	}
	long := touch.Long || in.Device != input.Finger && touch.Held && f.Now-t.press.since > longPress
	switch p := &t.press; {
	case onCell && in.Secondary.Pressed:
		p.live = false
		t.Flag()
	case onCell && in.Middle.Pressed && t.Look(cell).Face == minefield.Numbered:
		t.Open()
	case p.live && (touch.Released || long):
		if p.live = false; onCell && cell == p.cell {
			t.tap(f, touch.Released)
		}
	}
	if !touch.Held {
		t.press = press{}
	}
	if touch.Pinched {
		t.camera.pinch(in.Pinch)
	}
	if touch.Hovered && in.Wheel != 0 {
		t.camera.zoomAt(in.Pointer, math.Pow(zoomNotch, geom.Clamp(in.Wheel, -5, 5)))
	}
}

// drag pans a board that scrolls. On any other, a finger that slides only moves the cursor.
func (t *Table) drag(f *ui.Frame, moved geom.Vec) {
	p := &t.press
	if wandered := f.Input.Pointer.Sub(p.from); !p.panning && t.camera.scrolls() && wandered.Len() > slop {
		p.panning, moved = true, wandered
	}
	if p.live = p.live && !p.panning && !f.Input.Dragging; p.panning {
		t.camera.pan(moved)
		f.Cursor = ui.Grab
	}
}

// fiddly reports whether the cells are too small for a finger, whose first tap on a closed one then only aims.
func (t *Table) fiddly(f *ui.Frame) bool {
	return f.Input.Device == input.Finger && t.camera.zoom < surestZoom
}

// tap makes a press's move. A long one does what a short one does not.
func (t *Table) tap(f *ui.Frame, short bool) {
	t.Point(t.press.cell)
	switch {
	case short == t.flagMode:
		t.Flag()
	case t.press.aimed || !short || !t.fiddly(f) || t.Look(t.Cursor()).Face != minefield.Closed:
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
		var touch ui.Touch
		if !f.Fingered { // a finger drags the board itself
			touch = f.Area(id, track)
		}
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
