package simtest

import "busbar/sim"

// Mesh is a level of one tick, whose goal is to survive any cut. It has so many switches, each with a greedy PC and a
// cable to the 30 before it, so every cut ends in a cascade.
func Mesh(switches int) *sim.Level {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 64, Y: 64}, LAN: true, Ticks: 1, Goals: []sim.Goal{{Kind: sim.SurviveCut}}}}
	at := func(id sim.ID) sim.Tile { return sim.Tile{X: int32(id % 64), Y: int32(id / 64)} }
	for id := sim.ID(0); id < sim.ID(2*switches); id += 2 {
		level.Parts = append(level.Parts,
			sim.Part{ID: id, Kind: sim.Switch, At: at(id), Ports: sim.Some(sim.MaxPorts)},
			sim.Part{ID: id + 1, Kind: sim.PC, At: at(id + 1), Demand: sim.Some(30 * sim.Mbit)})
		level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends{id, id + 1}})
		for other := max(id-60, 0); other < id; other += 2 {
			level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends{other, id}})
		}
	}
	level.Parts[0].Kind = sim.Wan
	return level
}

// Tangle is a Mesh of hubs with several wans. Every cut changes some load, and none leaves nobody, so no trial can be
// passed over, and the cascades are long. With 150 it is far too costly for a test to wait for.
func Tangle(hubs int) *sim.Level {
	level := Mesh(hubs)
	for n := range hubs {
		if level.Parts[2*n].Kind = sim.Hub; n%20 == 0 {
			level.Parts[2*n].Kind = sim.Wan
		}
	}
	return level
}
