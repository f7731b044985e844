package board

import (
	"strings"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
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

// HistoryButtons takes undo, redo and the menu off the right of a top bar: 132 points of it, or 144 while Wide.
func HistoryButtons(f *ui.Frame, bar *geom.Rect, log Site, openMenu func()) {
	button := func(id string, b ui.Button, do func()) {
		b.Emphasis, b.Tip = ui.Quiet, f.Say("action."+id)
		if f.Button(id, geom.Around(bar.CutRight(f.Reach(38)).Centre(), f.Reach(36), f.Reach(36)), b) {
			do()
		}
	}
	over := log.World().Phase().Over()
	button("menu", ui.Button{Icon: look.Menu}, openMenu)
	button("redo", ui.Button{Icon: look.Redo, Key: input.Redo, Disabled: over || !log.CanRedo()}, log.Redo)
	button("undo", ui.Button{Icon: look.Undo, Key: input.Undo, Disabled: over || !log.CanUndo()}, log.Undo)
	if !ShapeOf(f).Compact() {
		bar.CutRight(12)
	}
}
