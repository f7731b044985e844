package board

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// drawFigures puts stress in numbers where it matters. Where a bus is the
// cause, its hub or switch carries the one figure for all of its cables.
func (p painter) drawFigures() {
	if p.detail() < full {
		return
	}
	view := p.Visible().Inset(-p.tile, -p.tile)
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		if at := p.Camera.At(part.At); look.BandOf(part.status.BusStress) > look.Easy && view.Holds(at) {
			var doomed sim.CableStatus
			if part.status.BusStress > sim.Whole { // or else the countdown is a cable's own
				doomed = explain.NextToDrop(p.world, part.ID)
			}
			p.drawStress(at.Sub(geom.V(0, p.tile/2+13)), part.status.BusStress, doomed)
		}
	}
	// Cables come last, so that no bus figure hides one that is about to drop.
	for i := range p.stage.cables {
		cable := &p.stage.cables[i]
		from, to := p.Camera.At(cable.from), p.Camera.At(cable.to)
		if enter, leave, ok := view.Crossing(from, to); ok && cable.Working && p.wantsFigure(cable) {
			p.drawStress(from.Lerp(to, (enter+leave)/2), cable.Stress, cable.CableStatus)
		}
	}
}

func (p painter) wantsFigure(cable *stagedCable) bool {
	target := plan.Cable(cable.Ends)
	switch {
	case p.ghost.changes(cable.Ends):
		return false
	case p.AllFigures || p.hover == target || p.Selection.Has(target):
		return true
	case cable.FullestBus != sim.NoID && cable.Load <= cable.Kind.Spec().Capacity:
		return false
	default:
		return look.BandOf(cable.Stress) > look.Easy
	}
}

// drawStress is a pill that fills with a cable's loss, and counts down to its drop.
func (p painter) drawStress(at geom.Vec, stress int64, cable sim.CableStatus) {
	text, colour := i18n.Percent(stress), look.Stress(stress)
	if ticks, overloaded := cable.TicksToDrop(); overloaded && cable.Loss > 0 {
		text += " · " + p.Seconds(ticks)
	}
	style := ui.Figure.In(colour).Centred()
	pill := geom.Around(at, p.Width(text, style)+16, 21)
	p.Fill(pill, pill.H/2, look.Night)
	if stress > sim.Whole || cable.Loss > 0 { // red is the darkest of the colours, and this is the figure that most needs reading
		style.Colour = look.White
	}
	if cable.Loss > 0 {
		burnt := pill
		burnt.W = max(pill.W*float64(cable.Loss)/sim.LossLimit, pill.H)
		p.Fill(burnt, pill.H/2, look.Red.Fade(0.55))
	}
	p.Outline(pill, pill.H/2, 1, colour)
	p.Text(text, at, style)
}

// drawSmallPrint writes on a dark slip, since a cable or a wire may run beneath.
func (p painter) drawSmallPrint(text string, at geom.Vec, colour look.Colour) {
	style := ui.Caption.Sized(9.5).In(colour).Centred()
	p.Fill(geom.Around(at, p.Width(text, style)+5, 12), 4, look.Night.Fade(0.9))
	p.Text(text, at, style)
}
