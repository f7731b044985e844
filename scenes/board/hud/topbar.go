package hud

import (
	"strings"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// TopBar draws the ground of Top and Status, and the title. It returns the rest of Top, which is at least
// 196 wide while Upright, and 540 while Sideways, where a narrow screen has no title.
func TopBar(f *ui.Frame, l *Layout, caption, name string) geom.Rect {
	bar, ground := l.Top, l.Top
	ground.H += l.Status.H
	f.Area("top", ground)
	f.Fill(ground, 0, look.Panel)
	style, widest, gap := ui.Heading, 230.0, 32.0
	if l.Compact() {
		bar.CutLeft(12)
		bar.CutRight(2)
		style, gap = style.Sized(15), 4
		if widest = bar.W - 200; l.Shape == Sideways {
			widest, gap = bar.W-640, 16
		}
	} else if bar = bar.Inset(20, 0); bar.W < 1080 {
		gap = 20
	}
	if widest < 140 {
		return bar
	}
	caption = strings.ToUpper(caption)
	title := bar.CutLeft(min(max(f.Width(caption, ui.Caption), f.Width(name, style)), widest, 230))
	f.Label(caption, title.Move(geom.V(0, 6-style.Size)), ui.Caption)
	f.Label(name, title.Move(geom.V(0, style.Size-8)), style)
	bar.CutLeft(gap)
	return bar
}
