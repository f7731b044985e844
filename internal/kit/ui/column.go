package ui

import (
	"math"
	"strings"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
)

// Column lays things out from the top down.
type Column struct {
	*Frame
	// Dense makes the rows of a form low and their labels light, for a side panel.
	Dense bool
	rest  geom.Rect
	// wanted is how far down the screen the column should be scrolled to show, if not zero.
	wanted float64
}

// Column starts a column at the top of an area. It may run past the bottom.
func (f *Frame) Column(area geom.Rect) *Column { return &Column{Frame: f, rest: area} }

// Take returns the next strip of the column.
func (c *Column) Take(height float64) geom.Rect { return c.rest.CutTop(height) }

// Strip returns the next strip for a row of widgets: as tall as asked, or as a finger needs.
func (c *Column) Strip(height float64) geom.Rect { return c.Take(c.Reach(height)) }

// Breadth is the width of the column.
func (c *Column) Breadth() float64 { return c.rest.W }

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

// Height measures a Paragraph.
func (f *Frame) Height(text string, width float64, style paint.Style) float64 {
	return float64(len(f.Wrap(text, width, style))) * style.LineHeight()
}

// Beside fills two columns side by side, of which the right has a width, and goes on under the longer.
func (c *Column) Beside(left, right func(*Column), width float64) {
	area := c.rest
	second := c.Column(area.CutRight(width))
	area.CutRight(2 * Gap)
	first := c.Column(area)
	left(first)
	right(second)
	c.Space(max(first.rest.Y, second.rest.Y) - c.rest.Y)
}

const bulletIndent, bulletGap = 24, 5.0

// Bullet writes a paragraph beside an icon, and returns the area of both.
func (c *Column) Bullet(icon *look.Icon, tint look.Colour, text string, style paint.Style) geom.Rect {
	whole := c.rest
	c.Icon(icon, geom.V(whole.X+8, whole.Y+style.LineHeight()/2), 16, tint)
	c.rest.CutLeft(bulletIndent)
	c.Paragraph(text, style)
	c.rest.CutLeft(-bulletIndent)
	whole.H = c.rest.Y - whole.Y
	c.Space(bulletGap)
	return whole
}

// Link is a Bullet that can be clicked.
func (c *Column) Link(id string, icon *look.Icon, tint look.Colour, text string) bool {
	const arrow = 14
	glow := c.Lit(id, c.hovered == id)
	c.rest.W -= arrow
	height := c.Height(text, c.rest.W-bulletIndent, Body)
	margin := max(c.Reach(0)-height-bulletGap, 0) / 2
	c.Space(margin)
	area := c.Bullet(icon, tint, text, Body.In(look.Ink.Mix(look.Teal, glow)))
	c.Space(margin)
	c.rest.W += arrow
	area.W += arrow
	c.Icon(look.Onward, geom.V(area.Max().X-4, area.Centre().Y), arrow, look.Faint.Mix(look.Teal, glow))
	touch := c.Target(id, area.Inset(0, -margin-bulletGap/2))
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
	pressed := c.Button(id, c.Strip(ButtonHeight), b)
	c.Space(Gap)
	return pressed
}

// Rule draws a line between two sections.
func (c *Column) Rule() {
	c.Space(12)
	c.Fill(c.Take(1), 0, look.Edge)
	c.Space(8)
}
