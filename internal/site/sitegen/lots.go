package sitegen

import "busbar/sim"

// Tiles in this file count from a lot's corner pylon. The distances matter: a
// grid apart must keep its nodes more than four tiles from any of the main grid's.

// use is what a hall is for: the devices that its benches draw from, and how many each has.
type use struct {
	name         string
	devices      []sim.Kind
	fewest, most int
}

var (
	office   = use{"Office", []sim.Kind{sim.PC, sim.PC, sim.PC, sim.PC, sim.PC, sim.Printer}, 4, 7}
	workshop = use{"Workshop", []sim.Kind{sim.Machine, sim.Machine, sim.Machine, sim.PC}, 3, 5}
	store    = use{"Store", []sim.Kind{sim.Camera, sim.Camera, sim.Printer, sim.Machine}, 2, 5}
	lab      = use{"Lab", []sim.Kind{sim.PC, sim.PC, sim.Camera, sim.Printer}, 5, 7}
	annex    = use{"Annex", lab.devices, 7, 7}

	uses = []use{office, office, office, workshop, store, lab}
)

// A hall or a solar farm is three rows of three bays, with four poles to a bay.
const (
	baysAcross = 3
	hallPoles  = 4 * baysAcross * baysAcross
)

// ring returns the eight tiles that lie so far from a centre along one axis, and one tile along the other.
func ring(centre sim.Tile, far int32) []sim.Tile {
	tiles := []sim.Tile{{X: -1, Y: -far}, {X: 1, Y: -far}, {X: -far, Y: -1}, {X: far, Y: -1}}
	for i := 3; i >= 0; i-- {
		tiles = append(tiles, sim.Tile{}.Sub(tiles[i]))
	}
	for i := range tiles {
		tiles[i] = tiles[i].Add(centre)
	}
	return tiles
}

// intake places the breaker between a lot's pylon and its poles.
func (s *builder) intake(corner sim.Tile, open bool) {
	breaker := s.place(sim.Breaker, corner.Add(sim.Tile{X: 2, Y: 2}))
	s.Parts[breaker].Open = open
}

// bay places the poles of a lot's nth bay, and returns its centre.
func (s *builder) bay(corner sim.Tile, n int32) sim.Tile {
	centre := corner.Add(sim.Tile{X: 6 + n%baysAcross*8, Y: 6 + n/baysAcross*8})
	for _, offset := range []sim.Tile{{X: -2, Y: -2}, {X: 2, Y: -2}, {X: -2, Y: 2}, {X: 2, Y: 2}} {
		s.place(sim.Pole, centre.Add(offset))
	}
	return centre
}

// hall builds a bench in each bay, with a wan to each row. It has generators for
// all that it draws, so it runs whether its breaker is closed or, if apart, open.
func (s *builder) hall(corner sim.Tile, use use, apart bool) (name string) {
	s.intake(corner, apart)
	if apart {
		s.polesApart += hallPoles
	}
	var line outsideLine
	var spare int64 // kW
	for n := range int32(baysAcross * baysAcross) {
		centre := s.bay(corner, n)
		if n%baysAcross == 0 {
			line = s.outsideLine(centre.Add(sim.Tile{X: 8, Y: 4}))
		}
		b := s.planBench(use, &line, use.most)
		if s.services {
			b = s.unwire(b)
		}
		needsRack := s.services && !line.hasRack
		if needsRack {
			spare -= rackDraw()
		}
		switch plant := centre.Add(sim.Tile{X: 4}); {
		case spare < b.draw():
			s.place(sim.Generator, plant)
			spare += sim.Generator.Spec().Output
		case apart:
			s.place([]sim.Kind{sim.Solar, sim.Battery}[n%2], plant)
		}
		spare -= b.draw()
		if needsRack {
			s.buildRack(&line, centre.Add(sim.Tile{Y: 4}))
		}
		s.buildBench(b, line, centre, ring(centre, 3))
	}
	return use.name
}

// solarFarm has panels round a battery in each bay.
func (s *builder) solarFarm(corner sim.Tile) (name string) {
	s.intake(corner, false)
	for n := range int32(baysAcross * baysAcross) {
		centre := s.bay(corner, n)
		s.place(sim.Battery, centre)
		for _, at := range ring(centre, 3) {
			s.place(sim.Solar, at)
		}
	}
	return "Solar farm"
}

// annex is a ring of poles with its own supply, round a substation of the main
// grid. Both cover every consumer in it, and either has a generator for them all.
func (s *builder) annex(corner sim.Tile) (name string) {
	at := func(x, y int32) sim.Tile { return corner.Add(sim.Tile{X: x, Y: y}) }
	s.place(sim.Pylon, at(14, 2))
	s.place(sim.Generator, at(17, 2))
	s.place(sim.Substation, at(14, 14))
	for i := range int32(3) {
		for _, pole := range []sim.Tile{at(8+4*i, 8), at(20, 8+4*i), at(20-4*i, 20), at(8, 20-4*i)} {
			s.place(sim.Pole, pole)
			s.polesApart++
		}
	}
	for i, kind := range []sim.Kind{sim.Solar, sim.Solar, sim.Generator, sim.Battery, sim.Battery} {
		s.place(kind, at(10+2*int32(i), 23))
	}
	for _, side := range []int32{-1, 1} {
		line := s.outsideLine(at(14+2*side, 14))
		for _, centre := range []sim.Tile{at(14+4*side, 8), at(14+6*side, 14), at(14+4*side, 20)} {
			if room := s.contestedGoal() - s.contested; room > 0 {
				b := s.planBench(annex, &line, room-1)
				s.buildBench(b, line, centre, ring(centre, 2))
				s.contested += 1 + len(b.devices)
			}
		}
	}
	return annex.name
}
