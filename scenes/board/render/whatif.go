package render

import (
	"cmp"
	"math"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// TollColour is that of the overlay of weak points. It is none of the colours of load.
var TollColour = look.Rose

// drawTolls dims the site, and shades each part and cable by the devices that its loss would take out.
func (p tollPainter) drawTolls() {
	if p.WeakPoints == nil {
		return
	}
	p.Fill(p.Visible(), 0, look.Night.Fade(0.72*p.Appear("board/tolls")))
	for i := range p.stage.cables {
		cable := &p.stage.cables[i]
		if toll := p.WeakPoints.Tolls[sim.CableOut(cable.Ends)]; toll > 0 {
			weight := p.weightOf(toll)
			p.Line(p.Camera.At(cable.from), p.Camera.At(cable.to), geom.Max(p.tile*(0.05+0.25*weight), 1.2), shadeOf(weight))
		}
	}
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		at, side := p.Camera.At(part.At), p.partSide()
		toll := p.WeakPoints.Tolls[sim.PartOut(part.ID)]
		if toll > 1 {
			halo := side + 3 + p.tile*0.45*p.weightOf(toll)
			p.Fill(p.Square(at, halo), halo*0.3, shadeOf(p.weightOf(toll)))
			p.Fill(p.Square(at, side), side*0.25, look.Night)
		}
		p.Faded(geom.Clamp(float64(toll), 0.45, 1), func() { partPainter(p).drawBody(&part.Part, part.status.Condition, at, side) })
	}
	p.drawTollFigures()
}

// weightOf is from 0 to 1, which is the worst toll.
func (p tollPainter) weightOf(toll int64) float64 {
	if toll < 2 {
		return 0
	}
	return float64(toll) / float64(p.WeakPoints.Worst[0].Devices)
}

func shadeOf(weight float64) look.Colour { return look.Wall.Mix(TollColour, 0.15+0.85*weight) }

// drawTollFigures gives that of what is pointed at, and then the worst in view, as far as none hides another.
func (p tollPainter) drawTollFigures() {
	const most = 16
	type figure struct {
		toll, rank int64
		at         geom.Vec
	}
	var figures []figure
	add := func(outage sim.Outage, at geom.Vec) {
		toll, target := p.WeakPoints.Tolls[outage], explain.TargetOf(outage)
		if toll > 0 && p.asksAbout(target) {
			figures = append(figures, figure{toll, math.MaxInt64, at})
		} else if toll > 1 && p.Visible().Holds(at) {
			figures = append(figures, figure{toll, toll, at})
		}
	}
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		add(sim.PartOut(part.ID), p.Camera.At(part.At).Sub(geom.V(0, p.partSide()/2+14)))
	}
	for i := range p.stage.cables {
		cable := &p.stage.cables[i]
		add(sim.CableOut(cable.Ends), p.Camera.At(cable.from).Lerp(p.Camera.At(cable.to), 0.5))
	}
	for _, worst := range p.WeakPoints.Worst {
		if target := explain.TargetOf(worst.Outage); p.detail() == mapped && target.In(p.world) { // nothing is on the stage
			add(worst.Outage, p.Camera.ToScreen(CentreOf(p.world, target)))
		}
	}
	slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(b.rank, a.rank) })
	var taken []geom.Rect
	for _, fig := range figures {
		if len(taken) == most {
			return
		}
		if box := p.tollBox(fig.toll, fig.at); !slices.ContainsFunc(taken, box.Overlaps) {
			taken = append(taken, box.Inset(-p.tile, -p.tile)) // a line of poles has one toll, and needs it said only here and there
			p.drawToll(fig.toll, box)
		}
	}
}

var tollStyle = ui.Strong.Sized(11.5).In(look.Night).Centred()

func (p tollPainter) tollBox(toll int64, at geom.Vec) geom.Rect {
	return geom.Around(at, p.Width("−"+i18n.Number(toll), tollStyle)+10, 17)
}

func (p tollPainter) drawToll(toll int64, box geom.Rect) {
	p.Fill(box.Inset(-1.5, -1.5), 6, look.Night)
	p.Fill(box, 4, TollColour)
	p.Text("−"+i18n.Number(toll), box.Centre(), tollStyle)
}
