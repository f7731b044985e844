package sim

import "slices"

// A PoE switch powers some of the parts that are cabled to it. Those leave the power network, and the switch
// draws for them. It does so whether or not their cables are up, so that no grid depends on what the LAN drops.

// poe is what is derived about power over Ethernet. A part that is fed has one cable, which leads to its switch.
type poe struct {
	stirred []int32 // switches that must share their budget out again
	lit     int64   // fed parts that have power
}

// stirAround notes a change to a part, which matters if it feeds others or could be fed.
func (w *World) stirAround(slot int32) {
	if w.stir(slot); specs[w.parts[slot].Kind].TakesPoE && w.portsUsed(slot) > 0 {
		supplier, _ := w.lan.FirstLink(slot)
		w.stir(supplier)
	}
}

func (w *World) stirEnds(link int32) {
	for _, end := range w.lan.Link(link).Ends {
		w.stir(end)
	}
}

// stir takes back all that a part feeds, until the next Evaluate. It must come before any change that could part the two.
func (w *World) stir(slot int32) {
	if !w.parts[slot].Kind.FeedsPoE() || !w.terms.LAN || !w.terms.Power {
		return
	}
	w.poe.stirred = append(w.poe.stirred, slot)
	for link := range w.lan.Links(slot) {
		if far := w.farSlot(link, slot); w.parts[far].fed {
			w.setFed(far, false)
		}
	}
}

// shareOutPoE has each stirred switch feed its parts in id order, passing over any that would take it past its budget.
func (w *World) shareOutPoE() {
	slices.Sort(w.poe.stirred)
	for _, slot := range slices.Compact(w.poe.stirred) {
		if !w.parts[slot].used || !w.parts[slot].Kind.FeedsPoE() {
			continue
		}
		left := specs[w.parts[slot].Kind].PoEBudget
		for link := range w.lan.Links(slot) {
			far := w.farSlot(link, slot)
			if part := &w.parts[far]; specs[part.Kind].TakesPoE && part.PortCount() == 1 && part.Draws() <= left {
				left -= part.Draws()
				w.setFed(far, true)
			}
		}
		w.rejoinGrid(slot)
	}
	w.poe.stirred = w.poe.stirred[:0]
}

func (w *World) setFed(slot int32, fed bool) {
	w.light(slot, false)
	w.parts[slot].fed = fed
	w.rejoinGrid(slot)
}

// rejoinGrid leaves a consumer dark, until the power network has been evaluated.
func (w *World) rejoinGrid(slot int32) {
	w.spend(1)
	if w.parts[slot].powered {
		w.power.Remove(slot)
	}
	w.light(slot, false)
	w.joinGrid(slot)
	w.unsettle(slot)
}

// light says whether a part has power, and has those that it feeds looked at again.
func (w *World) light(slot int32, lit bool) {
	part := &w.parts[slot]
	switch {
	case part.lit == lit:
	case part.fed && lit:
		w.poe.lit++
	case part.fed:
		w.poe.lit--
	case part.Kind.FeedsPoE():
		for link := range w.lan.Links(slot) {
			w.unsettleFed(link)
		}
	}
	part.lit = lit
}

// unsettleFed has the next Evaluate look at the part that a cable feeds, if there is one.
func (w *World) unsettleFed(link int32) {
	for _, end := range w.lan.Link(link).Ends {
		if w.parts[end].fed {
			w.unsettle(end)
		}
	}
}

// supplyReaches reports whether nothing is amiss between a fed part and the grid of its switch.
func (b *board) supplyReaches(slot int32) bool {
	supplier, link := b.lan.FirstLink(slot)
	return b.parts[supplier].powered && !b.lan.Link(link).Down && !b.parts[slot].idle && !b.parts[slot].failed
}

// meterOf is the part through which one draws from a grid: its switch if it is fed, or else itself.
func (b *board) meterOf(slot int32) int32 {
	if b.parts[slot].fed {
		slot, _ = b.lan.FirstLink(slot)
	}
	return slot
}

func (b *board) farSlot(link, near int32) int32 {
	ends := b.lan.Link(link).Ends
	return ends[0] ^ ends[1] ^ near
}

// drawOf is a consumer's own draw, and that of all that it feeds.
func (w *World) drawOf(slot int32) int64 {
	draw := w.ownDraw(slot)
	if w.hasLAN && w.parts[slot].Kind.FeedsPoE() {
		for link := range w.lan.Links(slot) {
			if far := &w.parts[w.farSlot(link, slot)]; far.fed && !far.idle && !far.failed {
				draw += far.Draws()
			}
		}
	}
	return draw
}

// FedBy returns the PoE switch that a part draws its power from.
func (w *World) FedBy(id ID) (supplier ID, ok bool) {
	if slot, ok := w.lanSlot(id); ok && w.parts[slot].fed {
		return w.parts[w.meterOf(slot)].ID, true
	}
	return NoID, false
}

// Feeds returns the parts that a PoE switch feeds, in id order, and the kW of its budget that they take.
func (w *World) Feeds(supplier ID) (parts []ID, kilowatts int64) {
	if slot, ok := w.lanSlot(supplier); ok {
		for link := range w.lan.Links(slot) {
			if far := &w.parts[w.farSlot(link, slot)]; far.fed {
				parts, kilowatts = append(parts, far.ID), kilowatts+far.Draws()
			}
		}
	}
	return parts, kilowatts
}
