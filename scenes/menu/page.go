package menu

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// page draws a screen's title and its back button. It returns what is left of the heading, and the area below it.
func page(f *ui.Frame, title string, back func()) (heading, body geom.Rect) {
	f.Fluid = true
	screen, style := f.Bounds(), ui.Title.Sized(26)
	margin := geom.Clamp(screen.W*0.035, 14, 32)
	if screen.W < 480 {
		style = ui.Title
	}
	body = geom.Around(screen.Centre(), min(screen.W-2*margin, 1216), screen.H)
	strip := body.CutTop(geom.Clamp(min(screen.W, screen.H)*0.14, 64, 92))
	heading = geom.Around(strip.Centre(), strip.W, f.Reach(40))
	if f.Button("back", heading.CutLeft(heading.H), ui.Button{Icon: look.Back, Key: input.Cancel, Tip: f.Say("menu.back")}) {
		back()
	}
	heading.CutLeft(margin / 2)
	heading.CutLeft(f.Label(title, heading, style) + 12)
	body.CutBottom(12)
	return heading, body
}

// columnsIn is how many columns, none narrower than some width, fit another.
func columnsIn(width, narrowest, gap float64) int { return max(int((width+gap)/(narrowest+gap)), 1) }

// nearView reports whether a row of a long list is worth laying out: it shows, or the focus could step to it.
func nearView(c *ui.Column, row geom.Rect) bool { return c.Visible().Inset(0, -4*row.H).Overlaps(row) }

// pagedHeading heads a dialog that has pages, with tabs if they fit and a list if not.
func pagedHeading(c *ui.Column, key string, page *int, names []string) {
	const tabWidth, pickerWidth = 130, 240
	head := c.Strip(ui.ButtonHeight)
	head.CutLeft(c.Label(c.Say(key), head, ui.Title) + 16)
	if width := tabWidth * float64(len(names)); width <= head.W {
		c.Choice(key+"/page", head.CutRight(width), page, names...)
	} else if picked, ok := c.Picker(key+"/page", head.CutRight(min(head.W, pickerWidth)), names[*page], *page, names); ok {
		*page = picked
	}
	c.Space(10)
}

// roomForList is the height that a dialog has between a heading and its last button, if it is not to scroll as a whole.
func roomForList(c *ui.Column) float64 {
	return max(c.DialogRoom()-2*c.Reach(ui.ButtonHeight)-24, 120)
}
