package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

var (
	stressNames = [...]string{"easy", "busy", "strained", "over"}
	supplyNames = [...]string{"live", "brownout", "under-half", "dead"}
)

// Legend says what the colours and patterns of a layer mean, with samples that are drawn as the board's own are.
func Legend(f *ui.Frame, world *sim.World, layer Layer, area geom.Rect) {
	p, feeders := Painter{Frame: f, tile: 26}, world.FeederCount() > 0
	f.Plate(area, ui.Corner, look.Panel, look.Edge)
	explainIt := func(keys ...string) {
		for i, key := range keys {
			keys[i] = f.Say("legend." + key)
		}
		f.Explain("legend", area, f.Sentences(keys...))
	}
	switch inside, power := area.Inset(area.W/20, 0), !world.Terms().LAN || layer == PowerLayer; {
	case power && feeders:
		explainIt("feeder-tip", "power-tip")
		inside = inside.Inset(0, 3)
		drawSamples(f, inside.CutTop(inside.H/2), 9, stressNames, cablePainter{p}.drawFeederSample)
		drawSamples(f, inside, 8, supplyNames, wirePainter{p}.drawWireSample)
	case power:
		explainIt("power-tip")
		drawSamples(f, inside, inside.H*0.36, supplyNames, wirePainter{p}.drawWireSample)
	case explain.Mixed(world):
		explainIt("tip", "marks-tip")
		drawMarksKey(f, world.Services(), inside.CutBottom(22).Move(geom.V(0, -3)))
		drawSamples(f, inside, inside.H*0.35, stressNames, cablePainter{p}.drawCableSample)
	case feeders:
		explainIt("tip", "feeder-tip")
		p.drawLinesKey(inside.CutBottom(22).Move(geom.V(0, -3)))
		drawSamples(f, inside, inside.H*0.35, stressNames, cablePainter{p}.drawCableSample)
	default:
		explainIt("tip")
		drawSamples(f, inside, inside.H*0.36, stressNames, cablePainter{p}.drawCableSample)
	}
}

// drawSamples lays four across a row, so far from its top, each over its name.
func drawSamples(f *ui.Frame, row geom.Rect, top float64, names [4]string, drawSample func(index int, from, to geom.Vec)) {
	for i, name := range names {
		cell := row.Column(i, len(names), 10).Move(geom.V(0, top))
		drawSample(i, cell.At(0.04, 0), cell.At(0.96, 0))
		f.Text(f.Say("legend."+name), cell.At(0.5, 0).Add(geom.V(0, geom.Max(row.H*0.32, 13))), ui.Note.Sized(11).Centred())
	}
}

// LegendHeight is the least that a Legend needs.
func LegendHeight(world *sim.World) float64 {
	if explain.Mixed(world) || world.FeederCount() > 0 {
		return 68
	}
	return 52
}

// drawLinesKey tells the three sorts of line apart, in a row.
func (p Painter) drawLinesKey(row geom.Rect) {
	for i, name := range [...]string{"cable", "feeder", "wire"} {
		cell := row.Column(i, 3, 4)
		sample := cell.CutLeft(32).Inset(8, 0)
		switch from, to := sample.At(0, 0.5), sample.At(1, 0.5); name {
		case "cable":
			p.Line(from, to, 3.5, look.Teal)
		case "feeder":
			p.drawConductors(conduit{from, to, 7}, look.Teal, look.DeepViolet)
		default:
			p.Line(from, to, 1.5, look.Violet)
		}
		p.Label(p.Say("legend."+name), cell, ui.Note.Sized(11))
	}
}

func (p cablePainter) drawFeederSample(index int, from, to geom.Vec) {
	band, width := look.Band(index), 6.5
	p.drawBarbs(from, to, width-1, band)
	p.drawConductors(conduit{from, to, width}, band.Colour(), look.DeepViolet)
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
