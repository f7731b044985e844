package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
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
	f.Explain("legend", area, f.Say(tip))
	for i, name := range names {
		cell := area.Inset(area.W/20, 0).Column(i, len(names), 10)
		drawSample(i, cell.At(0.04, 0.36), cell.At(0.96, 0.36))
		f.Text(f.Say("legend."+name), cell.At(0.5, 0.68), ui.Note.Sized(11).Centred())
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
