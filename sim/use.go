package sim

// Use changes what a device uses. It is free, so a player may make it only where they could as well build another for nothing.
type Use struct {
	At       Tile
	Services Services
}

// CanChangeUses reports whether a player may make a [Use] on a part.
func (t *Terms) CanChangeUses(part Part) bool {
	return t.LAN && part.Kind.IsDevice() && !part.Locked && !t.Budget.Set && t.Offers(part.Kind)
}

func (m Use) apply(t *transaction) error {
	slot, err := t.unlockedPartAt(m.At)
	if err != nil {
		return err
	}
	part := t.partIn(slot)
	switch {
	case !part.Kind.IsDevice() || m.Services == 0 || m.Services >= 1<<ServiceCount:
		return refuse(CannotUse, "a %v cannot use that: only a device uses a wan or a host", part.Kind)
	case t.rights == Player && !t.terms.CanChangeUses(part.Part):
		return refuse(NotOffered, "this level does not let you change what the %v uses", t.describe(slot))
	}
	if part.Uses = m.Services; m.Services == ServicesOf(Outside) {
		part.Uses = 0 // the usual is left unsaid
	}
	return refitPart{part, t.tick}.apply(t)
}
