package mines

import (
	"image"
	"math"
	"strconv"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

var (
	closedColour = look.Edge.Mix(look.Wall, 0.7)
	nearColour   = closedColour.Mix(look.Teal, 0.3)
	hintColour   = minefield.Hinting.Colour()
)

// drawBoard draws what is in the window and no more. A hidden board is all closed cells.
// The cursor is dim while a button has the focus.
func (t *Table) drawBoard(f *ui.Frame, hidden, focused bool) {
	shake := t.effects.shake(f.Now)
	screen := func(place image.Rectangle) geom.Rect { return t.camera.rectOf(place).Move(shake) }
	drawFrames(f, t.layout, t.camera.view(), t.camera.scale(), screen)
	gap := max(t.camera.zoom*0.045, 0.5)
	for cell, place := range t.layout.Cells(t.camera.view()) {
		if r := screen(place).Inset(gap, gap); hidden {
			drawTile(f, r, closedColour)
		} else {
			t.drawCell(f, cell, r)
		}
	}
	if hidden {
		return
	}
	if cell, ok := t.Advised(); ok {
		r := screen(t.layout.Place(cell))
		beat := math.Mod(f.Drift*0.9, 1)
		f.Fill(r.Inset(gap, gap), r.W/6, hintColour.Fade(0.25))
		f.Icon(t.AdviceIcon(), r.Centre(), r.W*0.62, hintColour)
		f.Ring(r.Centre(), r.W*(0.6+0.9*geom.EaseOut(beat)), 2, hintColour.Fade(1-beat))
	}
	// The cursor glides on the board, and not on the screen, so that it keeps up with a pan.
	place := t.layout.Place(t.Cursor())
	glide := geom.V(lag(f, "mines/cursor-x", place.Min.X), lag(f, "mines/cursor-y", place.Min.Y))
	r := screen(place).Move(glide.Mul(t.camera.scale())).Inset(-1, -1)
	f.Outline(r, r.W/5, max(r.W*0.06, 2), look.Faint.Mix(look.White, f.Lit("mines/cursor", focused)))
	if held := (f.Now - t.press.since) / longPress; t.press.live && held > 0.3 {
		f.Arc(r.Centre(), max(r.W*0.9, 30), 3, (held-0.3)/0.7, t.FlagColour())
	}
}

// lag is how far the cursor lags behind its place, which is never more than a little.
func lag(f *ui.Frame, id string, place int) float64 {
	return geom.Clamp((f.Ease(id, float64(place))-float64(place))*0.6, -cellUnits, cellUnits)
}

// drawFrames puts a plate under each flat grid, and an outline around each block of them.
func drawFrames(f *ui.Frame, layout minefield.Layout, view image.Rectangle, scale float64, screen func(image.Rectangle) geom.Rect) {
	margins := [minefield.Depths]float64{1: 1.5, 2: 4, 3: 7}
	for depth := max(len(layout.Across.Scales)-1, 1); depth >= 1; depth-- {
		margin := margins[depth] * scale
		for _, place := range layout.Grids(depth, view.Inset(-rim)) {
			// A plate much larger than the screen would lose its precision on the GPU.
			r := screen(place).Inset(-margin, -margin).Intersect(f.Visible().Inset(-40, -40))
			if depth == 1 {
				f.Plate(r, 2*margin, look.Floor, look.Edge)
			} else {
				f.Outline(r, margin+1.5*scale, 1, minefield.AxisColour(2*depth).Fade(0.3))
			}
		}
	}
}

func drawTile(f *ui.Frame, r geom.Rect, colour look.Colour) { f.Fill(r, r.W/6, colour) }

func (t *Table) drawCell(f *ui.Frame, cell int, r geom.Rect) {
	l := t.Look(cell)
	age := t.effects.age(f.Now, cell)
	if l.Face == minefield.Mine || l.Face == minefield.WrongFlag {
		age = t.effects.sinceShock(f.Now, r.Centre().Sub(t.At(t.effects.origin)).Len())
	}
	closed, open := closedColour, look.Panel
	if l.Near && t.State() != mines.Won {
		closed, open = nearColour, look.Panel.Mix(look.Teal, 0.2)
	}
	if glow := t.effects.cheer(f.Now, t, r); glow > 0 {
		closed, open = closed.Mix(look.Teal, 0.6*glow), open.Mix(look.Teal, 0.6*glow)
	}

	switch l.Face {
	case minefield.Closed:
		drawTile(f, r, closed)
	case minefield.Blank, minefield.Numbered:
		drawOpened(f, r, l, open, closed, age)
	case minefield.Flagged:
		drawTile(f, r, closed)
		drawFlag(f, r, t.FlagColour(), age)
	case minefield.WrongFlag:
		drawTile(f, r, closed)
		f.Icon(look.Flag, r.Centre(), r.W*0.7, t.FlagColour().Mix(look.Muted, geom.EaseOut(age*4)))
		f.Icon(look.Cross, r.Centre(), r.W, look.Red.Fade(geom.EaseOut(age*4)))
	case minefield.Mine:
		shown := geom.EaseOut(age * 4)
		drawTile(f, r, closed.Mix(look.Panel.Mix(look.Red, 0.2), shown))
		f.Icon(look.Mine, r.Centre(), r.W*0.72*geom.Settle(age*4), look.Red.Fade(shown))
	case minefield.Exploded:
		drawTile(f, r, look.White.Mix(look.Red, geom.EaseOut(age*2)))
		f.Icon(look.Mine, r.Centre(), r.W*0.8, look.Night)
	}
	if l.Proof {
		f.Outline(r, r.W/6, max(r.W*0.06, 1.5), hintColour.Fade(f.Appear("mines/proof")))
	}
}

// drawOpened lets a cell's lid shrink away, once the flood has reached it.
func drawOpened(f *ui.Frame, r geom.Rect, l minefield.Look, open, lid look.Colour, age float64) {
	const seconds = 0.26
	gone := geom.EaseOut(age / seconds)
	drawTile(f, r, open)
	if l.Face == minefield.Numbered {
		drawCount(f, r, l.Count, l.Colour().Fade(gone))
	}
	if l.Overflagged {
		f.Outline(r, r.W/6, 1, l.Colour())
	}
	if gone < 1 {
		drawTile(f, r.Inset(r.W/2*gone, r.H/2*gone), lid.Mix(look.Teal, min(gone*2.5, 0.8)).Fade(1-gone*gone))
	}
}

// drawFlag drops a flag into its cell, with a puff where it lands.
func drawFlag(f *ui.Frame, r geom.Rect, colour look.Colour, age float64) {
	const seconds = 0.24
	drop := geom.V(0, -r.H*0.55*(1-geom.Settle(age/seconds)))
	f.Icon(look.Flag, r.Centre().Add(drop), r.W*0.7, colour.Fade(geom.EaseOut(2*age/seconds)))
	if puff := age/seconds - 0.4; puff > 0 && puff < 1 {
		f.Ring(r.Centre(), r.W*(0.3+0.4*puff), 1.5, colour.Fade(0.7*(1-puff)))
	}
}

// drawCount writes a number as large as its digits leave room for.
func drawCount(f *ui.Frame, cell geom.Rect, count int, colour look.Colour) {
	const digitWidth = 0.56 // of the type size
	text := strconv.Itoa(count)
	size := cell.W * min(0.6, 0.88/digitWidth/float64(len(text)))
	// Whole sizes only, as each one takes room in the atlas.
	f.Text(text, cell.Centre(), ui.Figure.Sized(math.Floor(size)).In(colour).Centred())
}
