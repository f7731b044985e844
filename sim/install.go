package sim

import (
	"busbar/sim/internal/lan"
	"busbar/sim/internal/power"
)

// The seven functions below are the only ones that change the board. They check nothing.

func (w *World) insertPart(part partState) {
	slot := takeSlot(&w.parts, &w.freeParts)
	w.slotByID[part.ID], w.slotByTile[part.At] = slot, slot
	w.index.Insert(part.At.point(), slot)
	w.nextID = max(w.nextID, int64(part.ID)+1)
	w.plugIn(slot, part)
}

func (w *World) replacePart(slot int32, part partState) {
	w.unplug(slot)
	w.plugIn(slot, part)
}

func (w *World) namePart(slot int32, name string) {
	w.spend(1)
	w.partPager.touch(slot)
	w.parts[slot].Name = name
}

func (w *World) deletePart(slot int32) {
	part := &w.parts[slot]
	w.unplug(slot)
	if w.onLAN(part.Kind) {
		w.lan.RemoveNode(slot)
	}
	delete(w.slotByID, part.ID)
	delete(w.slotByTile, part.At)
	w.index.Remove(part.At.point())
	*part = partSlot{listings: part.listings}
	w.freeParts = append(w.freeParts, slot)
}

func (w *World) insertCable(cable cableState) {
	slot := takeSlot(&w.cables, &w.freeCables)
	if from, to := w.Span(cable.Ends); from.Distance(to) > shortCable {
		w.longCables[slot] = BoxOf(from, to)
	}
	if cable.Kind.IsFeeder() {
		w.feeders.count++
	}
	w.link(slot, cable)
}

func (w *World) replaceCable(slot int32, cable cableState) {
	if !w.isFeeder(slot) {
		w.lan.RemoveLink(slot)
	}
	w.link(slot, cable)
}

func (w *World) deleteCable(slot int32) {
	w.spend(1)
	w.cablePager.touch(slot)
	if w.isFeeder(slot) {
		w.power.RemoveFeeder(slot)
		w.feeders.count--
	} else {
		w.stirEnds(slot)
		w.lan.RemoveLink(slot)
	}
	delete(w.longCables, slot)
	w.cables[slot] = cableSlot{listed: w.cables[slot].listed}
	w.freeCables = append(w.freeCables, slot)
	w.edited = true
}

// link fills a slot, and tells its system of the cable.
func (w *World) link(slot int32, cable cableState) {
	w.spend(1)
	w.cablePager.touch(slot)
	held := &w.cables[slot]
	*held = cableSlot{cable, true, w.waiting(cable.wait), held.listed}
	if cable.wait > 0 && !held.listed {
		held.listed, w.works.cables = true, append(w.works.cables, slot)
	}
	w.edited = true
	if cable.Kind.IsFeeder() {
		w.joinBusbars(slot)
		return
	}
	w.lan.AddLink(slot, lan.Link{Ends: w.slotsOf(cable.Ends), Capacity: cable.Carries(), Down: w.isOut(slot), Loss: cable.loss})
	w.stirEnds(slot)
}

func (w *World) slotsOf(ends Ends) [2]int32 {
	return [2]int32{w.slotByID[ends[0]], w.slotByID[ends[1]]}
}

// isOut reports whether a cable carries nothing, as the board is supposed to be.
func (w *World) isOut(slot int32) bool {
	return w.cables[slot].idle || w.cables[slot].Down && w.supposed != Sound
}

// plugIn fills a slot, and tells both systems of the part.
func (w *World) plugIn(slot int32, part partState) {
	w.spend(1)
	w.partPager.touch(slot)
	switch {
	case !w.sleeps(part.Kind):
		part.boot = 0
	case w.tick == 0:
		part.boot = BootTicks // the first tick waives it
	}
	held := &w.parts[slot]
	*held = partSlot{partState: part, used: true, idle: w.waiting(part.wait), failed: w.stopped(part.Part), listings: held.listings}
	if part.wait > 0 && !held.listed {
		held.listed, w.works.parts = true, append(w.works.parts, slot)
	}
	w.tally(&part.Part, +1)
	w.enrol(slot)
	w.factory.enrol(held, slot, +1)
	w.edited = true

	if w.onLAN(part.Kind) {
		w.joinLAN(slot)
	}
	w.joinGrid(slot)
	w.stirAround(slot)
}

func (w *World) joinGrid(slot int32) {
	part := &w.parts[slot]
	spec := &specs[part.Kind]
	absent := part.Open || part.cutOut || part.fed || part.idle || part.failed && !part.Kind.Generates()
	switch part.powered = w.terms.Power && (spec.Draw > 0 || spec.Reach > 0) && !absent; {
	case !part.powered:
	case part.Kind.IsConsumer():
		w.power.AddConsumer(slot, power.Consumer{
			ID: int32(part.ID), At: part.At.point(), Counted: part.Kind.IsDevice(), Draw: w.drawOf(slot),
		})
		if spec.Makes {
			w.power.SetWorking(slot, !w.terms.LAN || w.lan.Fit(slot))
		}
	default:
		rating := part.Rating()
		if part.failed {
			rating = 0
		}
		w.power.AddNode(slot, power.Node{
			ID: int32(part.ID), At: part.At.point(), Reach: spec.Reach, Cover: spec.Cover,
			Source: power.Source(spec.Source), Busbar: part.Kind.TakesFeeders(), Output: rating, Charge: part.Charge,
		})
	}
}

func (w *World) joinLAN(slot int32) {
	part := &w.parts[slot]
	spec := &specs[part.Kind]
	role := spec.Role
	if role == Gateway && part.idle {
		role = Bridge // until it is built, the board has no wan
	}
	w.lan.SetNode(slot, lan.Node{
		ID: int32(part.ID), Role: lan.Role(role), Split: part.Split, Guards: spec.Guards, Serves: lan.Service(spec.Serves),
		Bus: part.BusCapacity(), Habit: w.habits.admit(habitOf(w.terms.Seed, part.Part)), Fixed: part.Demand.Or(0),
		Uses: lan.Services(part.Needs()), Leaf: part.Kind.IsDevice() && part.PortCount() <= 1, Watched: spec.Makes,
	})
	if spec.Roams || spec.Range > 0 {
		w.lan.AddRadio(slot, part.At.point(), spec.Range)
	}
	if w.sleeps(part.Kind) {
		w.unsettle(slot)
	} else {
		w.lan.SetAwake(slot, !part.idle && !part.failed)
	}
}

func (w *World) unplug(slot int32) {
	w.spend(1)
	w.partPager.touch(slot)
	w.stirAround(slot)
	part := &w.parts[slot]
	if part.powered {
		w.power.Remove(slot)
	}
	w.tally(&part.Part, -1)
	w.strikeOff(slot)
	w.factory.enrol(part, slot, -1)
	w.edited = true
}
