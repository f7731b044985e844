package render

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// figure is a pill with the stress of a cable or a bus, or with what a ghost would make of a cable or a grid.
type figure struct {
	text   string
	colour look.Colour
	rank   rank
	// layer dims it with the rest of its system, unless it is a forecast. The zero one stands for the LAN.
	layer Layer
	// loss fills the pill, as it does a cable.
	loss int64
	// from and to are the ends of its cable's stretch in view, or both the centre of its part.
	from, to geom.Vec
	// asked is whether its cable is pointed at or selected.
	asked bool
	// spot is where it goes. That is zero if there is no room.
	spot
}

// rank is the order in which figures are given room. It is coarse, so that they keep their places as loads change.
type rank int

const (
	foreseen rank = iota
	urgent
	busy
	easy
)

// sizeOf has room for two digits at least, so that a figure does not move as it passes 10%.
func (p figurePainter) sizeOf(fig *figure) geom.Vec {
	style := fig.style()
	width := max(p.Width(fig.text, style), p.Width("00%", style))
	if fig.rank == foreseen || fig.rank == easy {
		return geom.V(width+10, 17)
	}
	return geom.V(width+16, 21)
}

func (fig *figure) style() paint.Style {
	style := ui.Figure.In(fig.colour).Centred()
	switch fig.rank {
	case foreseen:
		return style.Sized(11).In(look.Night)
	case urgent: // red is the darkest of the colours, and this is the figure that most needs reading
		return style.In(look.White)
	case easy:
		return style.Sized(11)
	default:
		return style
	}
}

// addFigure takes a figure of the line between two tiles, or of one tile, if that is in view.
func (p figurePainter) addFigure(fig figure, fromTile, toTile sim.Tile) {
	from, to := p.Camera.At(fromTile), p.Camera.At(toTile)
	if enter, leave, ok := p.Visible().Crossing(from, to); ok {
		fig.from, fig.to = from.Lerp(to, enter), from.Lerp(to, leave)
		p.figures.all = append(p.figures.all, fig)
	}
}

// gatherForecast has the new figure of every cable and grid that the ghost would change.
func (p figurePainter) gatherForecast() {
	view := p.Camera.TilesIn(p.Visible())
	for i := range p.Ghost.Forecast.Cables {
		change := &p.Ghost.Forecast.Cables[i]
		if !view.Overlaps(sim.BoxOf(change.From, change.To)) || change.Storm && p.Ghost.Forecast.Loop != nil {
			continue
		}
		text, colour := i18n.Percent(change.Stress), look.Stress(change.Stress)
		switch {
		case !change.Working:
			text, colour = p.Say("board.dark"), look.Muted
		case change.Bypassed:
			text, colour = p.Say("board.bypassed"), look.Sky
		case change.Kind.IsFeeder():
			text = p.withFlow(&change.CableStatus, text)
		}
		p.addFigure(figure{text: "→ " + text, colour: colour, rank: foreseen}, change.From, change.To)
	}
	for _, change := range p.Ghost.Forecast.Grids {
		if !view.Holds(change.At) {
			continue
		}
		text := "→ " + p.PowerOf(change.Demand, change.Offer)
		p.addFigure(figure{text: text, colour: look.Supply(change.Satisfaction), rank: foreseen}, change.At, change.At)
	}
}

// gatherStress puts stress in numbers where it matters. Where a bus is the
// cause, its hub or switch carries the one figure for all of its cables, and where a storm is, its loop does.
func (p figurePainter) gatherStress() {
	view := p.Camera.TilesIn(p.Visible())
	p.gatherStorms(view)
	p.gatherLimits()
	for i := range p.stage.parts {
		if part := &p.stage.parts[i]; look.BandOf(part.status.BusStress) > look.Easy && !part.status.BusStorm && view.Holds(part.At) {
			var doomed sim.CableStatus
			if part.status.BusStress > sim.Whole { // or else the countdown is a cable's own
				doomed = explain.NextToDrop(p.world, part.ID)
			}
			p.addFigure(p.stressFigure(part.status.BusStress, doomed), part.At, part.At)
		}
	}
	for i := range p.stage.cables {
		cable := &p.stage.cables[i]
		if !cable.Working || !view.Overlaps(sim.BoxOf(cable.from, cable.to)) || p.Ghost.Forecast.Changes(cable.Ends) {
			continue
		}
		asked := p.asksAbout(plan.Cable(cable.Ends))
		if cable.Kind.IsFeeder() {
			p.gatherFlow(cable, asked)
			continue
		}
		byBus := cable.FullestBus != sim.NoID && cable.Load <= cable.Carries()
		if asked || p.AllFigures || !byBus && !cable.Storm && look.BandOf(cable.Stress) > look.Easy {
			fig := p.stressFigure(cable.Stress, cable.CableStatus)
			fig.asked = asked
			p.addFigure(fig, cable.from, cable.to)
		}
	}
}

// stressFigure counts down to a cable's drop.
func (p figurePainter) stressFigure(stress int64, cable sim.CableStatus) figure {
	fig := figure{text: i18n.Percent(stress) + p.countdown(cable), colour: look.Stress(stress), rank: easy, loss: cable.Loss}
	switch {
	case stress > sim.Whole || cable.Loss > 0:
		fig.rank = urgent
	case look.BandOf(stress) > look.Easy:
		fig.rank = busy
	}
	return fig
}

func (p figurePainter) countdown(cable sim.CableStatus) string {
	if ticks, overloaded := cable.TicksToDrop(); overloaded && cable.Loss > 0 {
		return " · " + p.Seconds(ticks)
	}
	return ""
}

// drawFigures draws those of the present, or else those of the forecast. One that stands off its cable is tied to it.
func (p figurePainter) drawFigures(forecast bool) {
	emphasis := [LayerCount]float64{1, 1, 1}
	if !forecast {
		emphasis = [...]float64{BothLayers: p.emphasis(LANLayer), LANLayer: p.emphasis(LANLayer), PowerLayer: p.emphasis(PowerLayer)}
	}
	each := func(draw func(*figure)) {
		for i := range p.figures.all {
			if fig := &p.figures.all[i]; fig.box.W > 0 && (fig.rank == foreseen) == forecast {
				p.Faded(emphasis[fig.layer], func() { draw(fig) })
			}
		}
	}
	each(func(fig *figure) {
		if fig.standsOff() && fig.from != fig.to {
			p.Line(fig.foot, fig.box.Centre(), 1, look.Soft)
			p.Disc(fig.foot, 2, look.Soft)
		}
	})
	each(p.drawFigure)
}

// drawFigure is solid for a forecast, and an outline for the present.
func (p figurePainter) drawFigure(fig *figure) {
	pill := fig.box
	if fig.rank == foreseen {
		p.Fill(pill.Inset(-1.5, -1.5), pill.H, look.Night)
		p.Fill(pill, pill.H, fig.colour)
	} else {
		p.Fill(pill, pill.H/2, look.Night)
		if fig.loss > 0 {
			burnt := pill
			burnt.W = max(pill.W*float64(fig.loss)/sim.LossLimit, pill.H)
			p.Fill(burnt, pill.H/2, look.Red.Fade(0.55))
		}
		p.Outline(pill, pill.H/2, 1, fig.colour)
	}
	p.Text(fig.text, pill.Centre(), fig.style())
}

// drawSmallPrint writes on a dark slip, since a cable or a wire may run beneath.
func (p Painter) drawSmallPrint(text string, at geom.Vec, colour look.Colour) {
	p.drawSlip(p.smallPrintBox(text, at), 4, look.Night.Fade(0.9))
	p.Text(text, at, smallPrintStyle.In(colour))
}

var smallPrintStyle = ui.Caption.Sized(9.5).Centred()

func (p Painter) smallPrintBox(text string, at geom.Vec) geom.Rect {
	return geom.Around(at, p.Width(text, smallPrintStyle)+5, 12)
}

// drawSlip is the ground for some marks beside a part.
func (p Painter) drawSlip(box geom.Rect, radius float64, colour look.Colour) {
	p.Fill(box, radius, colour)
	p.figures.smallPrint = append(p.figures.smallPrint, box)
}
