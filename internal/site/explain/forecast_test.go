package explain

import (
	"slices"
	"testing"

	"busbar/internal/i18n"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestTheForecastEqualsTheOutcome(t *testing.T) {
	simtest.Seeds(t, 150, func(t *testing.T, g simtest.Gen) {
		// In planning nothing waits, so the outcome needs no supposing.
		level := g.Level()
		level.Recipes, level.Orders = nil, nil // a forecast takes machines as working, and they would be idle
		world := simtest.World(t, level)
		for range 20 {
			batch := sim.Batch{g.Move(world)}
			f := Foresee(world, batch, sim.Player)
			then, err := after(t, world, batch, sim.Player)
			if (err == nil) != (f.Err == nil) {
				t.Fatalf("%v was foreseen to give %v, and gave %v", batch, f.Err, err)
			}
			if err != nil {
				continue
			}
			if f.Cost != then.Ledger().Spent-world.Ledger().Spent || f.Served != then.InService()-world.InService() {
				t.Fatalf("%v was foreseen as %+v", batch, f)
			}
			checkCablesForeseen(t, f, world, then)
			checkGridsForeseen(t, f, world, then)
			world = then
		}
	})
}

func checkCablesForeseen(t *testing.T, f Forecast, world, then *sim.World) {
	for _, cable := range then.Cables() {
		was, _ := world.CableStatus(cable.Ends)
		is, _ := then.CableStatus(cable.Ends)
		changed := was.Working != is.Working || i18n.Percent(was.Stress) != i18n.Percent(is.Stress)
		if shown := slices.ContainsFunc(f.Cables, func(c CableChange) bool { return c.CableStatus == is }); shown != changed {
			t.Fatalf("%+v became %+v, and the forecast has %+v", was, is, f.Cables)
		}
	}
}

func checkGridsForeseen(t *testing.T, f Forecast, world, then *sim.World) {
	was := map[sim.ID]sim.Grid{}
	for _, grid := range world.Grids() {
		was[grid.ID] = grid
	}
	for _, is := range then.Grids() {
		changed := was[is.ID].Demand != is.Demand || was[is.ID].OwnOffer != is.OwnOffer ||
			min(was[is.ID].Offer, is.Demand) != min(is.Offer, is.Demand) // which is what it gets
		if shown := slices.ContainsFunc(f.Grids, func(g GridChange) bool { return g.Grid == is }); shown != changed {
			t.Fatalf("%+v became %+v, and the forecast has %+v", was[is.ID], is, f.Grids)
		}
	}
}

func TestNothingIsForeseenOfNothing(t *testing.T) {
	world := newSketch(true, false).site(t).World
	for _, batch := range []sim.Batch{nil, {sim.Relocate{}}} {
		if f := Foresee(world, batch, sim.Player); f.Cost != 0 || f.Cables != nil {
			t.Errorf("%v gives %+v", batch, f)
		}
	}
}

func TestAForecastSeesTheFarEndOfALargeSite(t *testing.T) {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 3000, Y: 1}, LAN: true}}
	for x := range level.Size.X {
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(x), Kind: sim.Switch, At: sim.Tile{X: x}})
		level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends{sim.ID(x - 1), sim.ID(x)}})
	}
	level.Parts[0].Kind, level.Cables = sim.Wan, level.Cables[1:]
	f := Foresee(simtest.World(t, level), sim.Batch{sim.Remove{At: sim.Tile{X: 1}}}, sim.Player)
	if len(f.Cables) != 2997 || !f.Changes(sim.Ends{2998, 2999}) {
		t.Errorf("%d cables are foreseen to go dark", len(f.Cables))
	}
}
