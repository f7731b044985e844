package sim

// Make picks the recipe of a machine, by the good that it makes. It is free, and a lock does not stop it.
// A batch that has been started is finished first.
type Make struct {
	At   Tile
	Good Good
}

func (m Make) apply(t *transaction) error {
	slot, err := t.partAt(m.At)
	if err = firstError(err, m.Good.check("makes")); err != nil {
		return err
	}
	part := t.partIn(slot)
	if part.Makes = m.Good; t.factory.book.recipes[part.Kind][m.Good] == nil {
		return refuse(NoRecipe, "the %v has no recipe for %v", t.describe(slot), m.Good)
	}
	return refitPart{part, t.tick}.apply(t)
}
