package hud

import (
	"math"
	"strings"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Sheet holds the side panel on a small screen. Shut, it is a handle that says what is inside.
// A press on the handle opens or shuts it, and a drag sets its height. The zero Sheet is shut.
type Sheet struct {
	open bool
	// chosen is the share of its travel that the player last dragged it to, if any, and rise is where it is now.
	chosen, rise float64
	// grip is how far down the handle it is held, and pulled whether it has moved since.
	grip   float64
	pulled bool

	area     geom.Rect
	travel   float64
	blank    bool
	borrowed *Peek
}

// Peek is what a sheet's handle says.
type Peek struct {
	Icon   *look.Icon
	Colour look.Colour
	// Caption stands over Text.
	Caption, Text string
}

const handleHeight, lowestSide = 48, 150

// Open slides the sheet up. Nothing opens it but this and the player.
func (s *Sheet) Open() { s.open = true }

// Shut slides the sheet down.
func (s *Sheet) Shut() { s.open = false }

// Showing reports whether the sheet is open, and the shape has a use for it.
func (s *Sheet) Showing(f *ui.Frame) bool { return s.open && ShapeOf(f).Compact() }

// Borrow puts other words on the handle for this frame, for whoever has taken the Side.
func (s *Sheet) Borrow(peek Peek) { s.borrowed = &peek }

// Cancel shuts the sheet, and reports whether it was showing.
func (s *Sheet) Cancel(f *ui.Frame) bool {
	showing := s.Showing(f)
	s.Shut()
	return showing
}

// slide moves the sheet between its two extremes, and returns the room under its handle. usual is the share of the way that it opens by.
func (s *Sheet) slide(f *ui.Frame, shut, full geom.Rect, usual float64) (side geom.Rect) {
	const rate = 18
	s.travel = full.H - shut.H
	target := 0.0
	if s.open {
		target = usual
		if s.chosen > 0 && usual < 1 {
			target = s.chosen
		}
		target = max(target, (lowestSide+ToolGap+1)/s.travel)
		if f.Uncovered().H < f.Bounds().H { // a field must show above the keyboard
			target = 1
		}
	}
	if !s.pulled {
		if s.rise = geom.Approach(s.rise, target, rate, f.Elapsed.Seconds()); f.Calm {
			s.rise = target
		}
	}
	s.area = geom.Span(shut.Min().Lerp(full.Min(), s.rise), full.Max())
	// What is inside keeps its width on the way, so that its lines do not break anew.
	s.area.X = shut.X + (full.X-shut.X)*min(s.rise*s.travel/lowestSide, 1)
	s.area.W = full.Max().X - s.area.X
	side = s.area
	side.CutTop(handleHeight + ToolGap)
	if s.blank = side.H < lowestSide; s.blank {
		return geom.Rect{}
	}
	return side
}

// Draw draws the handle, if the shape is Compact. The scene then fills Layout.Side, if that is there.
func (s *Sheet) Draw(f *ui.Frame, peek Peek) {
	if !ShapeOf(f).Compact() {
		return
	}
	if s.borrowed != nil {
		peek, s.borrowed = *s.borrowed, nil
	}
	body := s.area
	handle := body.CutTop(handleHeight)
	if body.CutTop(ToolGap); s.blank && body.H > ui.Gap {
		f.Panel("sheet/body", body)
	}
	s.handle(f, f.Target("sheet", handle), handle)
	glow := f.Lit("sheet", f.Hovers("sheet"))
	f.Plate(handle, ui.Corner, look.Panel.Mix(look.Ink, 0.05*glow), look.Edge.Mix(peek.Colour, 0.35))
	f.Fill(geom.Around(handle.At(0.5, 0).Add(geom.V(0, 5)), 28, 3), 1.5, look.Faint)

	f.Icon(peek.Icon, handle.CutLeft(38).At(0.55, 0.5), 18, peek.Colour)
	tip, lean := handle.CutRight(28).At(0.4, 0.5), 2.5-5*f.Lit("sheet/open", s.open)
	for _, side := range [...]float64{-5, 5} {
		f.Line(tip.Sub(geom.V(0, lean)), tip.Add(geom.V(side, lean)), 1.8, look.Muted)
	}
	// The panel has the whole of the text, so the handle may end it early.
	f.Text(f.Abridged(strings.ToUpper(peek.Caption), handle.W, ui.Caption), handle.At(0, 0.35), ui.Caption)
	f.Text(f.Abridged(peek.Text, handle.W, ui.Strong), handle.At(0, 0.69), ui.Strong)
}

func (s *Sheet) handle(f *ui.Frame, touch ui.Touch, handle geom.Rect) {
	const slop, decided = 6, 0.12
	down := f.Input.Pointer.Y - handle.Y
	if touch.Hovered {
		f.Cursor = ui.Hand
	}
	switch {
	case touch.Pressed && !touch.Released:
		s.grip, s.pulled = down, false
	case touch.Held && (s.pulled || math.Abs(down-s.grip) > slop):
		s.rise, s.pulled = geom.Clamp(s.rise+(s.grip-down)/s.travel, 0, 1), true
	case touch.Released && s.pulled:
		// A short pull is enough, either way.
		if s.open = !s.open && s.rise > decided || s.open && s.rise*s.travel > lowestSide; s.rise*s.travel > lowestSide {
			s.chosen = s.rise
		}
	case touch.Clicked():
		s.open = !s.open
	}
	s.pulled = s.pulled && touch.Held
}
