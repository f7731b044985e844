package sim

import (
	"slices"

	"busbar/sim/internal/lan"
)

// Step runs one tick, if the shift is running, and returns what happened. The
// slice is good until the next Step. Until the next Evaluate or move, queries
// give the figures of the tick that has just run.
func (w *World) Step() []Event {
	if w.phase != Running {
		return nil
	}
	w.Evaluate()
	return w.advance()
}

// Evaluate derives the grids, the tree and the loads of the coming tick. It
// changes nothing that is saved, and costs nothing when called again.
func (w *World) Evaluate() {
	if w.evaluated && !w.edited {
		return
	}
	w.evaluated, w.edited = true, false

	// Power comes first, because it decides who is awake to be on the LAN.
	if w.terms.Power {
		w.power.Evaluate(w.terms.Sun(w.tick))
	}
	if !w.terms.LAN {
		return
	}
	if w.terms.Power {
		w.rouse()
	}
	w.habits.fill(&w.terms, w.tick)
	w.lan.Evaluate(lan.Traffic{
		Scales: lan.Scales{Demand: w.terms.DemandScale.Or(Whole), Broadcast: w.terms.BroadcastScale.Or(Whole)},
		Habits: w.habits[:],
	})
	w.staffMachines()
}

// settle keeps a query from answering for a board that has since been edited.
func (w *World) settle() {
	if w.edited {
		w.Evaluate()
	}
}

func (w *World) advance() []Event {
	w.events = w.events[:0]
	if w.terms.LAN {
		w.boot()
		w.dropCables()
	}

	w.ledger.InService = w.InService()
	w.ledger.Served += w.ledger.InService
	w.ledger.Wanted += w.Devices()
	if w.terms.Power {
		totals := w.power.Advance()
		w.ledger.Fuel += totals.Fuel
		w.ledger.Work += totals.Work
	} else {
		w.ledger.Work += w.staffing.working * Whole
	}

	w.tick++
	w.evaluated = false
	w.phase = w.verdict()
	return w.events
}

func (w *World) dropCables() {
	_, dropped := w.lan.Advance()
	for _, slot := range dropped {
		status := w.cableStatus(slot)
		w.events = append(w.events, Event{
			Tick: w.tick, What: CableDown, Ends: status.Ends, Stress: status.Stress, Bus: status.FullestBus,
		})
		w.ledger.Drops++
		w.revision++
	}
	slices.SortFunc(w.events, func(a, b Event) int { return a.Ends.compare(b.Ends) })
}

// Happening is a kind of event. Its text is a stable key.
type Happening string

// CableDown is a cable dropping from overload.
const CableDown Happening = "cable-down"

// Event is something that happened on a tick, with its cause.
type Event struct {
	Tick int64
	What Happening
	Ends Ends
	// Stress is the cable's on the tick that it fell.
	Stress int64
	// Bus is the part whose full bus was to blame, or NoID if the cable's own load was.
	Bus ID
}

// Devices counts the devices on the board.
func (w *World) Devices() int64 {
	var devices int64
	for kind := range KindCount {
		if kind.IsDevice() {
			devices += w.census[kind]
		}
	}
	return devices
}

// InService counts the devices that are online through a wan, or in a level
// without a LAN, those on a grid at half satisfaction or better.
func (w *World) InService() int64 {
	w.settle()
	if w.terms.LAN {
		return w.lan.ServedDevices()
	}
	var devices int64
	for kind, lit := range w.power.Totals().Lit {
		if Kind(kind).IsDevice() {
			devices += lit
		}
	}
	return devices
}
