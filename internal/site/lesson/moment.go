package lesson

import (
	"slices"

	"busbar/internal/site/explain"
	"busbar/sim"
)

func isTrouble(when sim.Trigger) bool {
	return when.Kind == sim.StressReached || when.Kind == sim.CablesDropped || when.Kind == sim.GridsShort
}

// holds reports whether what a When speaks of is on the board. An overload is there until its
// damage is gone, so a load that hovers at the limit does not make its prompt blink.
func holds(world *sim.World, when sim.Trigger) bool {
	const justOver = sim.Whole + sim.Whole/100
	reached := world.Reached(when)
	switch {
	case !explain.Small(world) || when.Value == 0:
		return reached
	case when.Kind == sim.CablesDropped:
		return reached && slices.ContainsFunc(world.Cables(), func(cable sim.Cable) bool { return cable.Down })
	case when.Kind == sim.StressReached && when.Value <= justOver && !reached && world.Tick() > 0:
		return slices.ContainsFunc(world.Cables(), func(cable sim.Cable) bool {
			status, _ := world.CableStatus(cable.Ends)
			return status.Loss > 0 || status.Down && world.Ledger().Drops > 0
		})
	default:
		return reached
	}
}

// outdated reports whether a remark that the clock brought up has been overtaken by the level's
// events. "The generator stops at 18:00" goes when it stops, and "The sun has gone" when it is back.
func outdated(world *sim.World, remark sim.Prompt) bool {
	const toRead = sim.TicksPerHour / 2
	if remark.When.Kind != sim.NoTrigger && remark.When.Kind != sim.TimePassed {
		return false
	}
	since := func(tick int64) bool { return remark.When.Value+toRead <= tick && tick < world.Tick() }
	return slices.ContainsFunc(world.Terms().Events, func(event sim.Scheduled) bool {
		return since(event.Tick) || since(event.Tick+event.Ticks)
	})
}

// soldOut reports whether a remark offers a part of which there are none left.
func soldOut(world *sim.World, remark sim.Prompt) bool {
	kind, isPart := sim.KindNamed(remark.Tool)
	left, limited := world.StockLeft(kind)
	return isPart && limited && left <= 0
}
