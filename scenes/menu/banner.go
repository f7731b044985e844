package menu

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Banner is a word about storage that lies over a screen until it is dismissed.
type Banner struct {
	ID, Text string
	Icon     *look.Icon
	Colour   look.Colour
	// Export may be nil.
	Export, Dismiss func()
}

// Draw puts the banner some share of the way down an area, and returns its height.
// The button stands beside the words if there is room, and under them if not.
func (b Banner) Draw(f *ui.Frame, area geom.Rect, down float64) float64 {
	const rim, iconWidth, widest = 6, 36, 860
	side, label := f.Reach(34), f.Say("notice.export")
	var button geom.Vec
	if b.Export != nil {
		button = geom.V(f.Width(label, ui.Strong)+32, side)
	}
	frame, beside, under := 2*rim+iconWidth+side+ui.Gap, button.X, 0.0
	if area.W < 560 {
		beside, under = 0, button.Y
	}
	width := min(f.Width(b.Text, ui.Strong)+frame+beside+1, area.W, widest)
	lines := f.Height(b.Text, width-frame-beside, ui.Strong)
	height := 2*rim + max(lines+ui.Gap, side) + under
	r := geom.R(area.Centre().X-width/2, area.Y+down*(area.H-height), width, height)
	f.Area(b.ID, r)
	f.Plate(r, ui.Corner, look.Raised, b.Colour)

	r = r.Inset(rim, rim)
	place := r.CutBottom(under)
	f.Icon(b.Icon, r.CutLeft(iconWidth).Centre(), 18, b.Colour)
	if f.Button(b.ID+"/dismiss", geom.Around(r.CutRight(side).Centre(), side, side), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet}) {
		b.Dismiss()
	}
	if under == 0 {
		place = geom.Around(r.CutRight(beside).Centre(), beside, side)
	}
	if b.Export != nil && f.Button(b.ID+"/export", place, ui.Button{Label: label}) {
		b.Export()
	}
	r.CutRight(ui.Gap)
	f.Column(geom.Around(r.Centre(), r.W, lines)).Paragraph(b.Text, ui.Strong)
	return height
}
