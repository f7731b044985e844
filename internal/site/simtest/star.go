package simtest

import "busbar/sim"

// Star is a level of one tick with a switch at 0,0, whose every port has a PC. One small move there shifts many cables.
func Star() *sim.Level {
	level := &sim.Level{
		Terms: sim.Terms{Size: sim.Tile{X: 64, Y: 64}, LAN: true, Ticks: 1, Budget: sim.Some(sim.MaxMoney)},
		Parts: []sim.Part{{Kind: sim.Switch, Ports: sim.Some(sim.MaxPorts)}},
	}
	for id := sim.ID(1); id <= sim.MaxPorts; id++ {
		level.Parts = append(level.Parts, sim.Part{ID: id, Kind: sim.PC, At: sim.Tile{X: int32(id - 1), Y: 2}})
		level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends{0, id}})
	}
	return level
}
