package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// loop names the one behind a storm at a part or a cable, unless it has since burnt out.
func (t *tracer) loop(at plan.Target) {
	for _, id := range partsAround(t.world, at) {
		loop := t.world.Loop(id)
		// The tree leaves out at least one cable of any loop, and it can best be spared.
		spare := slices.IndexFunc(loop, func(ends sim.Ends) bool {
			cable, _ := t.world.CableStatus(ends)
			return cable.Child == sim.NoID
		})
		if spare >= 0 {
			t.add("loop", i18n.With{"Cable": CableName(t.words, t.world, loop[spare])}, plan.Cable(loop[spare]), NoFault)
			return
		}
	}
}

// partsAround is a cable's ends, or a part and its neighbours, whose broadcast a hub carries too.
func partsAround(world *sim.World, at plan.Target) []sim.ID {
	if ends, ok := at.Cable(); ok {
		return ends[:]
	}
	id, _ := at.Part()
	ids := []sim.ID{id}
	for _, cable := range world.CablesOf(id) {
		ids = append(ids, farEnd(cable.Ends, id))
	}
	return ids
}
