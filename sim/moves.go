package sim

import "slices"

// Start ends planning, and lets ticks run.
type Start struct{}

func (Start) apply(t *transaction) error { return setPhase{Planning, Running}.apply(t) }

// Place builds a part. It gets an id one above the highest that the board has had.
type Place struct {
	Kind Kind
	At   Tile
}

func (m Place) apply(t *transaction) error {
	if err := t.mayBuild(m.Kind); err != nil {
		return err
	}
	if t.nextID > MaxID {
		return refuse(BoardFull, "every id up to %d has been used", MaxID).with(MaxID)
	}
	part := Part{ID: ID(t.nextID), Kind: m.Kind, At: m.At}
	return putPart{partState{part, t.price(specs[m.Kind].Price), BootTicks}, t.tick}.apply(t)
}

// Remove takes away a part and its cables.
type Remove struct{ At Tile }

func (m Remove) apply(t *transaction) error {
	slot, err := t.unlockedPartAt(m.At)
	if err != nil {
		return err
	}
	if _, err := t.liftCables(slot); err != nil {
		return err
	}
	return dropPart{t.parts[slot].ID}.apply(t)
}

// Replace upgrades or downgrades a part in place. It keeps its id and its cables.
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
	return refitPart{partState{part, t.price(specs[m.Kind].Price), BootTicks}, t.tick}.apply(t)
}

// Toggle flips a switch's split, or opens or closes a breaker.
type Toggle struct{ At Tile }

func (m Toggle) apply(t *transaction) error {
	slot, err := t.partAt(m.At)
	if err != nil {
		return err
	}
	part := t.partIn(slot)
	switch {
	case part.Kind == Breaker:
		part.Open = !part.Open
	case part.Kind != Switch:
		return refuse(NoToggle, "the %v has nothing to toggle: only a switch or a breaker has", t.describe(slot))
	case part.Split:
		part.Split, part.paid = false, max(part.paid-t.price(SplitPrice), 0)
	default:
		part.Split, part.paid = true, part.paid+t.price(SplitPrice)
	}
	return refitPart{part, t.tick}.apply(t)
}

// Connect lays a cable between two parts.
type Connect struct {
	From, To Tile
	Kind     CableKind
}

func (m Connect) apply(t *transaction) error {
	ends, err := t.endsAt(m.From, m.To)
	if err = firstError(err, t.mayLay(m.Kind), t.maySpan(m.From, m.To)); err != nil {
		return err
	}
	paid := t.price(cablePrice(m.Kind, m.From, m.To))
	return putCable{cableState{Cable: Cable{Ends: ends, Kind: m.Kind}, paid: paid}}.apply(t)
}

// Disconnect takes a cable away.
type Disconnect struct{ From, To Tile }

func (m Disconnect) apply(t *transaction) error {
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
	cable, err := t.cableAt(m.From, m.To)
	if err = firstError(err, t.mayChange(cable.Cable), t.mayLay(m.Kind)); err != nil {
		return err
	}
	if cable.Kind == m.Kind {
		return refuse(NoUpgrade, "the cable from %v to %v is already %v", m.From, m.To, m.Kind)
	}
	return refitCable{cable.Ends, m.Kind, t.price(cablePrice(m.Kind, m.From, m.To))}.apply(t)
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
	return setFault{ends: cable.Ends, fee: t.price(RepairPrice)}.apply(t)
}

// Relocate moves parts together. They keep their ids, their charge and their cables.
type Relocate struct {
	Tiles []Tile
	By    Tile
}

func (m Relocate) apply(t *transaction) error {
	// Everything is lifted before anything is put down, so that parts may move onto each other's tiles.
	var parts []partState
	var cables []liftedCable
	for _, at := range m.Tiles {
		slot, err := t.unlockedPartAt(at)
		if err != nil {
			return err
		}
		lifted, err := t.liftCables(slot)
		if err != nil {
			return err
		}
		part := t.partIn(slot)
		if err := (dropPart{part.ID}).apply(t); err != nil {
			return err
		}
		parts, cables = append(parts, part), append(cables, lifted...)
	}
	for _, part := range parts {
		part.At = part.At.Add(m.By)
		if err := (putPart{part, t.tick}).apply(t); err != nil {
			return err
		}
	}
	for _, cable := range cables {
		if err := t.relay(cable); err != nil {
			return err
		}
	}
	return nil
}

type liftedCable struct {
	cableState
	length int32
}

// liftCables removes all of a part's cables.
func (t *transaction) liftCables(slot int32) ([]liftedCable, error) {
	if t.portsUsed(slot) == 0 {
		return nil, nil
	}
	var lifted []liftedCable
	for _, link := range slices.Collect(t.lan.Links(slot)) {
		cable := t.cableIn(link)
		if err := t.mayChange(cable.Cable); err != nil {
			return nil, err
		}
		from, to := t.Span(cable.Ends)
		if err := (dropCable{cable.Ends}).apply(t); err != nil {
			return nil, err
		}
		lifted = append(lifted, liftedCable{cable, from.Distance(to)})
	}
	return lifted, nil
}

// relay puts a lifted cable back, and charges for any length that it has gained.
func (t *transaction) relay(cable liftedCable) error {
	from, to := t.Span(cable.Ends)
	gained := int64(from.Distance(to) - cable.length)
	if gained > 0 {
		if err := t.maySpan(from, to); err != nil {
			return err
		}
	}
	cable.paid = max(cable.paid+t.price(gained*cableSpecs[cable.Kind].Price), 0)
	return putCable{cable.cableState}.apply(t)
}

// Amend replaces the level's terms: its size, walls, goals and the rest. It is
// for the editor, and is refused if the board would not fit the new terms.
type Amend struct{ Terms Terms }

func (m Amend) apply(t *transaction) error {
	if t.rights != Editor {
		return refuse(EditorOnly, "only the editor can change a level's terms")
	}
	state := t.state()
	old := state.terms
	state.terms = m.Terms
	amended, err := state.world()
	if err != nil {
		return err
	}
	amended.revision = t.revision
	*t.World = *amended
	t.undoBy(Amend{old})
	return nil
}
