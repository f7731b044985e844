package explain

import (
	"maps"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Opening is why a breaker is open. Its text is a key in the string catalogue.
type Opening string

// The reasons.
const (
	Closed     Opening = "closed"
	OpenByHand Opening = "by-hand"
	OpenByTime Opening = "by-time"
	OpenToShed Opening = "shed"
)

// OpeningOf says why a part is open, if it is.
func OpeningOf(world *sim.World, part sim.Part) Opening {
	switch {
	case part.Open:
		return OpenByHand
	case !part.Kind.Opens() || !world.IsOpen(part.ID):
		return Closed
	case part.Priority != 0:
		return OpenToShed
	default:
		return OpenByTime
	}
}

// Hours writes a stretch of the day, as in "09:00–16:00".
func Hours(hours sim.Hours) string { return Minute(hours.From) + "–" + Minute(hours.Until) }

// Minute writes one end of some hours.
func Minute(minutes int16) string { return i18n.Clock(int64(minutes) * sim.TicksPerMinute) }

// Automation says in a few words how a part acts by itself. It is empty if it does not.
func Automation(words *i18n.Words, hours sim.Hours, priority uint8) string {
	switch {
	case priority != 0:
		return words.Phrase("automate.priority-n", i18n.With{"N": i18n.Number(int64(priority))})
	case hours.Always():
		return ""
	default:
		return Hours(hours)
	}
}

// liveSide finds the part beside an open breaker whose grid has most on offer, outside one island.
func liveSide(world *sim.World, breaker sim.Part, except sim.ID) (side sim.Part, live sim.Grid, ok bool) {
	for _, other := range world.Links(breaker.Kind, breaker.At) {
		if grid, _ := world.GridOf(other.ID); grid.Island != except && (!ok || grid.Offer > live.Offer) {
			side, live, ok = other, grid, true
		}
	}
	return side, live, ok
}

// cutsOff reports whether an open breaker keeps supply from a grid. One that has shed it does so even if there is none to spare.
func cutsOff(world *sim.World, breaker sim.Part, grid sim.Grid) bool {
	if OpeningOf(world, breaker) != OpenToShed {
		return wouldSupply(world, breaker, grid)
	}
	touches := false
	for _, side := range world.Links(breaker.Kind, breaker.At) {
		own, _ := world.GridOf(side.ID)
		touches = touches || own.Island == grid.Island
	}
	_, live, ok := liveSide(world, breaker, grid.Island)
	return touches && ok && live.Offer > grid.Offer
}

// openBreaker says why a breaker has cut a grid off.
func (t *tracer) openBreaker(breaker sim.Part, grid sim.Grid) {
	here := plan.Part(breaker.ID)
	with := i18n.With{"Part": PartName(t.words, t.world, breaker), "Hours": Hours(breaker.Hours), "N": i18n.Number(int64(breaker.Priority))}
	switch OpeningOf(t.world, breaker) {
	case OpenByTime:
		t.add("off-hours", with, here, NoFault)
	case OpenToShed:
		t.add("shed", with, here, NoFault)
		t.noRoom(breaker, grid)
	default:
		t.add("breaker", with, here, NoFault)
	}
}

// noRoom says why a load that has been shed cannot be taken back.
func (t *tracer) noRoom(breaker sim.Part, shed sim.Grid) {
	side, live, _ := liveSide(t.world, breaker, shed.Island)
	island, _ := t.world.IslandOf(side.ID)
	behind, _ := t.world.IslandOf(shed.ID)
	here, demand, offer := plan.Part(side.ID), island.Demand+behind.Demand, island.Offer+behind.Offer
	fromBatteries := demand - offer + min(island.Batteries*sim.BatteryRate, island.Charge/sim.Kilowatt)
	switch rating := t.world.Terms().GridRating; {
	case rating > 0 && live.Demand+shed.Demand > rating:
		t.add("no-rating", i18n.With{"Demand": i18n.Power(live.Demand + shed.Demand), "Rating": i18n.Power(rating)}, here, NoFault)
		return
	case demand > offer:
		t.add("no-room", i18n.With{"Demand": i18n.Power(demand), "Offer": i18n.Power(offer)}, here, NoFault)
	case island.Charge < fromBatteries*sim.Kilowatt*sim.ReserveTicks:
		t.add("no-reserve", nil, here, NoFault)
	default:
		t.add("retries", i18n.With{"Time": i18n.Clock(t.world.Terms().TimeOfDay(NextRetry(t.world)))}, plan.Part(breaker.ID), NoFault)
		return
	}
	if lost, ok := t.failedSource(live); ok {
		t.trace(plan.Part(lost))
	}
}

// failedSource finds a source of a grid's island that an event has stopped.
func (t *tracer) failedSource(grid sim.Grid) (sim.ID, bool) {
	for event := range t.world.Terms().EventsThat(sim.Failing) {
		if own, ok := t.world.GridOf(event.Part); ok && own.Island == grid.Island && t.world.PartStatus(event.Part).Condition == sim.Failed {
			return event.Part, true
		}
	}
	return sim.NoID, false
}

// NextRetry is the tick on which the breakers that have shed their load next try to close.
func NextRetry(world *sim.World) int64 {
	return world.Tick() + sim.RecloseTicks - world.Terms().TimeOfDay(world.Tick())%sim.RecloseTicks
}

// reclose proposes what would have an open breaker close, and stay closed.
func (p *proposer) reclose(breaker sim.Part, cutOff sim.Grid) {
	switch OpeningOf(p.world, breaker) {
	case OpenByTime:
		p.propose("fix.all-day", sim.Batch{sim.Automate{At: breaker.At}})
	case OpenToShed:
		side, live, _ := liveSide(p.world, breaker, cutOff.Island)
		live.Demand += cutOff.Demand
		p.addSources(sim.Generator, live, []sim.Part{side})
		p.propose("fix.shed-last", sim.Batch{sim.Automate{At: breaker.At, Priority: sim.MaxPriority}})
	default:
		p.propose("deed.close", sim.Batch{sim.Toggle{At: breaker.At}})
	}
}

// shedByPriority proposes that each of some breakers that waits for a hand should shed its load by itself.
func (p *proposer) shedByPriority(breakers []sim.Part) {
	for _, breaker := range breakers {
		if breaker.Priority == 0 && breaker.Hours.Always() {
			p.propose("fix.shed-by-itself", sim.Batch{sim.Automate{At: breaker.At, Priority: 1}})
		}
	}
}

// Bypassed reports whether power goes round a breaker, so that its opening cuts nothing off.
func Bypassed(world *sim.World, breaker sim.Part) (bypassed bool) {
	look := func() { bypassed = world.Bypass(breaker.ID) != nil }
	if world.IsOpen(breaker.ID) {
		look()
	} else { // a breaker can always be opened
		_, _ = world.Preview(sim.Batch{sim.Toggle{At: breaker.At}}, sim.Editor, look)
	}
	return bypassed
}

// RestingIslands finds those that are dark on purpose: they have no source, and a breaker that acts by itself has cut them off from one.
func RestingIslands(world *sim.World) map[sim.ID]bool {
	if world.CountThat(sim.Kind.Opens) == 0 {
		return nil
	}
	beyond := map[sim.ID][]sim.ID{} // the islands across each one's open breakers
	for part := range world.Conditions() {
		if opening := OpeningOf(world, part); opening != OpenByTime && opening != OpenToShed {
			continue
		}
		var sides []sim.ID
		for _, link := range world.Links(part.Kind, part.At) {
			if grid, ok := world.GridOf(link.ID); ok && !slices.Contains(sides, grid.Island) {
				sides = append(sides, grid.Island)
			}
		}
		world.Spend(16)
		for _, side := range sides {
			beyond[side] = append(beyond[side], sides...)
		}
	}
	hasSource := func(id sim.ID) bool {
		island, _ := world.IslandOf(id)
		return island.Capacity > 0 || island.Batteries > 0
	}
	resting := map[sim.ID]bool{}
	for queue := slices.DeleteFunc(slices.Collect(maps.Keys(beyond)), func(id sim.ID) bool { return !hasSource(id) }); len(queue) > 0; queue = queue[1:] {
		for _, id := range beyond[queue[0]] {
			if world.Spend(1); !resting[id] && !hasSource(id) {
				resting[id], queue = true, append(queue, id)
			}
		}
	}
	return resting
}
