package render

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// lighting is the grids that stand out: the island of what is selected, or those that a busbar in hand would join. The zero lighting has none.
type lighting struct {
	on     bool
	island sim.ID
	grids  []sim.ID
}

// lightingOf leaves a site with no feeders as it is, since its wires show what is joined.
func lightingOf(world *sim.World, attention *Attention) lighting {
	if joins := attention.Ghost.Joins; len(joins) > 0 {
		return lighting{true, sim.NoID, joins}
	}
	if world.FeederCount() == 0 {
		return lighting{}
	}
	selected, _ := attention.Selection.Single()
	part, _ := selected.PartIn(world)
	if cable, ok := selected.CableIn(world); ok && !cable.Down {
		part, _ = world.Part(cable.Ends[0])
	}
	if !part.Kind.IsPower() {
		return lighting{}
	}
	grid, ok := world.GridOf(part.ID)
	return lighting{on: ok, island: grid.Island}
}

// of returns whether a grid is lit, and how strongly it is drawn. A ghost dims nothing, or the board would flicker as it moves.
func (l *lighting) of(grid *sim.Grid) (lit bool, opacity float64) {
	if lit = l.on && (grid.Island == l.island || slices.Contains(l.grids, grid.ID)); lit || !l.on || l.grids != nil {
		return lit, 1
	}
	return false, aside
}

// ofPart is of for the grid that a part belongs to or draws from.
func (l *lighting) ofPart(world *sim.World, id sim.ID) (lit bool, opacity float64) {
	if !l.on {
		return false, 1
	}
	if grid, ok := world.GridOf(id); ok {
		return l.of(&grid)
	}
	return false, 1
}

// drawIslandHalo lights a part of the island, or one that draws from it, and returns how strongly the part is drawn.
func (p partPainter) drawIslandHalo(part *stagedPart, at geom.Vec, side float64) (opacity float64) {
	lit, opacity := p.lighting.ofPart(p.world, part.ID)
	if lit {
		p.Glow(at, at, side*1.5, side*0.3, look.Violet.Fade(0.45))
	}
	return opacity
}

// limit is a grid in view that the level's rating bears on, and the part that speaks for it: a busbar, if one is in view.
type limit struct {
	sim.Grid
	part *stagedPart
}

// findLimits lists the switchyards, and the grids that are at or near their rating.
func (s *stage) findLimits(view sim.Box) {
	rating := s.world.Terms().GridRating
	if s.limits = s.limits[:0]; rating == 0 {
		return
	}
	if clear(s.limited); s.limited == nil {
		s.limited = map[sim.ID]bool{}
	}
	for _, busbars := range [...]bool{true, false} {
		for i := range s.parts {
			part := &s.parts[i]
			if !part.Kind.IsPower() || part.Kind.TakesFeeders() != busbars || !view.Holds(part.At) {
				continue
			}
			grid, _ := s.world.GridOf(part.ID)
			bears := busbars && plan.IsPlant(&grid) || grid.Capped() || HeldBack(&grid, rating) || look.BandOf(TransitStress(&grid, rating)) > look.Easy
			if bears && !s.limited[grid.ID] {
				s.limited[grid.ID], s.limits = true, append(s.limits, limit{grid, part})
			}
		}
	}
}

// HeldBack reports whether a grid has sources that could give more than a rating lets them, and either gives all that it may
// or has no use for power itself. The second was most likely meant as a switchyard.
func HeldBack(grid *sim.Grid, rating int64) bool {
	return grid.Curtailed && (grid.Demand == 0 || grid.Gives() > (rating-1)*sim.Kilowatt)
}

// TransitStress is a grid's transit as a share of a rating.
func TransitStress(grid *sim.Grid, rating int64) int64 {
	if rating == 0 {
		return 0
	}
	return grid.Transit * sim.Whole / (rating * sim.Kilowatt)
}

// gatherLimits says on each such grid what the rating does to it.
func (p figurePainter) gatherLimits() {
	rating := p.world.Terms().GridRating
	for i := range p.stage.limits {
		grid, part := &p.stage.limits[i].Grid, p.stage.limits[i].part
		var fig figure
		switch transit := TransitStress(grid, rating); {
		case grid.Capped() && grid.Live && transit <= sim.Whole:
			with := i18n.With{"Demand": i18n.Number(grid.Demand), "Rating": i18n.Power(rating)}
			fig = figure{text: p.Phrase("board.capped", with), colour: look.Orange, rank: busy}
		case look.BandOf(transit) > look.Easy:
			var doomed sim.CableStatus
			if transit > sim.Whole {
				doomed = explain.NextToDrop(p.world, part.ID)
			}
			fig = p.stressFigure(transit, doomed)
			fig.text = p.Phrase("board.transit", i18n.With{"Share": fig.text})
		case HeldBack(grid, rating):
			fig = figure{text: p.Phrase("board.held-back", i18n.With{"Rating": i18n.Power(rating)}), colour: look.Yellow, rank: busy}
		default:
			continue
		}
		fig.layer = PowerLayer
		p.addFigure(fig, part.At, part.At)
	}
}

// drawSwitchyards fences each busbar in with its sources.
func (p floorPainter) drawSwitchyards() {
	for i := range p.stage.limits {
		if limit := &p.stage.limits[i]; limit.Switchyard {
			yard := p.Camera.RectOf(p.stage.yardOf(limit.part)).Inset(-p.tile*0.25, -p.tile*0.25)
			p.Fill(yard, 3, look.Violet.Fade(0.1))
			p.Outline(yard, 3, 1, look.Violet.Fade(0.55))
			if p.detail() == full {
				p.drawFence(yard)
			}
		}
	}
}

func (p floorPainter) drawFence(yard geom.Rect) {
	corners := [...]geom.Vec{yard.At(0, 0), yard.At(1, 0), yard.At(1, 1), yard.At(0, 1)}
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)]
		length := next.Sub(corner).Len()
		p.Dashes(corner, next, 3.5, 0, length/geom.Round(length/geom.Max(p.tile/2, 10)), look.Violet)
	}
	if p.tile >= 14 {
		name, at := p.Say("board.switchyard"), yard.At(0.5, 0).Sub(geom.V(0, 10))
		p.drawSmallPrint(name, at, look.Violet)
		p.figures.roomNames = append(p.figures.roomNames, p.figures.smallPrint[len(p.figures.smallPrint)-1])
	}
}

// yardOf is the box round a busbar and the sources that it links to.
func (s *stage) yardOf(busbar *stagedPart) sim.Box {
	if busbar.yard == (sim.Box{}) {
		busbar.yard = sim.BoxOf(busbar.At, busbar.At)
		for _, source := range s.world.Links(busbar.Kind, busbar.At) {
			busbar.yard = busbar.yard.Join(source.At)
		}
	}
	return busbar.yard
}

// drawWireGlow goes under the wire of a grid that is lit, or that transit strains.
func (p wirePainter) drawWireGlow(w *wire, grid *sim.Grid, lit bool) {
	switch band := look.BandOf(TransitStress(grid, p.world.Terms().GridRating)); {
	case band > look.Easy && !w.spare:
		p.drawWire(w.from, w.to, 3+1.5*float64(band), look.Night.Mix(band.Colour(), 0.75))
		p.drawWire(w.from, w.to, 3, look.Night)
	case lit:
		p.drawWire(w.from, w.to, 6, look.Night.Mix(look.Violet, 0.3))
	}
}
