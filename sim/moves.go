package sim

import "cmp"

// Start ends planning, and lets ticks run.
type Start struct{}

func (Start) apply(t *transaction) error { return setPhase{Planning, Running}.apply(t) }

// Place builds a part. It gets an id one above the highest that the board has had, passing over any that an event names.
type Place struct {
	Kind Kind
	At   Tile
	// Uses is for a device, and if it is empty the kind's [Spec.Uses] stands.
	Uses Services
}

// Placing returns the move that builds a part of the same kind on the same tile, which uses the same.
func (p Part) Placing() Place {
	if specs[p.Kind].Uses != 0 {
		p.Uses = p.Needs()
	}
	return Place{p.Kind, p.At, p.Uses}
}

func (m Place) apply(t *transaction) error {
	if err := t.mayBuild(m.Kind); err != nil {
		return err
	}
	if m.Uses != 0 && !m.Kind.IsDevice() || m.Uses >= 1<<ServiceCount {
		return refuse(CannotUse, "a %v cannot use that: only a device uses a wan or a host", m.Kind)
	}
	if err := t.mayBuildOn(m.At); err != nil {
		return err
	}
	id := t.terms.unclaimedID(t.nextID, Failing)
	if t.dated {
		id = t.nextID
	}
	if id > MaxID {
		return refuse(BoardFull, "every id up to %d has been used", MaxID).with(MaxID)
	}
	part := Part{ID: ID(id), Kind: m.Kind, At: m.At, Uses: cmp.Or(m.Uses, specs[m.Kind].Uses)}
	return putPart{partState{Part: part, paid: t.price(t.terms.Price(m.Kind)), boot: BootTicks}, t.tick}.apply(t)
}

// Remove takes away a part and its cables.
type Remove struct{ At Tile }

func (m Remove) apply(t *transaction) error {
	slot, err := t.unlockedPartAt(m.At)
	if err != nil {
		return err
	}
	id := t.parts[slot].ID
	for _, cable := range t.CablesOf(id) {
		if err := t.mayChange(cable); err != nil {
			return err
		}
		if err := (dropCable{cable.Ends}).apply(t); err != nil {
			return err
		}
	}
	if _, err := t.liftWaiting(id); err != nil {
		return err
	}
	return dropPart{id}.apply(t)
}

// Replace upgrades or downgrades a part in place. It keeps its id, its name and its cables.
type Replace struct {
	Kind Kind
	At   Tile
}

func (m Replace) apply(t *transaction) error {
	slot, err := t.unlockedPartAt(m.At)
	if err = firstError(err, t.mayBuild(m.Kind)); err != nil {
		return err
	}
	old := t.parts[slot].Part
	if !m.Kind.Replaces(old.Kind) {
		return refuse(NoUpgrade, "a %v cannot replace the %v", m.Kind, t.describe(slot))
	}
	part := Part{ID: old.ID, Kind: m.Kind, At: m.At, Locked: old.Locked}
	return refitPart{partState{Part: part, paid: t.price(t.terms.Price(m.Kind)), boot: BootTicks}, t.tick}.apply(t)
}

// Toggle flips a switch's split, or opens or closes a breaker.
type Toggle struct{ At Tile }

func (m Toggle) apply(t *transaction) error {
	slot, err := t.partAt(m.At)
	if err != nil {
		return err
	}
	part := t.partIn(slot)
	switch specs[part.Kind].Toggles {
	case NoSetting:
		return refuse(NoToggle, "the %v has nothing to toggle: only a switch or a breaker has", t.describe(slot))
	case Splits:
		part.Split, part.paid = !part.Split, t.splitWorth(part, !part.Split)
	case Opens:
		part.Open = !part.Open
	}
	return refitPart{part, t.tick}.apply(t)
}

// Connect lays a cable between two parts, or a player's [WaitingCable].
type Connect struct {
	From, To Tile
	Kind     CableKind
	// ByEnds is for a move that names no kind. It lays the lightest cable that its ends take, whatever the Kind.
	ByEnds bool
}

func (m Connect) apply(t *transaction) error {
	from, to, waits := t.waitingEnds(m.From, m.To)
	if m.ByEnds {
		m.Kind = from.Kind.LightestCable()
	}
	if waits {
		if err := t.mayLay(m.Kind); err != nil {
			return err
		}
		return t.layWaiting(from, to, m.Kind)
	}
	ends, err := t.endsAt(m.From, m.To)
	if err = firstError(err, t.mayLay(m.Kind), t.maySpan(m.From, m.To)); err != nil {
		return err
	}
	paid := t.cablePrice(m.Kind, m.From, m.To)
	return putCable{cableState{Cable: Cable{Ends: ends, Kind: m.Kind}, paid: paid}}.apply(t)
}

// Disconnect takes a cable away.
type Disconnect struct{ From, To Tile }

func (m Disconnect) apply(t *transaction) error {
	if from, to, waits := t.waitingEnds(m.From, m.To); waits {
		return dropWaiting{from.ID, to}.apply(t)
	}
	cable, err := t.cableAt(m.From, m.To)
	if err = firstError(err, t.mayChange(cable.Cable)); err != nil {
		return err
	}
	return dropCable{cable.Ends}.apply(t)
}

// Recable upgrades or downgrades a cable in place.
type Recable struct {
	From, To Tile
	Kind     CableKind
}

func (m Recable) apply(t *transaction) error {
	if from, to, waits := t.waitingEnds(m.From, m.To); waits {
		return t.recableWaiting(from, to, m.Kind)
	}
	cable, err := t.cableAt(m.From, m.To)
	if err = firstError(err, t.mayChange(cable.Cable), t.mayLay(m.Kind)); err != nil {
		return err
	}
	if cable.Kind == m.Kind {
		return refuse(NoUpgrade, "the cable from %v to %v is already %v", m.From, m.To, m.Kind)
	}
	if part, _ := t.PartAt(m.From); !part.Kind.Takes(m.Kind) {
		return part.checkTakes(m.Kind)
	}
	return refitCable{ends: cable.Ends, kind: m.Kind, paid: t.cablePrice(m.Kind, m.From, m.To)}.apply(t)
}

// Repair brings a dropped cable up, with no loss.
type Repair struct{ From, To Tile }

func (m Repair) apply(t *transaction) error {
	cable, err := t.cableAt(m.From, m.To)
	if err != nil {
		return err
	}
	if !cable.Down {
		return refuse(NotDown, "the cable from %v to %v is not down", m.From, m.To)
	}
	return setFault{ends: cable.Ends, fee: t.price(t.terms.RepairPrice.Or(RepairPrice))}.apply(t)
}

// Amend replaces the level's terms: its size, walls, goals and the rest. It is
// for the editor, and is refused if the board would not fit the new terms.
type Amend struct{ Terms Terms }

func (m Amend) apply(t *transaction) error {
	if t.rights != Editor {
		return refuse(EditorOnly, "only the editor can change a level's terms")
	}
	// A change of systems would lose boot counts, which its inverse could not bring back.
	if t.tick > 0 && (m.Terms.LAN != t.terms.LAN || m.Terms.Power != t.terms.Power) {
		return refuse(WrongPhase, "the systems cannot change once a tick has run")
	}
	if t.tick > 0 && m.Terms.Endless != t.terms.Endless {
		return refuse(WrongPhase, "a level cannot become endless, or stop being so, once a tick has run")
	}
	if !t.phase.Over() && 0 < m.Terms.Ticks && m.Terms.Ticks <= t.tick {
		return refuse(WrongPhase, "the shift cannot end on a tick that has already run")
	}
	old := t.terms
	// Most amendments are of words and figures, which on a large site are not worth rebuilding it for.
	if m.Terms.buildsAlike(&old) && (t.PartCount() <= maxSurvivalParts || !m.Terms.asksFor((*GoalSpec).triesLosses)) {
		if err := m.Terms.check(); err != nil {
			return err
		}
		t.setTerms(m.Terms.Clone())
		t.undoBy(Amend{old})
		return nil
	}
	state := t.Freeze().state(t.meter)
	state.terms = m.Terms
	amended, err := state.meteredWorld(t.meter)
	if err != nil {
		return err
	}
	t.become(amended)
	t.undoBy(Amend{old})
	return nil
}
