package sim_test

import (
	"math"
	"slices"

	"busbar/sim"
)

// plainPower is the rules of grids, islands and feeders written the obvious way, in kW and in floats. It is
// built afresh from a board on every tick, tries every pair of parts, and solves one dense system for the angles.
type plainPower struct {
	level   *sim.Level
	gridOf  map[sim.ID]*plainGrid // of every power part and consumer that has one
	grids   []*plainGrid          // in id order
	flow    map[sim.Ends]float64
	transit map[*plainGrid]float64
}

type plainGrid struct {
	id, island sim.ID
	parts      []sim.Part
	demand     float64
	// offers and gives are by source, in the order in which they are used.
	offers, gives            [4]float64
	wants, room, gets, takes float64
	satisfaction, angle      float64
}

var plainSources = [...]sim.Kind{sim.Solar, sim.Mains, sim.Generator, sim.Battery}

func newPlainPower(level *sim.Level, sun int64) *plainPower {
	p := &plainPower{level: level, gridOf: map[sim.ID]*plainGrid{}, flow: map[sim.Ends]float64{}, transit: map[*plainGrid]float64{}}
	for _, part := range level.Parts {
		if part.Kind.Spec().Reach > 0 && !part.Open && p.gridOf[part.ID] == nil {
			p.grids = append(p.grids, &plainGrid{id: part.ID, island: part.ID})
			p.flood(p.grids[len(p.grids)-1], part)
		}
	}
	for range p.grids {
		for _, feeder := range p.live() {
			a, b := p.gridOf[feeder.Ends[0]], p.gridOf[feeder.Ends[1]]
			a.island, b.island = min(a.island, b.island), min(a.island, b.island)
		}
	}
	p.choose()
	for _, g := range p.grids {
		g.rate(level.GridRating, float64(sun)/1000)
	}
	for _, g := range p.grids {
		g.share(p.islandOf(g))
	}
	p.solve()
	return p
}

func (p *plainPower) flood(g *plainGrid, part sim.Part) {
	p.gridOf[part.ID], g.parts = g, append(g.parts, part)
	for _, other := range p.level.Parts {
		reach := min(part.Kind.Spec().Reach, other.Kind.Spec().Reach)
		if p.gridOf[other.ID] == nil && !other.Open && part.At.Distance(other.At) <= reach && (!part.Kind.IsSource() || !other.Kind.IsSource()) {
			p.flood(g, other)
		}
	}
}

// live is the feeders that are up and join two grids.
func (p *plainPower) live() []sim.Cable {
	return slices.DeleteFunc(slices.Clone(p.level.Cables), func(c sim.Cable) bool {
		return !c.Kind.IsFeeder() || c.Down || p.gridOf[c.Ends[0]] == p.gridOf[c.Ends[1]]
	})
}

func (p *plainPower) islandOf(g *plainGrid) []*plainGrid {
	return slices.DeleteFunc(slices.Clone(p.grids), func(other *plainGrid) bool { return other.island != g.island })
}

func (p *plainPower) choose() {
	capacity := map[sim.ID]int64{}
	for _, g := range p.grids {
		for _, part := range g.parts {
			capacity[g.island] += part.Rating()
		}
	}
	for _, consumer := range p.level.Parts {
		var best *plainGrid
		for _, pole := range p.level.Parts {
			gap, g := pole.At.Sub(consumer.At), p.gridOf[pole.ID]
			covers := consumer.Kind.IsConsumer() && 2*max(gap.X, -gap.X, gap.Y, -gap.Y) < pole.Kind.Spec().Cover
			if covers && (best == nil || capacity[g.island] > capacity[best.island]) {
				best = g
			}
		}
		if best != nil {
			p.gridOf[consumer.ID], best.demand = best, best.demand+float64(consumer.Draws())
		}
	}
}

func (g *plainGrid) rate(rating int64, sun float64) {
	var others []sim.Kind
	for _, part := range g.parts {
		switch source := slices.Index(plainSources[:], part.Kind); part.Kind {
		case sim.Solar:
			g.offers[source] += float64(part.Rating()) * sun
		case sim.Mains, sim.Generator:
			g.offers[source] += float64(part.Rating())
		case sim.Battery:
			g.offers[source] += min(300, float64(part.Charge)/1000)
			g.room += min(300, float64(sim.BatteryCapacity-part.Charge)/1000)
		default:
			others = append(others, part.Kind)
		}
	}
	limit := float64(rating)
	if rating == 0 || slices.Equal(others, []sim.Kind{sim.Busbar}) {
		limit = math.Inf(1)
	}
	g.wants = min(g.demand, limit)
	g.room = min(g.room, limit-g.wants)
	for source := range g.offers {
		g.offers[source] = min(g.offers[source], limit)
		limit -= g.offers[source]
	}
}

func (g *plainGrid) share(island []*plainGrid) {
	var offers [4]float64
	var wants, room float64
	for _, member := range island {
		for source := range offers {
			offers[source] += member.offers[source]
		}
		wants, room = wants+member.wants, room+member.room
	}
	part := func(used, all float64) float64 {
		if all == 0 {
			return 0
		}
		return min(max(used, 0)/all, 1)
	}
	made := offers[0] + offers[1] + offers[2]
	charging := room * part(made-wants, room)
	left := wants + charging
	for source := range offers {
		g.gives[source] = g.offers[source] * part(left, offers[source])
		left -= offers[source]
	}
	g.gets, g.takes = g.wants*part(made+offers[3], wants), g.room*part(charging, room)
	if g.satisfaction = part(g.gets, g.demand); g.demand == 0 && made+offers[3] > 0 {
		g.satisfaction = 1
	}
}

func (p *plainPower) susceptance(feeder sim.Cable) float64 {
	if feeder.Reactance != 0 {
		return 1000 / float64(feeder.Reactance)
	}
	tile := func(id sim.ID) sim.Tile {
		return p.level.Parts[slices.IndexFunc(p.level.Parts, func(part sim.Part) bool { return part.ID == id })].At
	}
	gap := tile(feeder.Ends[0]).Sub(tile(feeder.Ends[1]))
	return 1 / math.Ceil(math.Hypot(float64(gap.X), float64(gap.Y))-1e-9)
}

// solve ties the first grid of each island to the ground, and eliminates.
func (p *plainPower) solve() {
	n := len(p.grids)
	rows := make([][]float64, n)
	for i, g := range p.grids {
		rows[i] = make([]float64, n+1)
		if rows[i][n] = g.gives[0] + g.gives[1] + g.gives[2] + g.gives[3] - g.gets - g.takes; g.id == g.island {
			rows[i][i] = 1
		}
	}
	for _, feeder := range p.live() {
		a, b, s := slices.Index(p.grids, p.gridOf[feeder.Ends[0]]), slices.Index(p.grids, p.gridOf[feeder.Ends[1]]), p.susceptance(feeder)
		rows[a][a], rows[b][b], rows[a][b], rows[b][a] = rows[a][a]+s, rows[b][b]+s, rows[a][b]-s, rows[b][a]-s
	}
	for i, pivot := range rows {
		for j, row := range rows {
			for column, factor := 0, row[i]/pivot[i]; j != i && column <= n; column++ {
				row[column] -= factor * pivot[column]
			}
		}
	}
	for i, g := range p.grids {
		g.angle = rows[i][n] / rows[i][i]
	}
	net := map[sim.ID]float64{}
	for _, feeder := range p.live() {
		flow := (p.gridOf[feeder.Ends[0]].angle - p.gridOf[feeder.Ends[1]].angle) * p.susceptance(feeder)
		p.flow[feeder.Ends] = flow
		net[feeder.Ends[0]] -= flow
		net[feeder.Ends[1]] += flow
	}
	for _, g := range p.grids {
		var received, sent float64
		for _, part := range g.parts {
			received, sent = received+max(net[part.ID], 0), sent+max(-net[part.ID], 0)
		}
		p.transit[g] = min(received, sent)
	}
}

// stress is in thousandths. slack is how far a hundredth of a kW could move it.
func (p *plainPower) stress(feeder sim.Cable) (stress, slack float64) {
	flow, live := p.flow[feeder.Ends]
	capacity := map[sim.CableKind]float64{sim.Feeder: 1000, sim.Heavy: 3000}[feeder.Kind]
	if feeder.Capacity != 0 {
		capacity = float64(feeder.Capacity) / 1000
	}
	stress, slack = 1000*math.Abs(flow)/capacity, 1+10/capacity
	if rating := float64(p.level.GridRating); rating > 0 && live {
		transit := max(p.transit[p.gridOf[feeder.Ends[0]]], p.transit[p.gridOf[feeder.Ends[1]]])
		stress, slack = max(stress, 1000*transit/rating), max(slack, 1+10/rating)
	}
	return stress, slack
}
