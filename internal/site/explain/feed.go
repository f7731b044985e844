package explain

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

// Feed says why a consumer draws from the grid that it does.
func Feed(words *i18n.Words, world *sim.World, part sim.Part) string {
	chosen, ok := world.GridOf(part.ID)
	if !ok {
		return words.Say("feed.none")
	}
	rival := sim.Grid{ID: sim.NoID, Capacity: -1}
	for _, pole := range world.Covering(part.At) {
		if grid, _ := world.GridOf(pole.ID); grid.ID != chosen.ID && grid.Capacity > rival.Capacity {
			rival = grid
		}
	}
	with := i18n.With{
		"Rival": GridName(words, world, rival.ID), "Ours": i18n.Power(chosen.Capacity), "Theirs": i18n.Power(rival.Capacity),
	}
	switch {
	case rival.ID == sim.NoID:
		return words.Say("feed.only")
	case rival.Capacity < chosen.Capacity:
		return words.Phrase("feed.larger", with)
	default:
		return words.Phrase("feed.older", with)
	}
}

// BatteryTicks is how long a grid's batteries take to empty or to fill at their present rate.
func BatteryTicks(grid sim.Grid) (toEmpty, toFull int64) {
	if grid.FromBatteries > 0 {
		toEmpty = grid.Charge / grid.FromBatteries
	}
	if grid.ToBatteries > 0 {
		toFull = (grid.Batteries*sim.BatteryCapacity - grid.Charge) / grid.ToBatteries
	}
	return toEmpty, toFull
}
