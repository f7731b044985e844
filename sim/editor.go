package sim

// The moves in this file are the editor's alone, as Amend is.

func (t *transaction) mayEdit() error {
	if t.rights != Editor {
		return refuse(EditorOnly, "only the editor can do that")
	}
	return nil
}

// EditPart gives the part on Part.At all the other fields of Part, but for its id and kind.
type EditPart struct{ Part Part }

func (m EditPart) apply(t *transaction) error {
	slot, err := t.partAt(m.Part.At)
	if err = firstError(t.mayEdit(), err); err != nil {
		return err
	}
	old := t.partIn(slot)
	edited := old
	edited.Part = m.Part
	edited.ID, edited.Kind = old.ID, old.Kind
	if err := edited.check(); err != nil {
		return err
	}
	if ports := edited.PortCount(); t.portsTaken(slot) > ports {
		return refuse(PortsFull, "the %v has more than %d cables", t.describe(slot), ports).with(ports)
	}
	t.replacePart(slot, edited)
	t.undoBy(EditPart{old.Part})
	return nil
}

// EditCable sets whether a cable is locked, whether it starts down, and its own capacity and reactance.
type EditCable struct {
	From, To            Tile
	Locked, Down        bool
	Capacity, Reactance int64
}

// SettingsOf is the edit that gives the cable between two tiles the settings of another.
func SettingsOf(cable Cable, from, to Tile) EditCable {
	return EditCable{from, to, cable.Locked, cable.Down, cable.Capacity, cable.Reactance}
}

func (m EditCable) apply(t *transaction) error {
	old, err := t.cableAt(m.From, m.To)
	edited := old.Cable
	edited.Locked, edited.Down, edited.Capacity, edited.Reactance = m.Locked, m.Down, m.Capacity, m.Reactance
	if err = firstError(t.mayEdit(), err, edited.checkFigures()); err != nil {
		return err
	}
	t.undoBy(SettingsOf(old.Cable, m.From, m.To))
	return t.changeCable(old.Ends, func(cable *cableState) { cable.Cable = edited })
}

// Rearrange moves the part on each tile of From to the same place in To, with its cables.
type Rearrange struct{ From, To []Tile }

func (m Rearrange) apply(t *transaction) error {
	if err := t.mayEdit(); err != nil {
		return err
	}
	if len(m.From) != len(m.To) {
		return refuse(NoPart, "%d parts cannot go to %d tiles", len(m.From), len(m.To))
	}
	var placings []placing
	for _, at := range m.From {
		slot, err := t.partAt(at)
		if err != nil {
			return err
		}
		placings = append(placings, placing{t.parts[slot].ID, at})
	}
	parts, cables, err := t.lift(placings)
	if err != nil {
		return err
	}
	var back Batch
	for i, part := range parts {
		part.At = m.To[i]
		back = append(back, putPart{part, t.tick})
	}
	for _, cable := range cables {
		back = append(back, putCable{cable})
	}
	return t.all(back...)
}
