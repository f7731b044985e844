package sim

import (
	"busbar/sim/internal/lan"
)

// Step runs one tick, if the shift is running, and returns what happened. The
// slice is good until the next Step. Until the next Evaluate or move, queries
// give the figures of the tick that has just run.
func (w *World) Step() []Event {
	if w.phase != Running {
		return nil
	}
	w.midway++
	w.events = w.events[:0]
	w.fireEvents()
	w.Evaluate()
	if w.terms.Endless {
		w.run.judge(&w.terms, w.service())
	}
	if w.advance(); w.phase == Won {
		w.tryLosses()
	}
	w.midway--
	return w.events
}

// Evaluate derives the grids, the tree and the loads of the coming tick. It
// changes nothing that is saved, and costs nothing when called again.
func (w *World) Evaluate() {
	if w.evaluated && !w.edited {
		return
	}
	w.midway++
	w.derive()
	w.midway--
}

func (w *World) derive() {
	w.spend(w.TickEffort())
	w.followWorks()
	w.followFailures()
	w.shareOutPoE()
	w.followDraws()
	w.evaluated, w.edited = true, false

	// Power comes first, because it decides who is awake to be on the LAN.
	if w.terms.Power {
		w.evaluatePower()
	}
	if !w.terms.LAN {
		return
	}
	if w.terms.Power {
		w.rouse()
	}
	w.habits.fill(&w.terms, w.tick)
	agenda := w.agenda()
	w.lan.Evaluate(lan.Traffic{Scales: lan.Scales{Demand: agenda.demand, Broadcast: agenda.broadcast}, Habits: w.habits})
	w.staffing.follow(&w.board)
}

// settle keeps a query from answering for a board that has since been edited.
func (w *World) settle() {
	if w.edited {
		w.Evaluate()
	}
}

func (w *World) advance() {
	w.runFactory()
	inService, work, toll, fuel := w.InService(), w.staffing.working*Whole, w.congestionToll(), int64(0)
	if w.terms.Power {
		_, _, carried := w.carriedTotals()
		w.advanceAutomatic()
		totals := w.power.Advance()
		if brownout, began := w.shortGrids.follow(w.power, w.revision, w.ledger.short, totals.Short); began {
			brownout.Tick = w.tick
			w.events = append(w.events, brownout)
		}
		work, fuel, w.ledger.short = totals.Work+carried, totals.Fuel, totals.Short
		w.buyMains(totals.Mains)
		w.strainFeeders()
	}
	if w.terms.LAN {
		w.boot()
		w.strainCables()
	}
	w.works.advance(&w.board)
	w.ledger.book(&w.terms.Tariff, inService, w.Devices(), work-toll, fuel)

	w.tick++
	w.evaluated = false
	w.phase = w.verdict()
}

func (w *World) strainCables() {
	if w.agenda().readsStress {
		w.ledger.PeakStress = max(w.ledger.PeakStress, w.lan.PeakStress())
	}
	overloaded, dropped := w.lan.Advance()
	w.reportCables(Overload, overloaded)
	w.reportCables(CableDown, dropped)
	for _, slot := range dropped {
		w.noteDrop(slot)
		w.unsettleFed(slot)
	}
}

func (w *World) noteDrop(slot int32) {
	w.cables[slot].Down = true
	w.cablePager.touch(slot)
	w.ledger.Drops++
	w.revision++
}

// InService counts the devices whose condition is [Fine]. In a level without a LAN,
// those are the ones on a grid at half satisfaction or better.
func (w *World) InService() int64 {
	w.settle()
	if w.terms.LAN {
		return w.lan.ServedDevices()
	}
	_, carried, _ := w.carriedTotals()
	return w.power.Totals().Lit + carried
}
