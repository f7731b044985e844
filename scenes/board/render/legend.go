package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// Legend says what the colours and patterns mean, with samples that are drawn as the board's own are.
func Legend(f *ui.Frame, world *sim.World, area geom.Rect) {
	p := Painter{Frame: f, tile: 26}
	names, tip, drawSample := [...]string{"easy", "busy", "strained", "over"}, "legend.tip", cablePainter{p}.drawCableSample
	if !world.Terms().LAN {
		names, tip, drawSample = [...]string{"live", "brownout", "under-half", "dead"}, "legend.power-tip", wirePainter{p}.drawWireSample
	}
	f.Plate(area, ui.Corner, look.Panel, look.Edge)
	if tip = f.Say(tip); explain.Mixed(world) {
		f.Explain("legend", area, f.Sentences(tip, f.Say("legend.marks-tip")))
		drawMarksKey(f, world.Services(), area.CutBottom(22).Inset(area.W/20, 0).Move(geom.V(0, -3)))
		area = area.Inset(0, -2)
	} else {
		f.Explain("legend", area, tip)
	}
	for i, name := range names {
		cell := area.Inset(area.W/20, 0).Column(i, len(names), 10)
		drawSample(i, cell.At(0.04, 0.36), cell.At(0.96, 0.36))
		f.Text(f.Say("legend."+name), cell.At(0.5, 0.68), ui.Note.Sized(11).Centred())
	}
}

// LegendHeight is the least that a Legend needs.
func LegendHeight(world *sim.World) float64 {
	if explain.Mixed(world) {
		return 68
	}
	return 52
}

// drawMarksKey names the mark of each service that a site has, in a row.
func drawMarksKey(f *ui.Frame, services sim.Services, row geom.Rect) {
	const size, gap = 10, 4
	style, width, count := ui.Note.Sized(11), 0.0, 0.0
	for service := range services.All() {
		width, count = width+size+gap+f.Width(explain.ServiceName(f.Words, service), style), count+1
	}
	space := (row.W - width) / count
	at := row.At(0, 0.5).Add(geom.V(space/2, 0))
	for service := range services.All() {
		mark := look.MarkOf(service)
		f.Icon(mark.Solid, at.Add(geom.V(size/2, 0)), size, mark.Colour)
		at.X += size + gap
		at.X += f.Text(explain.ServiceName(f.Words, service), at, style) + space
	}
}

func (p cablePainter) drawCableSample(index int, from, to geom.Vec) {
	band, width := look.Band(index), 3.5+0.6*float64(index)
	p.Line(from, to, width, band.Colour())
	p.drawBarbs(from, to, width, band)
}

func (p wirePainter) drawWireSample(index int, from, to geom.Vec) {
	switch supply := [...]int64{sim.Whole, sim.Whole * 3 / 4, sim.Whole / 4, 0}[index]; supply {
	case sim.Whole:
		p.Line(from, to, 2, look.Violet)
	case 0:
		p.Line(from, to, 2, look.Wall)
	default:
		p.drawShortWire(hanging{from: from, to: to}, supply, look.Supply(supply))
	}
}
