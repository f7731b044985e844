package render

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// reach is the tiles from which a laptop could join an access point.
type reach struct {
	// rows cover them, and edges go round them from corner to corner.
	rows  []sim.Box
	edges [][2]sim.Tile
}

func reachOf(terms *sim.Terms, from radio) (r reach) {
	box := sim.BoxOf(from.at, from.at).Grow(from.tiles)
	near := sim.Terms{Walls: slices.DeleteFunc(slices.Clone(terms.Walls), func(wall sim.Box) bool { return !wall.Overlaps(box) })}
	var tiles []sim.Tile
	reached := map[sim.Tile]bool{}
	for tile := box.Min; tile.Y <= box.Max.Y; tile.Y++ {
		for tile.X = box.Min.X; tile.X <= box.Max.X; tile.X++ {
			if terms.Bounds().Holds(tile) && from.at.Distance(tile) <= from.tiles && !near.Walled(from.at, tile) {
				tiles, reached[tile] = append(tiles, tile), true
			}
		}
	}
	sides := [...]struct{ beyond, from, to sim.Tile }{
		{beyond: sim.Tile{X: -1}, to: sim.Tile{Y: 1}}, {sim.Tile{X: 1}, sim.Tile{X: 1}, sim.Tile{X: 1, Y: 1}},
		{beyond: sim.Tile{Y: -1}, to: sim.Tile{X: 1}}, {sim.Tile{Y: 1}, sim.Tile{Y: 1}, sim.Tile{X: 1, Y: 1}},
	}
	for _, tile := range tiles {
		if !reached[tile.Add(sim.Tile{X: -1})] {
			r.rows = append(r.rows, sim.Box{Min: tile})
		}
		r.rows[len(r.rows)-1].Max = tile
		for _, side := range sides {
			if !reached[tile.Add(side.beyond)] {
				r.edges = append(r.edges, [2]sim.Tile{tile.Add(side.from), tile.Add(side.to)})
			}
		}
	}
	return r
}

// radio is where an access point stands, and how far it reaches.
type radio struct {
	at    sim.Tile
	tiles int32
}

// reaches keeps those that have been worked out, until the ground changes.
type reaches struct {
	ground sim.Terms
	known  map[radio]reach
}

func (r *reaches) follow(terms *sim.Terms) {
	const mostKept = 500
	if r.known == nil || len(r.known) > mostKept || !r.ground.SameGround(terms) {
		r.ground = sim.Terms{Size: terms.Size, LAN: terms.LAN, Power: terms.Power, Walls: slices.Clone(terms.Walls)}
		r.known = map[radio]reach{}
	}
}

func (r *reaches) of(from radio) reach {
	found, ok := r.known[from]
	if !ok {
		found = reachOf(&r.ground, from)
		r.known[from] = found
	}
	return found
}

// drawReaches tints the ground that each access point reaches: faintly at all times, and plainly when that is what the player is thinking about.
func (p airPainter) drawReaches() {
	const mostShown = 60
	if p.world.CountThat(sim.Kind.IsAccessPoint) == 0 {
		return
	}
	selected, _ := p.Selection.Single()
	chosen, _ := selected.PartIn(p.world)
	wanted := p.Lit("board/reaches", p.Building && (p.Part.IsAccessPoint() || p.Part.Roams()) || chosen.Kind.Roams())
	faint := 0.045 * wanted
	if explain.Small(p.world) {
		faint += 0.025 * p.emphasis(LANLayer)
	}
	p.reaches.follow(p.world.Terms())
	shown := 0
	for i := range p.stage.found {
		point := &p.stage.found[i]
		if !point.Kind.IsAccessPoint() || !p.stage.box.Grow(point.Kind.Spec().Range).Holds(point.At) {
			continue
		}
		if target := plan.Part(point.ID); target == selected || target == p.Hover && p.EmptyHanded {
			p.drawReach(point.Kind, point.At, look.Sky.Fade(0.09), look.Sky.Fade(0.7))
		} else if shown < mostShown && faint > 0 && p.world.PartStatus(point.ID).Condition >= sim.Offline {
			shown++
			p.drawReach(point.Kind, point.At, look.Sky.Fade(faint), look.Sky.Fade(5*faint))
		}
	}
}

// drawNewReach is that of an access point in hand.
func (p airPainter) drawNewReach(kind sim.Kind, at sim.Tile, colour look.Colour) {
	p.reaches.follow(p.world.Terms())
	p.drawReach(kind, at, colour.Fade(0.09), colour.Fade(0.7))
}

func (p airPainter) drawReach(kind sim.Kind, at sim.Tile, fill, edge look.Colour) {
	reach := p.reaches.of(radio{at, kind.Spec().Range})
	for _, row := range reach.rows {
		p.Fill(p.Camera.RectOf(row), 0, fill)
	}
	if edge.A == 0 {
		return
	}
	for _, ends := range reach.edges {
		side := geom.Span(p.Camera.ToScreen(Corner(ends[0])), p.Camera.ToScreen(Corner(ends[1])))
		p.Fill(geom.R(side.X, side.Y, geom.Max(side.W, 1), geom.Max(side.H, 1)), 0, edge)
	}
}
