package ui

import (
	"math"
	"strings"

	"busbar/internal/geom"
	"busbar/internal/look"
	"busbar/internal/paint"
)

// Column lays things out from the top down.
type Column struct {
	*Frame
	rest geom.Rect
	// wanted is how far down the screen the column should be scrolled to show, if not zero.
	wanted float64
}

// Column starts a column at the top of an area. It may run past the bottom.
func (f *Frame) Column(area geom.Rect) *Column { return &Column{Frame: f, rest: area} }

// Take returns the next strip of the column.
func (c *Column) Take(height float64) geom.Rect { return c.rest.CutTop(height) }

// ScrollToEnd brings into view what is about to be added to a column that scrolls.
func (c *Column) ScrollToEnd() { c.wanted = math.MaxFloat32 }

// ScrollTo brings a strip of a column that scrolls into view.
func (c *Column) ScrollTo(strip geom.Rect) { c.wanted = strip.Max().Y + Gap }

// Space leaves a gap.
func (c *Column) Space(height float64) { c.Take(height) }

// Caption starts a section with a label in capitals.
func (c *Column) Caption(text string) { c.Label(strings.ToUpper(text), c.Take(22), Caption) }

// Paragraph writes text on as many lines as it needs.
func (c *Column) Paragraph(text string, style paint.Style) {
	for _, line := range c.Wrap(text, c.rest.W, style) {
		c.Text(line, c.Take(style.LineHeight()).At(style.Align, 0.5), style)
	}
}

// Bullet writes a paragraph beside an icon, and returns the area of both.
func (c *Column) Bullet(icon *look.Icon, tint look.Colour, text string, style paint.Style) geom.Rect {
	const indent = 24
	whole := c.rest
	c.Icon(icon, geom.V(whole.X+8, whole.Y+style.LineHeight()/2), 16, tint)
	c.rest.CutLeft(indent)
	c.Paragraph(text, style)
	c.rest.CutLeft(-indent)
	whole.H = c.rest.Y - whole.Y
	c.Space(5)
	return whole
}

// Link is a Bullet that can be clicked.
func (c *Column) Link(id string, icon *look.Icon, tint look.Colour, text string) bool {
	const arrow = 14
	glow := c.Lit(id, c.hovered == id)
	c.rest.W -= arrow
	area := c.Bullet(icon, tint, text, Body.In(look.Ink.Mix(look.Teal, glow)))
	c.rest.W += arrow
	area.W += arrow
	c.Icon(look.Onward, geom.V(area.Max().X-4, area.Centre().Y), arrow, look.Faint.Mix(look.Teal, glow))
	touch := c.Area(id, area.Inset(0, -2))
	if touch.Hovered {
		c.Cursor = Hand
	}
	return c.click(touch.Clicked())
}

// Row writes a label and its figure.
func (c *Column) Row(label, figure string) {
	r := c.Take(22)
	r.W -= c.Text(figure, r.At(1, 0.5), Strong.Sized(13).Right()) + Gap
	c.Label(label, r, Body)
}

// Gauge is a Row with a meter under it.
func (c *Column) Gauge(label, figure string, share float64, colour look.Colour) {
	c.Row(label, figure)
	c.Meter(c.Take(5), share, colour)
	c.Space(6)
}

// Headline writes one large figure, and what it is out of.
func (c *Column) Headline(figure, of string, colour look.Colour) {
	r := c.Take(42)
	r.CutLeft(c.Text(figure, r.At(0, 0.5), Display.In(colour)) + Gap)
	c.Label(of, r.Move(geom.V(0, 6)), Note)
}

// Press adds a button of the column's width.
func (c *Column) Press(id string, b Button) bool {
	pressed := c.Button(id, c.Take(ButtonHeight), b)
	c.Space(Gap)
	return pressed
}

// Scroll lays out a column in an area, and lets the wheel and a bar scroll it if it is too tall.
func (f *Frame) Scroll(id string, area geom.Rect, fill func(*Column)) {
	const notch, gutter = 48, 10
	target, height := f.remember(id, "scroll", 0), f.remember(id, "height", 0)
	if !f.inert && area.Holds(f.Input.Pointer) {
		*target -= f.Input.Wheel * notch
	}
	// The end is only known a frame after what was added has been laid out.
	pending, wanted := f.remember(id, "pending", 0), f.remember(id, "wanted", 0)
	if *pending > 0 {
		*pending, *target = *pending-1, *wanted
	}
	excess := max(*height-area.H-Gap, 0) // the gap after the last widget need not show
	if excess > 0 {
		track := geom.R(area.Max().X+gutter-4, area.Y, 4, area.H)
		thumb := geom.R(track.X, 0, track.W, max(area.H*area.H / *height, 24))
		if f.Area(id+"/bar", track.Inset(-5, 0)).Held {
			*target = (f.Input.Pointer.Y - track.Y - thumb.H/2) / (track.H - thumb.H) * excess
		}
		thumb.Y = track.Y + (track.H-thumb.H)*geom.Clamp(*target/excess, 0, 1)
		f.Fill(track, 2, look.Edge)
		f.Fill(thumb, 2, look.Muted)
	}
	*target = geom.Clamp(*target, 0, excess)
	f.Clip(area.Inset(-gutter/2, 0), func() {
		top := area.Move(geom.V(0, -f.Ease(id, *target)))
		column := f.Column(top)
		fill(column)
		*height = column.rest.Y - top.Y
		if column.wanted != 0 {
			*pending, *wanted = 2, column.wanted-top.Y-area.H
		}
	})
}

// Rule draws a line between two sections.
func (c *Column) Rule() {
	c.Space(12)
	c.Fill(c.Take(1), 0, look.Edge)
	c.Space(8)
}
