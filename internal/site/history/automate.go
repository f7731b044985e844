package history

import (
	"fmt"
	"strconv"

	"busbar/internal/typed"
	"busbar/sim"
	"busbar/sim/usererr"
)

// parseAutomate reads a tile, and then two times, "priority" and a number, or "off".
func parseAutomate(a *arguments) sim.Move {
	move := sim.Automate{At: a.tile()}
	switch {
	case a.comesTo("off"):
		a.next("")
	case a.comesTo("priority"):
		a.next("")
		a.example = "automate 8,9 priority 3"
		move.Priority = a.priority()
	default:
		if move.Hours = (sim.Hours{From: a.clock(), Until: a.clock()}); move.Hours.From == move.Hours.Until {
			a.fail(usererr.Errorf("%s must be two different times of day", usererr.Phrase("hours")))
		}
	}
	return move
}

func appendAutomate(out []byte, move sim.Automate) []byte {
	switch out = fmt.Append(out, "automate ", move.At, " "); {
	case move.Priority != 0:
		return fmt.Append(out, "priority ", move.Priority)
	case move.Hours.Always():
		return append(out, "off"...)
	default:
		return fmt.Append(out, move.Hours)
	}
}

func (a *arguments) clock() int16 {
	word := a.next("a time of day")
	minutes, ok := typed.Clock(word)
	if !ok {
		a.fail(usererr.Errorf("%s is not a time of day: write it as %q", typed.Quote(word), a.example))
	}
	return minutes
}

func (a *arguments) priority() uint8 {
	word := a.next("the priority")
	priority, err := strconv.ParseUint(word, 10, 8)
	if err != nil || priority < 1 || priority > sim.MaxPriority {
		a.fail(usererr.Errorf("%s is not a priority from 1 to %d", typed.Quote(word), sim.MaxPriority))
	}
	return uint8(priority)
}
