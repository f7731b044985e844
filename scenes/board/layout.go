package board

import (
	"strings"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
)

// Layout is where things go on a screen that is built round a board.
type Layout struct {
	// Floor is all that the board is drawn on, and Focus the part that it is fitted to.
	Floor, Focus geom.Rect

	Top, Transport, Tools, Side, Corner geom.Rect
}

// PanelGap is the space between two panels.
const PanelGap = 10

// LayOut divides a screen.
func LayOut(screen geom.Rect, sideWidth float64) (l Layout) {
	const margin, toolbarHeight = 16, 64
	l.Top = screen.CutTop(56)
	rest := screen.Inset(margin, margin-2)
	l.Side = rest.CutRight(sideWidth)
	rest.CutRight(margin - 2)
	l.Corner = l.Side.CutBottom(toolbarHeight)
	l.Side.CutBottom(PanelGap)
	l.Tools = rest.CutBottom(toolbarHeight)
	rest.CutBottom(PanelGap)
	l.Transport = rest.CutBottom(48)
	rest.CutBottom(PanelGap)
	l.Focus, l.Floor = rest, geom.Span(screen.Min(), rest.Max().Add(geom.V(margin-2, PanelGap)))
	return l
}

// TopBar draws a top bar's ground and its title, and returns the rest of it.
func TopBar(f *ui.Frame, bar geom.Rect, caption, name string) geom.Rect {
	f.Area("top", bar)
	f.Fill(bar, 0, look.Panel)
	bar = bar.Inset(20, 0)
	caption = strings.ToUpper(caption)
	title := bar.CutLeft(min(max(f.Width(caption, ui.Caption), f.Width(name, ui.Heading)), 230))
	f.Label(caption, title.Move(geom.V(0, -11)), ui.Caption)
	f.Label(name, title.Move(geom.V(0, 9)), ui.Heading)
	bar.CutLeft(32)
	return bar
}

// HistoryButtons takes undo, redo and the menu off the right of a top bar.
func HistoryButtons(f *ui.Frame, bar *geom.Rect, log Site, openMenu func()) {
	button := func(id string, b ui.Button, do func()) {
		b.Emphasis, b.Tip = ui.Quiet, f.Say("action."+id)
		if f.Button(id, geom.Around(bar.CutRight(38).Centre(), 36, 36), b) {
			do()
		}
	}
	over := log.World().Phase().Over()
	button("menu", ui.Button{Icon: look.Menu}, openMenu)
	button("redo", ui.Button{Icon: look.Redo, Key: input.Redo, Disabled: over || !log.CanRedo()}, log.Redo)
	button("undo", ui.Button{Icon: look.Undo, Key: input.Undo, Disabled: over || !log.CanUndo()}, log.Undo)
	bar.CutRight(12)
}
