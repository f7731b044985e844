package sim

import (
	"busbar/sim/internal/lan"
	"busbar/sim/internal/power"
	"busbar/sim/internal/spatial"
)

// partState is all that is saved of a part.
type partState struct {
	Part
	paid int64 // by the player, and so the most that removing it refunds
	boot int64 // ticks of power that it needs before it wakes
}

// cableState is all that is saved of a cable.
type cableState struct {
	Cable
	paid int64
	loss int64
}

type partSlot struct {
	partState // but for Charge, which the power network keeps
	used      bool
	powered   bool // known to the power network
	lit       bool // on a grid at half satisfaction or better
	unsettled bool
}

type cableSlot struct {
	cableState // but for Down and loss, which the LAN keeps
	used       bool
}

// shortCable is the longest cable that can be found from the parts near a box.
const shortCable = 30

// board stores parts and cables in slots, which are reused and never saved.
type board struct {
	parts      []partSlot
	cables     []cableSlot
	freeParts  []int32
	freeCables []int32

	slotByID   map[ID]int32
	slotByTile map[Tile]int32
	index      spatial.Index
	longCables map[int32]Box
	census     [KindCount]int64
}

func newBoard(parts int) board {
	return board{
		parts:      make([]partSlot, 0, parts),
		slotByID:   make(map[ID]int32, parts),
		slotByTile: make(map[Tile]int32, parts),
		longCables: map[int32]Box{},
	}
}

func takeSlot[T any](items *[]T, free *[]int32) int32 {
	if last := len(*free) - 1; last >= 0 {
		slot := (*free)[last]
		*free = (*free)[:last]
		return slot
	}
	*items = append(*items, *new(T))
	return int32(len(*items) - 1)
}

// The five functions below are the only ones that change the board. They check nothing.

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

func (w *World) deletePart(slot int32) {
	part := &w.parts[slot]
	w.unplug(slot)
	if w.onLAN(part.Kind) {
		w.lan.RemoveNode(slot)
	}
	delete(w.slotByID, part.ID)
	delete(w.slotByTile, part.At)
	w.index.Remove(part.At.point())
	*part = partSlot{unsettled: part.unsettled}
	w.freeParts = append(w.freeParts, slot)
}

func (w *World) insertCable(cable cableState) {
	slot := takeSlot(&w.cables, &w.freeCables)
	w.cables[slot] = cableSlot{cable, true}
	a, b := w.slotByID[cable.Ends[0]], w.slotByID[cable.Ends[1]]
	w.lan.AddLink(slot, lan.Link{
		Ends: [2]int32{a, b}, Capacity: cableSpecs[cable.Kind].Capacity, Down: cable.Down, Loss: cable.loss,
	})
	if from, to := w.parts[a].At, w.parts[b].At; from.Distance(to) > shortCable {
		w.longCables[slot] = BoxOf(from, to)
	}
	w.edited = true
}

func (w *World) deleteCable(slot int32) {
	w.lan.RemoveLink(slot)
	delete(w.longCables, slot)
	w.cables[slot] = cableSlot{}
	w.freeCables = append(w.freeCables, slot)
	w.edited = true
}

// plugIn fills a slot, and tells both systems of the part.
func (w *World) plugIn(slot int32, part partState) {
	switch {
	case !w.sleeps(part.Kind):
		part.boot = 0
	case w.tick == 0:
		part.boot = BootTicks // the first tick waives it
	}
	w.parts[slot] = partSlot{partState: part, used: true, unsettled: w.parts[slot].unsettled}
	w.census[part.Kind]++
	w.edited = true

	spec := &specs[part.Kind]
	if w.onLAN(part.Kind) {
		w.lan.SetNode(slot, lan.Node{
			ID: int32(part.ID), Role: spec.role, Split: part.Split, Bus: spec.Bus,
			Habit: habitOf(w.terms.Seed, part.Part), Fixed: part.Demand.Or(0),
		})
		if w.sleeps(part.Kind) {
			w.unsettle(slot)
		} else {
			w.lan.SetAwake(slot, true)
		}
	}
	w.parts[slot].powered = w.onGrid(part.Part)
	switch {
	case !w.onGrid(part.Part):
	case part.Kind.IsConsumer():
		w.power.AddConsumer(slot, power.Consumer{
			ID: int32(part.ID), At: part.At.point(), Class: uint8(part.Kind), Draw: part.Draws(),
		})
		if part.Kind == Machine {
			w.power.SetWorking(slot, !w.terms.LAN || w.lan.Served(slot))
		}
	default:
		w.power.AddNode(slot, power.Node{
			ID: int32(part.ID), At: part.At.point(), Reach: spec.Reach, Cover: spec.Cover,
			Source: spec.source, Output: part.Rating(), Charge: part.Charge,
		})
	}
}

func (w *World) unplug(slot int32) {
	part := w.parts[slot].Part
	if w.onGrid(part) {
		w.power.Remove(slot)
	}
	w.census[part.Kind]--
	w.edited = true
}

func (w *World) onLAN(kind Kind) bool { return w.terms.LAN && kind.IsLAN() }

func (w *World) onGrid(part Part) bool { return w.terms.Power && part.Kind != Wan && !part.Open }

// partIn gathers a part's saved state from the places that keep it.
func (w *World) partIn(slot int32) partState {
	part := w.parts[slot].partState
	if part.Kind == Battery {
		part.Charge = w.power.Charge(slot)
	}
	return part
}

// cableIn gathers a cable's saved state from the places that keep it.
func (w *World) cableIn(slot int32) cableState {
	cable, link := w.cables[slot].cableState, w.lan.Link(slot)
	cable.Down, cable.loss = link.Down, link.Loss
	return cable
}

func (w *World) cableSlot(ends Ends) (int32, bool) {
	a, okA := w.slotByID[ends[0]]
	b, okB := w.slotByID[ends[1]]
	if !okA || !okB || !w.onLAN(w.parts[a].Kind) {
		return 0, false
	}
	return w.lan.Between(a, b)
}

func (w *World) portsUsed(slot int32) int64 {
	if !w.onLAN(w.parts[slot].Kind) {
		return 0
	}
	return int64(w.lan.PortsUsed(slot))
}
