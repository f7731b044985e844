package main

import (
	"io"
	"os"

	"busbar/internal/site/levelfile"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// editCampus removes a cable from the level on standard input, whose goal is to survive a cut, and puts it back.
// Each move has the top bar's gauge worked out afresh.
func editCampus() (script, error) {
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		return nil, err
	}
	world, err := levelfile.Parse("standard input", text, nil)
	return inWholeGame(world, func(h hands) {
		var cable sim.Ends
		laid := func() bool { _, ok := h.world().Cable(cable); return ok }
		h.step("select a cable", func() {
			cable = h.clearCable(h.world().Terms().Bounds())
			h.pick(plan.Cable(cable))
		})
		h.step("remove it", func() {
			h.key("Delete")
			h.settle(func() bool { return !laid() })
		})
		h.step("undo", func() { h.undo(laid) })
	}), err
}
