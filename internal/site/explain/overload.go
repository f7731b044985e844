package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

func (t *tracer) dropped(ends sim.Ends, with i18n.With) {
	here := plan.Cable(ends)
	event, known := t.lastFall(ends)
	switch with["Time"] = i18n.Clock(t.world.Terms().TimeOfDay(event.Tick)); {
	case !known:
		t.add("down", with, here, Strained)
	case event.Cut:
		t.add("cut", with, here, Strained)
	case joinsBusbars(t.world, ends):
		t.add("tripped", with, here, Strained)
		t.overfed(overfeed{ends, event.Part, event.Share, event.Tick})
	default:
		t.add("dropped", with, here, Strained)
		t.overload(t.bottleneck(ends, event.Part), event.Share, event.Tick, event.Storm)
	}
}

// lastFall is the event of a cable's last going down.
func (t *tracer) lastFall(ends sim.Ends) (sim.Event, bool) {
	t.world.Spend(len(t.past) / 256)
	for _, event := range slices.Backward(t.past) {
		if event.What == sim.CableDown && event.Ends == ends {
			return event, true
		}
	}
	return sim.Event{}, false
}

// bottleneck is what set a cable's stress: the bus at one end, or the cable itself.
func (t *tracer) bottleneck(ends sim.Ends, bus sim.ID) plan.Target {
	if plan.Part(bus).In(t.world) {
		return plan.Part(bus)
	}
	return plan.Cable(ends)
}

// overload says what made a cable or a bus too full on a tick.
func (t *tracer) overload(full plan.Target, stress, tick int64, storm bool) {
	with := i18n.With{"Share": i18n.Percent(stress)}
	bus, isBus := full.PartIn(t.world)
	switch with["Part"] = PartName(t.words, t.world, bus); {
	case !isBus:
		t.add("full-cable", with, full, Strained)
	case bus.Kind.IsAccessPoint():
		if t.add("full-air", with, full, Strained); !storm && t.crowded(bus.ID) {
			return
		}
	default:
		t.add("full-bus", with, full, Strained)
	}
	if storm {
		t.add("loop-storm", nil, full, NoFault)
		t.loop(full)
		return
	}
	terms := t.world.Terms()
	demand, broadcast := terms.Scales(tick)
	culprit := t.detour(full, tick)
	switch triggers := t.triggers(full, tick); {
	case !culprit.IsNothing():
		t.add("rerouted", nil, full, NoFault)
		t.trace(culprit)
	case len(triggers) > 0:
		t.add("rerouted", nil, full, NoFault)
		for _, event := range triggers {
			scene, ok := Scene(t.world, event)
			if !ok {
				scene = full
			}
			t.chain = append(t.chain, Cause{Text: Event(t.words, t.world, event), Target: scene})
		}
	case broadcast > terms.BroadcastScale.Or(sim.Whole):
		t.add("storm", nil, full, NoFault)
	case demand > terms.DemandScale.Or(sim.Whole):
		t.add("rush-hour", nil, full, NoFault)
	default:
		t.ordinaryDemand(full, tick)
	}
}

// ordinaryDemand names the largest share of a cable's load, for as long as it can be measured.
func (t *tracer) ordinaryDemand(full plan.Target, tick int64) {
	ends, _ := full.Cable()
	cable, _ := t.world.CableStatus(ends)
	shares := LoadShares(t.words, t.world, cable)
	if len(shares) == 0 || tick != t.world.Tick() {
		t.add("demand", i18n.With{"Time": i18n.Clock(t.world.Terms().TimeOfDay(tick))}, full, NoFault)
		return
	}
	largest := slices.MaxFunc(shares, func(a, b Share) int { return cmp.Compare(a.Load, b.Load) })
	t.add("largest-share", i18n.With{"What": largest.Label, "Load": i18n.Tenths(largest.Shown, 10), "Total": i18n.Mbit(cable.Load)}, full, NoFault)
}
