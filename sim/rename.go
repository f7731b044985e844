package sim

import "iter"

// Rename gives a part a name, or with none takes its name away. It is free, and a lock does not stop it.
type Rename struct {
	At   Tile
	Name string
}

func (m Rename) apply(t *transaction) error {
	slot, err := t.partAt(m.At)
	if err != nil {
		return err
	}
	return setName{t.parts[slot].ID, m.Name}.apply(t)
}

// setName goes by id, so that an undo finds a part that has moved since.
type setName struct {
	id   ID
	name string
}

func (m setName) apply(t *transaction) error {
	slot, ok := t.slotByID[m.id]
	if !ok {
		return refuse(NoPart, "part %d is gone", m.id)
	}
	if err := checkText("name", m.name, MaxPartName); err != nil {
		return (&Refusal{Reason: BadName, detail: err}).with(MaxPartName)
	}
	t.undoBy(setName{m.id, t.parts[slot].Name})
	t.namePart(slot, m.name)
	return nil
}

// NamedParts yields the parts that have a name, in no set order.
func (w *World) NamedParts() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for slot := range int32(len(w.parts)) {
			w.spendOnCopy(int(slot))
			if w.parts[slot].Name != "" && !yield(w.partIn(slot).Part) {
				return
			}
		}
	}
}
