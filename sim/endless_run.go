package sim

import (
	"errors"
	"slices"
)

// Figures of an endless run.
const (
	// defaultFloor and defaultPatience hold where the terms set none.
	defaultFloor    = 900
	defaultPatience = 4 * TicksPerHour
	// graceTicks is how long a device that has just arrived may be out of service unheeded.
	graceTicks = 2 * TicksPerHour
	// relief is the strain that a tick of good service takes away. A poor one adds Whole or more.
	relief = Whole / 10
	// lastDay keeps all that a run schedules within MaxTicks.
	lastDay = MaxTicks / TicksPerDay
)

// run is the saved state of endless mode.
type run struct {
	strain int64     // in thousandths of a tick of patience
	taken  []Upgrade // never changed in place, so that copies of it stay true
}

// RunStatus is how an endless run stands.
type RunStatus struct {
	// Day counts from 1, and moves on when an upgrade is chosen. Score is a
	// point for each hour that a device is in service, and for each good shipped.
	Day, Score int64
	// Strain is the thousandths of the patience used up. The run ends at Whole.
	Strain int64
	// Floor is the share of devices in service below which strain grows.
	Floor int64
	// Service is the share that is held against the floor. It leaves out
	// newcomers that are out of service and within their graceTicks.
	Service int64
	Taken   []Upgrade
}

// Run returns the state of an endless run.
func (w *World) Run() RunStatus {
	return RunStatus{
		Day: w.run.day(), Score: w.ledger.Served/TicksPerHour + w.ledger.Shipped(),
		Strain: min(w.run.strain/w.terms.patience(), Whole), Floor: w.terms.floor(), Service: w.service(),
		Taken: slices.Clone(w.run.taken),
	}
}

func (r *run) day() int64 { return int64(len(r.taken)) + 1 }

func (t *Terms) floor() int64 { return t.Floor.Or(defaultFloor) }

func (t *Terms) patience() int64 { return t.Patience.Or(defaultPatience) }

func (w *World) service() int64 {
	inService, devices, newcomers := w.InService(), w.Devices(), w.agenda().newcomers
	w.spend(len(newcomers) / 32)
	for _, at := range newcomers {
		if slot, ok := w.slotByTile[at]; ok && w.parts[slot].Kind.IsDevice() && w.condition(slot) != Fine {
			devices--
		}
	}
	if inService >= devices {
		return Whole
	}
	return share(inService, devices)
}

// judge wears patience down, and faster the further service is below the floor.
func (r *run) judge(terms *Terms, service int64) {
	if shortfall := terms.floor() - service; shortfall > 0 {
		r.strain += Whole + 2*shortfall
	} else {
		r.strain = max(r.strain-relief, 0)
	}
}

// verdict is the phase of an endless run, once a tick has run.
func (r *run) verdict(terms *Terms, tick int64) Phase {
	switch {
	case r.strain >= terms.patience()*Whole, tick >= lastDay*TicksPerDay:
		return Lost
	case tick%TicksPerDay == 0:
		return Choosing
	default:
		return Running
	}
}

func (t *Terms) checkEndless() error {
	switch {
	case t.Endless && (!t.LAN || !t.Power || !t.Budget.Set || t.Ticks > 0):
		return &LevelError{"endless", -1, errors.New(`an endless level needs both systems and a "budget", and cannot have "hours"`)}
	case !t.Endless && t.Floor.Set:
		return &LevelError{"floor", -1, errors.New(`floor needs "endless"`)}
	case !t.Endless && t.Patience.Set:
		return &LevelError{"patience", -1, errors.New(`patience needs "endless"`)}
	}
	return nil
}

// Choose takes one of the Offers at the end of a day, and deals the next. It cannot be undone.
type Choose struct{ Upgrade Upgrade }

func (m Choose) apply(t *transaction) error {
	if t.phase != Choosing {
		return refuse(WrongPhase, "an upgrade is chosen only at the end of a day of an endless run")
	}
	if offers := t.Offers(); !slices.Contains(offers[:], m.Upgrade) {
		return refuse(NotOffered, "today's upgrades are %v and %v", offers[0], offers[1])
	}
	t.undoBy(unchoose{t.terms, t.run, t.tick})
	t.followFailures() // the dealer forgets one that ends with the day
	t.setTerms(t.terms.Clone())
	t.phase = Running
	t.run.taken = append(slices.Clip(t.run.taken), m.Upgrade)
	d := dealer{terms: &t.terms, run: &t.run, board: &t.board, tick: t.tick, dated: t.dated}
	d.dealDay(m.Upgrade)
	return nil
}

// unchoose is for a rollback, which has the editor's rights.
type unchoose struct {
	terms Terms
	run   run
	tick  int64
}

func (m unchoose) apply(t *transaction) error {
	if t.rights == Player || t.tick != m.tick || t.phase != Running {
		return refuse(WrongPhase, "the choice of an upgrade cannot be taken back")
	}
	t.undoBy(Choose{t.run.taken[len(t.run.taken)-1]})
	t.setTerms(m.terms)
	t.run, t.phase = m.run, Choosing
	return nil
}
