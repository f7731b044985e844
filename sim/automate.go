package sim

import "errors"

// MaxPriority is the priority of the breakers that shed their load last. Those with 1 do so first.
const MaxPriority = 9

// Automate gives a part its hours or its priority, or with neither takes them away. It is free, and a lock does not stop it.
type Automate struct {
	At       Tile
	Hours    Hours
	Priority uint8
}

func (m Automate) apply(t *transaction) error {
	slot, err := t.partAt(m.At)
	if err != nil {
		return err
	}
	part := t.partIn(slot)
	if !part.Kind.KeepsHours() {
		return refuse(CannotAutomate, "the %v cannot act by itself", t.describe(slot))
	}
	part.Hours, part.Priority, part.acted = m.Hours, m.Priority, false
	if err := part.check(); err != nil {
		return &Refusal{Reason: CannotAutomate, detail: err}
	}
	return refitPart{part, t.tick}.apply(t)
}

func (p Part) checkAutomation() error {
	if p.Priority != 0 && !p.Hours.Always() {
		return errHoursAndPriority
	}
	return firstError(p.Hours.check("hours"), bound{"priority", int64(p.Priority), 0, MaxPriority, 1}.check())
}

var errHoursAndPriority = errors.New(`a breaker may have "hours" or "priority", but not both`)
