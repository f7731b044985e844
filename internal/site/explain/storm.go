package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// loop names the cable that closed the one behind a storm at a part or a cable.
// If the storm has burnt its cables out, that is the loop which repairs would bring back.
func (t *tracer) loop(at plan.Target) {
	around := partsAround(t.world, at)
	slices.SortStableFunc(around, func(a, b sim.ID) int {
		return cmp.Compare(t.world.PartStatus(a).Condition, t.world.PartStatus(b).Condition)
	})
	if !t.nameLoop(around) {
		t.world.Suppose(sim.Sound, func() { t.nameLoop(around) })
		t.world.Evaluate()
	}
}

func (t *tracer) nameLoop(around []sim.ID) (found bool) {
	for _, id := range around {
		loop := t.world.Loop(id)
		if loop == nil {
			continue
		}
		key, closer := "loop", spareOf(t.world, loop)
		for _, ends := range t.laid {
			if t.world.Spend(len(loop) / 64); slices.Contains(loop, ends) {
				key, closer = "loop-closed", ends
			}
		}
		t.add(key, i18n.With{"Cable": CableName(t.words, t.world, closer)}, plan.Cable(closer), Looped).sufferer = id
		return true
	}
	return false
}

// spareOf is a cable of a loop that the tree leaves out. There always is one, and it can best be spared.
func spareOf(world *sim.World, loop []sim.Ends) sim.Ends {
	return loop[max(slices.IndexFunc(loop, func(ends sim.Ends) bool {
		cable, _ := world.CableStatus(ends)
		return cable.Child == sim.NoID
	}), 0)]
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

// calm ends a storm by opening its loops or guarding one, or else keeps it to a smaller domain. Each way also repairs what it has burnt out.
func (p *proposer) calm(closer sim.Cable) {
	var loop []sim.Ends
	var burnt []sim.Cable
	p.underStorm(nil, func(found []sim.Ends) { loop, burnt = found, p.burntOut() })
	repairsBut := func(lifted sim.Batch) (repairs sim.Batch) {
		for _, cable := range burnt {
			if !slices.Contains(lifted, plan.Removal(p.world, plan.Cable(cable.Ends))[0]) {
				repairs = append(repairs, plan.Mend(p.world, cable, cable.Kind)...)
			}
		}
		return repairs
	}
	if lifted := p.opening(closer.Ends); len(lifted) > 0 {
		repairs := repairsBut(lifted)
		p.propose(repairing("fix.open-loop", repairs), lifted, repairs)
	}
	repairs := repairsBut(nil)
	at, _ := p.world.Span(closer.Ends)
	for _, part := range p.nearest(at, func(part sim.Part) bool {
		better, ok := part.Kind.Upgrade()
		return ok && better.Spec().Guards && slices.ContainsFunc(loop, func(ends sim.Ends) bool { return slices.Contains(ends[:], part.ID) })
	}) {
		guard, _ := part.Kind.Upgrade()
		p.propose(repairing("fix."+guard.String(), repairs), sim.Batch{sim.Replace{Kind: guard, At: part.At}}, repairs)
	}
	for _, edge := range p.nearest(at, func(part sim.Part) bool { return part.Kind.Splits() && !part.Split }) {
		p.propose(repairing("fix.split", repairs), sim.Batch{sim.Toggle{At: edge.At}}, repairs)
	}
}

// underStorm shows look the loop that troubles the sufferer after some moves, which is nil if there is none.
// If it has no storm now, its cables are taken to be repaired.
func (p *proposer) underStorm(moves sim.Batch, look func(loop []sim.Ends)) {
	supposed := sim.Sound
	if p.before.condition == sim.Storming {
		supposed = sim.Finished
	}
	// An editor may take away any cable that is there.
	_, _ = p.world.Preview(moves, sim.Editor, func() {
		p.world.Suppose(supposed, func() { look(p.world.Loop(p.cause.sufferer)) })
	})
}

// burntOut lists the cables nearby that are down, and would be in a storm if they were up.
func (p *proposer) burntOut() []sim.Cable {
	at, _ := p.cause.Target.Span(p.world)
	return slices.DeleteFunc(p.world.CablesNear(nil, Around(p.world, at)), func(cable sim.Cable) bool {
		p.world.Spend(1)
		status, _ := p.world.CableStatus(cable.Ends)
		return !cable.Down || !status.Storm
	})
}

// opening takes a cable out of each loop in turn, and the one that closed the first if it may. It is nil if that does not end the storm.
func (p *proposer) opening(closer sim.Ends) (lifted sim.Batch) {
	const mostLoops = 8
	for range mostLoops {
		var loop []sim.Ends
		p.underStorm(lifted, func(found []sim.Ends) { loop = found })
		if loop == nil {
			return lifted
		}
		loop = slices.DeleteFunc(loop, func(ends sim.Ends) bool {
			cable, _ := p.world.Cable(ends)
			return cable.Locked && p.rights == sim.Player
		})
		if len(loop) == 0 {
			return nil
		}
		if !slices.Contains(loop, closer) {
			closer = spareOf(p.world, loop)
		}
		lifted = append(lifted, plan.Removal(p.world, plan.Cable(closer))...)
	}
	return nil
}
