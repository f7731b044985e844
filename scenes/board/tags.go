package board

import (
	"slices"
	"strings"

	"busbar/internal/explain"
	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/sim"
)

// drawName says what the pointer is on.
func (p painter) drawName(focus geom.Rect) {
	if p.ghost.since == 0 || p.ghost.intent.gesture > clicking || p.Selection.Has(p.hover) {
		return
	}
	tile := p.ghost.intent.to
	if part, ok := p.hover.PartIn(p.world); ok {
		p.drawTag(p.nameOf(part), p.Camera.At(tile), look.Raised, look.Ink, focus)
	} else if name := p.nameOfGround(tile); name != "" && p.hover.IsNothing() {
		p.drawTag(name, p.Camera.At(tile), look.Raised, look.Soft, focus)
	}
}

func (p painter) nameOf(part sim.Part) string {
	name, status := explain.PartName(p.Words, p.world, part), p.world.PartStatus(part.ID)
	if status.Condition != sim.Fine {
		name += " · " + explain.ConditionName(p.Words, status.Condition)
	}
	if p.world.Terms().LAN && part.Kind.IsLAN() && !part.Kind.IsDevice() {
		name += " · " + p.Count("board.ports-free", part.PortCount()-status.PortsUsed)
	}
	return name
}

// nameOfGround explains a tile that is hatched or marked, and is empty for bare floor.
func (p painter) nameOfGround(tile sim.Tile) string {
	terms := p.world.Terms()
	for _, event := range terms.Events {
		with := i18n.With{"Time": i18n.Clock(terms.TimeOfDay(event.Tick)), "Kind": p.Say("tool." + event.Kind.String())}
		switch {
		case event.Tick < p.world.Tick():
		case event.What == sim.Arrival && event.At == tile:
			return p.Phrase("ground.arrival", with)
		case event.What == sim.CableCut && event.Area.Holds(tile):
			return p.Phrase("ground.cut", with)
		}
	}
	holds := func(box sim.Box) bool { return box.Holds(tile) }
	switch {
	case slices.ContainsFunc(terms.Walls, holds):
		return p.Say("ground.wall")
	case slices.ContainsFunc(terms.KeepClear, holds):
		return p.Say("ground.keep-clear")
	default:
		return ""
	}
}

// drawQuote gives the ghost's price and what it would do, or why it is refused.
func (p painter) drawQuote(focus geom.Rect) {
	forecast, at := &p.ghost.forecast, p.Camera.At(p.ghost.intent.to)
	if forecast.Err != nil {
		p.drawTag(explain.Refusal(p.Words, forecast.Err), at, look.Night.Mix(look.Red, 0.3), look.White, focus)
		return
	}
	fill := look.Raised
	if p.tool.layer() == PowerLayer {
		fill = look.DeepViolet
	}
	clauses := append(explain.Deeds(p.Words, p.ghost.batch), forecast.Clauses(p.Words, p.world)...)
	if ticks := p.world.Terms().BuildTicks; ticks > 0 && p.world.Tick() > 0 && p.tool.Use != Remove {
		clauses = append(clauses, p.Phrase("board.takes", i18n.With{"Time": p.Seconds(ticks)}))
	}
	p.drawTag(strings.Join(clauses, " · "), at, fill, look.Ink, focus)
}

// drawTag hangs a line of text under a tile, or over it at the bottom of the view.
func (p painter) drawTag(text string, at geom.Vec, fill, ink look.Colour, focus geom.Rect) {
	style := ui.Figure.In(ink).Centred()
	drop := p.tile/2 + 28
	if at.Y+drop+14 > focus.Max().Y {
		drop = -drop
	}
	pill := geom.Around(at.Add(geom.V(0, drop)), p.Width(text, style)+22, 25).Within(focus)
	p.Plate(pill, pill.H/2, fill, fill.Mix(ink, 0.2))
	p.Text(text, pill.Centre(), style)
}
