package sim_test

import (
	"encoding/json"
	"os"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// stored reads a level in testdata. Those have a LAN alone, and use few keys.
func stored(t testing.TB, name string) *sim.Level {
	t.Helper()
	var file struct {
		Size  [2]int32
		Hours float64
		Parts []struct {
			ID            sim.ID
			Kind          string
			At            [2]int32
			Ports, Demand int32
		}
		Cables []struct {
			Ends sim.Ends
			Kind string
		}
	}
	text, err := os.ReadFile("testdata/" + name + ".json")
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: file.Size[0], Y: file.Size[1]}, LAN: true, Ticks: int64(file.Hours * sim.TicksPerHour)}}
	for _, p := range file.Parts {
		kind, _ := sim.KindNamed(p.Kind)
		level.Parts = append(level.Parts, sim.Part{
			ID: p.ID, Kind: kind, At: sim.Tile{X: p.At[0], Y: p.At[1]},
			Ports: sim.Optional{Value: p.Ports, Set: p.Ports > 0}, Demand: sim.Optional{Value: p.Demand * sim.Mbit, Set: p.Demand > 0},
		})
	}
	for _, c := range file.Cables {
		kind, _ := sim.CableKindNamed(c.Kind)
		level.Cables = append(level.Cables, sim.Cable{Ends: c.Ends, Kind: kind})
	}
	return level
}

// withAnnex adds a wan and two PCs that stand apart. No cut then leaves nobody, so none can be passed over.
func withAnnex(level *sim.Level) *sim.Level {
	first := sim.ID(len(level.Parts))
	for n, kind := range []sim.Kind{sim.Wan, sim.PC, sim.PC} {
		level.Parts = append(level.Parts, sim.Part{ID: first + sim.ID(n), Kind: kind, At: sim.Tile{X: int32(n), Y: level.Size.Y}})
	}
	level.Size.Y++
	return wire(level, first, first+1, first, first+2)
}

// scaled gives a level so many thousandths of its traffic.
func scaled(level *sim.Level, scale int32) *sim.Level {
	level.DemandScale, level.BroadcastScale = sim.Some(scale), sim.Some(scale)
	return level
}

// block is a square of poles, each beside a switch that has a PC. The switches are joined in a lattice, with a
// wan on every third of the top row. Chance decides the loads, the hubs and splits, the gaps and the generators.
func block(g simtest.Gen, side int32) *sim.Level {
	level := &sim.Level{Terms: sim.Terms{
		Size: sim.Tile{X: 4 * side, Y: 4 * side}, LAN: true, Power: true, Seed: g.Int64(), Ticks: sim.TicksPerDay,
		DemandScale: sim.Some(g.Int32N(20_000 / side)), BroadcastScale: sim.Some(g.Int32N(40_000 / side)),
	}}
	ids := g.Perm(int(5 * side * side))
	add := func(kind sim.Kind, x, y int32) sim.ID {
		part := sim.Part{ID: sim.ID(ids[len(level.Parts)]), Kind: kind, At: sim.Tile{X: x, Y: y}, Split: kind.Splits() && g.OneIn(4)}
		if kind == sim.Hub {
			part.Ports = sim.Some(6)
		}
		level.Parts = append(level.Parts, part)
		return part.ID
	}
	var junctions []sim.ID
	for n := range side * side {
		x, y := n%side*4, n/side*4
		here := add([]sim.Kind{sim.Switch, sim.Switch, sim.Switch, sim.Hub}[g.IntN(4)], x+1, y)
		junctions = append(junctions, here)
		add(sim.Pole, x, y)
		wire(level, here, add(sim.PC, x, y+1))
		if n == 0 || g.OneIn(16) {
			add(sim.Generator, x+1, y+1)
		}
		if y == 0 && n%3 == 0 {
			wire(level, here, add(sim.Wan, x+2, y))
		}
		if x > 0 && !g.OneIn(6) {
			wire(level, here, junctions[n-1])
		}
		if y > 0 && !g.OneIn(6) {
			wire(level, here, junctions[n-side])
		}
	}
	for i := range level.Cables {
		level.Cables[i].Kind = sim.CableKindsOf(sim.LANSystem)[g.IntN(2)]
	}
	return level
}

// web is like the stored mesh: a wan and switches that each have a PC, with a cable between about half of the pairs.
func web(g simtest.Gen, junctions int) *sim.Level {
	level := simtest.Mesh(junctions)
	level.Cables = nil
	for id := sim.ID(0); id < sim.ID(2*junctions); id += 2 {
		level.Parts[id+1].Demand = sim.Some((30 + g.Int32N(7)) * sim.Mbit)
		wire(level, id, id+1)
		for other := sim.ID(0); other < id; other += 2 {
			if g.OneIn(2) {
				wire(level, other, id)
			}
		}
	}
	return level
}

func TestThePlainTrialAgrees(t *testing.T) {
	named := map[sim.Loss]int{}
	simtest.Seeds(t, 200, func(t *testing.T, g simtest.Gen) {
		played := simtest.World(t, g.Level())
		g.Play(g.IntN(3), played)
		meshed := scaled(web(g, 3+g.IntN(8)), g.Int32N(4000))
		for _, w := range []*sim.World{played, simtest.World(t, block(g, 2+g.Int32N(4))), simtest.World(t, meshed)} {
			for _, loss := range []sim.Loss{sim.AnyCable, sim.AnyCarrier} {
				want := w.PlainWeakness(loss)
				if equal(t, "weakness", w.Weakness(loss), want); want.Part != sim.NoID || want.Ends[0] != sim.NoID {
					named[loss]++
				}
			}
		}
	})
	if min(named[sim.AnyCable], named[sim.AnyCarrier]) < 100 {
		t.Errorf("too few boards had a loss to name: %v", named)
	}
}

func TestThePlainTrialAgreesOnACampusAndAMesh(t *testing.T) {
	for name, level := range map[string]*sim.Level{
		"campus": stored(t, "campus"), "mesh": stored(t, "mesh"), "a quiet campus": withAnnex(scaled(stored(t, "campus"), 200)),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := simtest.World(t, level)
			equal(t, "weakness", w.Weakness(sim.AnyCable), w.PlainWeakness(sim.AnyCable))
		})
	}
}

func TestATrialTakesLittleEffortAndReachesItsEnd(t *testing.T) {
	for _, c := range []struct {
		level *sim.Level
		most  int
	}{{stored(t, "campus"), 10_000}, {scaled(stored(t, "campus"), 100), 25_000}, {stored(t, "mesh"), 150_000}} {
		var meter tally
		simtest.World(t, c.level).Freeze().Weakness(sim.AnyCable, &meter)
		equal(t, "trials done and in all", [2]int{meter.done, meter.total}, [2]int{len(c.level.Cables) + 1, len(c.level.Cables) + 1})
		if meter.spent > c.most || meter.spent < c.most/4 {
			t.Errorf("it took an effort of %d, and should take up to %d", meter.spent, c.most)
		}
	}
}

func BenchmarkWeakness(b *testing.B) {
	for _, c := range []struct {
		name  string
		level *sim.Level
		loss  sim.Loss
	}{
		{"campus", stored(b, "campus"), sim.AnyCable},
		{"campus+annex", withAnnex(stored(b, "campus")), sim.AnyCable},
		{"quiet-campus", scaled(stored(b, "campus"), 100), sim.AnyCable},
		{"mesh", stored(b, "mesh"), sim.AnyCable},
		{"mesh+annex", withAnnex(stored(b, "mesh")), sim.AnyCable},
		{"mesh200", web(simtest.New(1), 100), sim.AnyCable},
		{"mesh200+annex", withAnnex(web(simtest.New(1), 100)), sim.AnyCable},
		{"tangle", simtest.Tangle(40), sim.AnyCable},
		{"poles", block(simtest.New(1), 17), sim.AnyCarrier},
	} {
		w := simtest.World(b, c.level)
		b.Run(c.name+"/shared", func(b *testing.B) {
			var meter tally
			w := metered(b, w, &meter)
			meter.spent = 0
			var worst sim.Weakness
			for b.Loop() {
				worst = w.FreshWeakness(c.loss)
			}
			b.ReportMetric(float64(worst.Survivors), "survivors")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(meter.spent), "ns/effort")
		})
		b.Run(c.name+"/plain", func(b *testing.B) {
			for b.Loop() {
				w.PlainWeakness(c.loss)
			}
		})
	}
}
