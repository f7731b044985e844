package history

import "busbar/sim"

// Start returns a copy of the world that this history began with.
func (h *History) Start() *sim.World {
	world, err := sim.Restore(h.checkpoints.list[0].snapshot)
	if err != nil {
		panic("history: a checkpoint does not restore: " + err.Error())
	}
	return world
}
