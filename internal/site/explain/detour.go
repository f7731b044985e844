package explain

import (
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

// detour finds the break, older than a tick, that sent traffic through a cable
// or a bus when on a sound site it would go another way.
func (t *tracer) detour(full plan.Target, tick int64) (culprit plan.Target) {
	// With all that has fallen since then up again, the tree is as it was.
	var repairs sim.Batch
	mended := map[sim.Ends]bool{}
	for _, event := range t.past {
		if event.What != sim.CableDown || event.Tick < tick || mended[event.Ends] {
			continue
		}
		mended[event.Ends] = true
		repairs = append(repairs, plan.Repairs(t.world, plan.Cable(event.Ends))...)
	}
	// An editor may repair any cable that is down.
	_, _ = t.world.Preview(repairs, sim.Editor, func() {
		if branch := Below(t.world, gateway(t.world, full)); !staysLocal(t.world, branch) {
			culprit = t.breakBeside(branch, tick)
		}
	})
	return culprit
}

// staysLocal reports whether a branch has devices and none uses the outside line, so that a better way to it would move no traffic.
func staysLocal(world *sim.World, branch []sim.ID) bool {
	var needs sim.Services
	for _, id := range branch {
		part, _ := world.Part(id)
		needs |= part.Needs()
	}
	return needs != 0 && !needs.Has(sim.Outside)
}

// triggers is for a break that has since been mended, and so has left no trace
// on the board. It returns the events, effect first, that changed the tree on
// the very tick that a past overload began.
func (t *tracer) triggers(full plan.Target, tick int64) (events []sim.Event) {
	var began int64
	for _, event := range t.past {
		if event.What == sim.Overload && event.Tick <= tick && t.bottleneck(event.Ends, event.Part) == full {
			began = event.Tick
		}
	}
	if began == 0 || tick == t.world.Tick() {
		return nil
	}
	for _, event := range slices.Backward(t.past) {
		switch now := event.Tick == began; {
		case event.What == sim.CableDown && (event.Cut && now || !event.Cut && event.Tick == began-1):
			return []sim.Event{event}
		case now && (event.What == sim.FellAsleep || len(events) > 0 && explainsSleep(event.What)):
			events = append(events, event)
		}
	}
	return events
}

func explainsSleep(what sim.Happening) bool {
	return what == sim.Brownout || what == sim.LoadShed || what == sim.RanOut || what == sim.HoursEnded || what.Does(sim.Failing|sim.HidesSun)
}

// gateway is the part through which all of a cable's or a bus's traffic comes.
func gateway(world *sim.World, full plan.Target) sim.ID {
	if ends, ok := full.Cable(); ok {
		cable, _ := world.CableStatus(ends)
		return cable.Child
	}
	id, _ := full.Part()
	return id
}

// breakBeside looks along the unused cables of a branch for a way out that the
// tree would take if it were sound, and returns that way's first break.
func (t *tracer) breakBeside(branch []sim.ID, tick int64) plan.Target {
	inBranch := make(map[sim.ID]bool, len(branch))
	for _, id := range branch {
		inBranch[id] = true
	}
	for _, id := range branch {
		t.world.Spend(1)
		for _, cable := range t.world.CablesOf(id) {
			if status, _ := t.world.CableStatus(cable.Ends); status.Working || inBranch[farEnd(cable.Ends, id)] {
				continue
			}
			way := betterWay(t.world, id, cable.Ends, inBranch)
			for _, step := range slices.Backward(way) {
				if t.broken(step) && !t.seen[step] && t.brokenBy(step, tick) {
					return step
				}
			}
		}
	}
	return plan.Target{}
}

// betterWay is the way from a part, by one of its cables, to a part in service
// outside its branch. It is nil unless the tree would prefer it to the present one.
func betterWay(world *sim.World, id sim.ID, by sim.Ends, branch map[sim.ID]bool) []plan.Target {
	first := farEnd(by, id)
	onward, _ := wayOutAvoiding(world, first, sim.Outside, branch)
	way := slices.Concat([]plan.Target{plan.Cable(by), plan.Part(first)}, onward)
	exit, _ := way[len(way)-1].Part()
	if !world.Reaches(exit, sim.Outside) {
		return nil
	}
	mended, present := fromRoot(slices.Concat(way, wayUp(world, exit))), fromRoot(wayUp(world, id))
	if len(mended) < len(present) || len(mended) == len(present) && slices.Compare(mended, present) < 0 {
		return way
	}
	return nil
}

// fromRoot lists the parts of a way up, in the order in which the tree's search meets them.
func fromRoot(way []plan.Target) (ids []sim.ID) {
	for _, step := range slices.Backward(way) {
		if id, ok := step.Part(); ok {
			ids = append(ids, id)
		}
	}
	return ids
}

// brokenBy is false for a part if nothing had yet fallen asleep on a tick and
// something has since, so that a later brownout is not blamed for an earlier drop.
func (t *tracer) brokenBy(step plan.Target, tick int64) bool {
	first := slices.IndexFunc(t.past, func(event sim.Event) bool { return event.What == sim.FellAsleep })
	_, isCable := step.Cable()
	return isCable || first < 0 || t.past[first].Tick <= tick
}
