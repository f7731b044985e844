package explain

import (
	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Cause is one link of a chain: a state of affairs, and where to see it.
type Cause struct {
	Text   string
	Target plan.Target
	// Fault is what a fix would have to mend here, if anything.
	Fault Fault
	// key names the text in the catalogue's table of causes.
	key string
	// sufferer is the part by which a fix is judged. That may not be the target: a fix can split a grid, or pass a failed part by.
	sufferer sim.ID
	// laid is what the chain was told of, so that a fix finds the same line to blame.
	laid []sim.Ends
	// service is the one that the sufferer has no route to.
	service sim.Service
	// good is the one that nothing makes.
	good sim.Good
}

// Fault is a sort of root trouble that moves can mend.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	Unwired
	Uncovered
	ShortGrid
	Strained
	// Unhosted is a site that lacks a host, and Unjoined a laptop that lacks an access point.
	Unhosted
	Unjoined
	Looped
	Broken
	// Distant is a machine that is too far from a controller, and Unmade a good that lacks a machine.
	Distant
	Unmade
)

// tracer follows effects back to their causes, across both systems.
type tracer struct {
	words *i18n.Words
	world *sim.World
	past  []sim.Event
	laid  []sim.Ends
	chain []Cause
	seen  map[plan.Target]bool
}

// Chain traces what is wrong with a part or a cable back to its first cause,
// effect first. It is empty if nothing is wrong. past is the events so far,
// and laid the cables that are known to have been laid or mended, the latest last.
func Chain(words *i18n.Words, world *sim.World, past []sim.Event, target plan.Target, laid ...sim.Ends) []Cause {
	world.Evaluate() // or the figures would move on a tick at the first preview
	t := tracer{words: words, world: world, past: past, laid: laid, seen: map[plan.Target]bool{}}
	t.trace(target)
	return t.chain
}

// add returns the new link, whose sufferer is its target until the caller says otherwise.
func (t *tracer) add(key string, with i18n.With, target plan.Target, fault Fault) *Cause {
	id, _ := target.Part()
	t.chain = append(t.chain, Cause{Text: t.words.Phrase("cause."+key, with), Target: target, Fault: fault, key: key, sufferer: id, laid: t.laid})
	return &t.chain[len(t.chain)-1]
}

func (t *tracer) trace(target plan.Target) {
	if t.seen[target] {
		return
	}
	t.seen[target] = true
	if part, ok := target.PartIn(t.world); ok {
		t.part(part)
	} else if cable, ok := target.CableIn(t.world); ok {
		t.cable(cable.Ends)
	}
}

func (t *tracer) part(part sim.Part) {
	status, here := t.world.PartStatus(part.ID), plan.Part(part.ID)
	if t.carried(part, status) {
		return
	}
	grid, _ := t.world.GridOf(part.ID)
	supply, _ := t.world.Supply(part.ID)
	with := i18n.With{
		"Part": PartName(t.words, t.world, part), "Share": i18n.Percent(supply),
		"Time": t.words.Seconds(max(status.BootLeft, status.BuildLeft)),
	}
	key, short, lan := conditionKeys[status.Condition], grid.Short(), t.world.Terms().LAN
	if t.spoilt(part); part.Kind.IsMachine() && status.Condition != sim.Fine && lan {
		t.add("stopped", with, here, NoFault)
		with["Part"] = t.words.Say("cause.it")
	}
	switch status.Condition {
	case sim.Unpowered:
		t.unpowered(part, with)
	case sim.Starved:
		if !lan { // where nothing sleeps
			key = "stopped"
			if part.Kind.IsMachine() && supply > 0 {
				key = "slowed"
			}
		}
		if part.Kind.BacksUp() {
			key = "backup-flat"
		}
		t.add(key, with, here, NoFault)
		t.shortage(part, grid)
	case sim.Offline:
		t.add(key, with, here, NoFault)
		t.offline(part)
	case sim.Storming:
		t.add(key, with, here, NoFault)
		t.loop(here)
	case sim.Choked:
		with["Share"] = i18n.Percent(status.Congestion)
		t.add(key, with, here, NoFault)
		t.congestion(part)
	case sim.Failed:
		if short && len(t.chain) == 0 {
			t.addShortGrid(part, grid)
		}
		t.failed(part, with)
	case sim.Building, sim.Booting:
		t.add(key, with, here, NoFault)
	case sim.Fine:
		if !t.machine(part) {
			t.strained(part, status, grid)
		}
	}
}

// failed leaves a generator to the shortage that it makes. Another part can have a stand-in, for the sake of the first in the chain.
func (t *tracer) failed(part sim.Part, with i18n.With) {
	if part.Kind.Generates() {
		t.add("failed", with, plan.Part(part.ID), NoFault)
		return
	}
	key, fault := "failed", Broken
	if tick, mends := t.world.MendsOn(part.ID); mends {
		key, with["Time"] = "failed-until", i18n.Clock(t.world.Terms().TimeOfDay(tick))
	}
	if part.Kind.IsDevice() {
		fault = NoFault
	}
	cause := t.add(key, with, plan.Part(part.ID), fault)
	if first, ok := t.chain[0].Target.Part(); ok {
		cause.sufferer = first
	}
}

// strained traces what is amiss with a part that is in service.
func (t *tracer) strained(part sim.Part, status sim.PartStatus, grid sim.Grid) {
	here, short := plan.Part(part.ID), grid.Short()
	switch {
	case status.BusStress > sim.Whole:
		t.overload(here, status.BusStress, t.world.Tick(), status.BusStorm)
	case status.Storms:
		t.add("storming", i18n.With{"Part": PartName(t.words, t.world, part)}, here, NoFault)
		t.loop(here)
	case part.Kind.IsMachine() && (short || status.Congestion > 0):
		pace := t.world.Pace(part.ID)
		t.add("slowed", i18n.With{"Part": PartName(t.words, t.world, part), "Share": i18n.Percent(pace)}, here, NoFault)
		if supply, _ := t.world.Supply(part.ID); short && pace == supply {
			t.shortage(part, grid)
		} else {
			t.congestion(part)
		}
	case short && !part.Kind.IsLAN():
		t.shortage(part, grid)
	}
}

func (t *tracer) congestion(device sim.Part) {
	if worst, ok := t.world.Bottleneck(device.ID); ok {
		if worst.FullestBus == sim.NoID { // a bus is named with its figure
			t.add("bottleneck", i18n.With{"Cable": CableName(t.words, t.world, worst.Ends)}, plan.Cable(worst.Ends), NoFault)
		}
		t.trace(plan.Cable(worst.Ends))
	}
}

func (t *tracer) cable(ends sim.Ends) {
	cable, _ := t.world.CableStatus(ends)
	here := plan.Cable(ends)
	with := i18n.With{"Cable": CableName(t.words, t.world, ends), "Time": t.words.Seconds(cable.WorkLeft)}
	switch {
	case cable.Kind.IsFeeder():
		t.feeder(cable, with)
	case cable.Down:
		t.dropped(ends, with)
	case cable.WorkLeft > 0:
		t.add("cable-work", with, here, NoFault)
	case !cable.Working:
		t.add("cable-idle", with, here, NoFault)
		end := ends[0]
		if t.world.PartStatus(ends[1]).Condition < t.world.PartStatus(end).Condition {
			end = ends[1]
		}
		t.trace(plan.Part(end))
	case cable.Stress > sim.Whole:
		t.overload(t.bottleneck(ends, cable.FullestBus), cable.Stress, t.world.Tick(), cable.Storm)
	}
}
