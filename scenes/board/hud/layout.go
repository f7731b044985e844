// Package hud arranges the bars and panels round a board, for a desktop and for a phone.
package hud

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/ui"
)

// Shape is how a screen that is built round a board is arranged.
type Shape uint8

// The shapes. The last two are Compact.
const (
	// Wide is at least 1000×560. The side panel is always open.
	Wide Shape = iota
	// Upright is at least 360×560. From the top: Top, Status, the board, the sheet, Transport and Tools.
	Upright
	// Sideways is at least 560×340. Tools is a rail on the left, and the sheet rises on the right.
	Sideways
)

// ShapeOf returns the shape that suits a frame. It is always Wide unless the scene sets Frame.Fluid.
func ShapeOf(f *ui.Frame) Shape {
	switch screen := f.Bounds(); {
	case screen.W >= 1000 && screen.H >= 560:
		return Wide
	case screen.W < 1.2*screen.H && screen.H > 540: // a site is wide, and does better over the sheet than beside it
		return Upright
	default:
		return Sideways
	}
}

// Compact reports whether the side panel is in a Sheet.
func (s Shape) Compact() bool { return s != Wide }

// Layout is where things go on a screen that is built round a board. An area that is not there has no height.
//
// A scene draws the board, ViewButtons, its company, Sheet.Draw, its side panel and the bars.
// It sets Frame.Fluid itself, and gives Cancel to Sheet.Cancel once the board has no use for it.
type Layout struct {
	Shape
	// Floor is all that the board is drawn on, and Focus the part that it is fitted to. Both give way to the sheet.
	Floor, Focus geom.Rect
	// Clear is Focus less the buttons that float over it: the place for a toast or a prompt.
	Clear geom.Rect
	// Top is for TopBar. Status is a second row of it, 44 high and already filled in, which only Upright has.
	Top, Status geom.Rect
	// Transport is at least 48 high, and may be as narrow as 260. Tools is for the Toolbar.
	Transport, Tools geom.Rect
	// Side is the side panel, at least 260 wide. In a sheet it may be as low as 150, and is not there while that is shut.
	Side geom.Rect
	// Corner lies under Side, for a Legend or a LayerChoice. Only Wide has it.
	Corner geom.Rect
	// Sheet holds Side while the shape is Compact.
	Sheet *Sheet
	// Asking is set by a company that waits for words or a place, which no prompt should then cover.
	Asking bool

	perch geom.Rect
}

// ToolGap is the space between two buttons of a toolbar.
const ToolGap = 4

// PanelGap is the space between two panels, and tightGap the same on a small screen.
const (
	PanelGap = 10
	tightGap = 6
)

const (
	transportHeight = 48
	compactTop      = 46
)

// LayOut divides the screen. sideWidth is that of the side panel where there is room.
func LayOut(f *ui.Frame, sheet *Sheet, sideWidth float64) Layout {
	l := Layout{Shape: ShapeOf(f), Sheet: sheet}
	switch l.Shape {
	case Wide:
		l.wide(f.Bounds(), sideWidth, f.Reach(36)+12)
	case Upright:
		l.upright(f)
	case Sideways:
		l.sideways(f, sideWidth)
	}
	switch l.Clear = l.Focus; {
	case l.perch.H == 0:
	case l.Shape == Upright:
		l.Clear.CutTop(l.perch.H + ToolGap)
	default:
		l.Clear.CutRight(ToolGap)
	}
	return l
}

func (l *Layout) wide(screen geom.Rect, sideWidth, transport float64) {
	const margin, toolbarHeight = 16, 64
	l.Top = screen.CutTop(56)
	rest := screen.Inset(margin, margin-2)
	l.Side = rest.CutRight(sideWidth)
	rest.CutRight(margin - 2)
	l.Corner = l.Side.CutBottom(toolbarHeight)
	l.Side.CutBottom(PanelGap)
	l.Tools = rest.CutBottom(toolbarHeight)
	rest.CutBottom(PanelGap)
	l.Transport = rest.CutBottom(transport)
	rest.CutBottom(PanelGap)
	l.Focus, l.Floor = rest, geom.Span(screen.Min(), rest.Max().Add(geom.V(margin-2, PanelGap)))
}

func (l *Layout) upright(f *ui.Frame) {
	screen := f.Bounds()
	l.Top, l.Status = screen.CutTop(compactTop), screen.CutTop(ui.Fingertip)
	rest := screen.Inset(tightGap, tightGap)
	l.Tools = rest.CutBottom(58)
	rest.CutBottom(tightGap)
	l.Transport = rest.CutBottom(transportHeight)
	rest.CutBottom(tightGap)
	shut := geom.R(rest.X, rest.Max().Y-handleHeight, rest.W, handleHeight)
	l.Side = l.Sheet.slide(f, shut, rest, min(0.68, 380/rest.H))
	l.Floor = geom.Span(screen.Min(), geom.V(screen.Max().X, max(l.Sheet.area.Y, screen.Y)))
	// A sheet that is pulled right up covers the board, rather than squeeze it to nothing.
	l.Focus = geom.R(rest.X, rest.Y, rest.W, max(l.Sheet.area.Y-tightGap-rest.Y, 100))
	if l.Focus.H > 240 {
		l.perch = geom.R(rest.X, rest.Y, rest.W, ui.Fingertip)
	}
}

func (l *Layout) sideways(f *ui.Frame, sideWidth float64) {
	const rail = 2*ui.Fingertip + ToolGap
	screen := f.Bounds()
	l.Top = screen.CutTop(compactTop)
	rest := screen.Inset(tightGap, tightGap)
	open := rest
	open = open.CutRight(min(sideWidth, rest.W/2))
	l.Transport = rest.CutBottom(transportHeight)
	shut := l.Transport
	l.Side = l.Sheet.slide(f, shut.CutRight(min(open.W, rest.W*0.36)), open, 1)
	l.Transport.W = l.Sheet.area.X - tightGap - l.Transport.X
	rest.CutBottom(tightGap)
	l.Tools = rest.CutLeft(rail)
	rest.CutLeft(tightGap)
	l.Floor = geom.Span(geom.V(rest.X-tightGap, screen.Y), geom.V(screen.Max().X, l.Transport.Y))
	if l.Side.H > 0 {
		rest.W, l.Floor.W = open.X-tightGap-rest.X, l.Sheet.area.X-l.Floor.X
	} else {
		l.perch = rest.CutRight(ui.Fingertip)
	}
	l.Focus = rest
}

// Perch returns the next place for a button that floats at the top right of the board, while there is room.
// There is none if the shape is Wide, or if the sheet leaves too little of the board.
func (l *Layout) Perch() (place geom.Rect, ok bool) {
	const step = ui.Fingertip + ToolGap
	if min(l.perch.W, l.perch.H) < ui.Fingertip {
		return place, false
	}
	place = geom.R(l.perch.Max().X-ui.Fingertip, l.perch.Y, ui.Fingertip, ui.Fingertip)
	if l.Shape == Upright {
		l.perch.CutRight(step)
	} else {
		l.perch.CutTop(step)
	}
	return place, true
}

// PerchRow is what the floating buttons have left of their row.
func (l *Layout) PerchRow() geom.Rect { return l.perch }

// Gap is the space between two panels of the side.
func (l *Layout) Gap() float64 {
	if l.Compact() {
		return ToolGap
	}
	return PanelGap
}
