package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
)

// caption is the small print of a part. It waits until every part is drawn, so that none is drawn over it.
type caption struct {
	text    string
	colour  look.Colour
	opacity float64
	// centre is that of its part, and usual its own place under that.
	centre, usual geom.Vec
	// asked is whether its part is pointed at or selected.
	asked bool
}

// drawCaptions gives each a place that hides no part and no other. One that has none is left out until its part is asked about.
func (p partPainter) drawCaptions() {
	f := &p.figures
	if len(f.captions) == 0 {
		return
	}
	f.captioned.reset(p.Visible())
	for i := range p.stage.parts {
		body := p.Square(p.Camera.At(p.stage.parts[i].At), p.partSide()*0.8) // the corner of a body may be touched
		f.captioned.add(body, body)
	}
	for i := range f.captions {
		c := &f.captions[i]
		if box, ok := p.roomForCaption(c); ok || c.asked {
			f.captioned.add(box, box)
			p.Faded(c.opacity, func() { p.drawSmallPrint(c.text, box.Centre(), c.colour) })
		}
	}
	f.captions = f.captions[:0]
}

// roomForCaption tries under a part, to its right, to its left and over it. Failing those, it returns the first.
func (p partPainter) roomForCaption(c *caption) (box geom.Rect, ok bool) {
	f, usual, side := &p.figures, p.smallPrintBox(c.text, c.usual), p.partSide()
	if !f.captioned.touches(usual) {
		return usual, true
	}
	across := (side+usual.W)/2 + 3
	for _, off := range [...]geom.Vec{{X: across}, {X: -across}, {Y: -side*0.7 - usual.H/2}} {
		box = geom.Around(c.centre.Add(off), usual.W, usual.H)
		if box.Within(p.Visible()) == box && !f.captioned.touches(box) && (len(f.all) == 0 || !f.pills.touches(box)) {
			return box, true
		}
	}
	return usual, false
}
