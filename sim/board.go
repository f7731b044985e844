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
	wait int64 // ticks until it is built
}

// cableState is all that is saved of a cable.
type cableState struct {
	Cable
	paid int64
	loss int64
	wait int64 // ticks until it is laid or repaired
}

type partSlot struct {
	partState // but for Charge, which the power network keeps
	used      bool
	powered   bool // known to the power network
	lit       bool // on a grid at half satisfaction or better
	idle      bool // still being built, as far as both systems know
	failed    bool // rated at nothing, as far as the power network knows
	listings
}

// listings say which of the world's lists hold a slot. They outlast what is in it.
type listings struct {
	unsettled bool
	listed    bool // among the works
}

type cableSlot struct {
	cableState // but for loss, which the LAN keeps
	used       bool
	idle       bool // still being laid or repaired, as far as the LAN knows
	listed     bool // among the works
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

// The six functions below are the only ones that change the board. They check nothing.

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
	*part = partSlot{listings: part.listings}
	w.freeParts = append(w.freeParts, slot)
}

func (w *World) insertCable(cable cableState) {
	slot := takeSlot(&w.cables, &w.freeCables)
	if from, to := w.Span(cable.Ends); from.Distance(to) > shortCable {
		w.longCables[slot] = BoxOf(from, to)
	}
	w.link(slot, cable)
}

func (w *World) replaceCable(slot int32, cable cableState) {
	w.lan.RemoveLink(slot)
	w.link(slot, cable)
}

func (w *World) deleteCable(slot int32) {
	w.lan.RemoveLink(slot)
	delete(w.longCables, slot)
	w.cables[slot] = cableSlot{listed: w.cables[slot].listed}
	w.freeCables = append(w.freeCables, slot)
	w.edited = true
}

// link fills a slot, and tells the LAN of the cable.
func (w *World) link(slot int32, cable cableState) {
	w.spend(1)
	held := &w.cables[slot]
	*held = cableSlot{cable, true, w.waiting(cable.wait), held.listed}
	if cable.wait > 0 && !held.listed {
		held.listed, w.works.cables = true, append(w.works.cables, slot)
	}
	w.lan.AddLink(slot, lan.Link{
		Ends:     [2]int32{w.slotByID[cable.Ends[0]], w.slotByID[cable.Ends[1]]},
		Capacity: cableSpecs[cable.Kind].Capacity, Down: held.idle || cable.Down && w.supposed != Sound, Loss: cable.loss,
	})
	w.edited = true
}

// plugIn fills a slot, and tells both systems of the part.
func (w *World) plugIn(slot int32, part partState) {
	w.spend(1)
	switch {
	case !w.sleeps(part.Kind):
		part.boot = 0
	case w.tick == 0:
		part.boot = BootTicks // the first tick waives it
	}
	held := &w.parts[slot]
	*held = partSlot{partState: part, used: true, idle: w.waiting(part.wait), listings: held.listings}
	if part.wait > 0 && !held.listed {
		held.listed, w.works.parts = true, append(w.works.parts, slot)
	}
	w.census[part.Kind]++
	w.edited = true

	spec := &specs[part.Kind]
	if w.onLAN(part.Kind) {
		role := spec.role
		if role == lan.Wan && held.idle {
			role = lan.Switch // a root is never asleep, so it becomes one only when it is built
		}
		w.lan.SetNode(slot, lan.Node{
			ID: int32(part.ID), Role: role, Split: part.Split, Bus: spec.Bus,
			Habit: habitOf(w.terms.Seed, part.Part), Fixed: part.Demand.Or(0),
		})
		if w.sleeps(part.Kind) {
			w.unsettle(slot)
		} else {
			w.lan.SetAwake(slot, !held.idle)
		}
	}
	held.powered = w.terms.Power && part.Kind != Wan && !part.Open && !held.idle
	held.failed = w.failing(part.Part)
	switch {
	case !held.powered:
	case part.Kind.IsConsumer():
		w.power.AddConsumer(slot, power.Consumer{
			ID: int32(part.ID), At: part.At.point(), Class: uint8(part.Kind), Draw: part.Draws(),
		})
		if part.Kind == Machine {
			w.power.SetWorking(slot, !w.terms.LAN || w.lan.Served(slot))
		}
	default:
		rating := part.Rating()
		if held.failed {
			rating = 0
		}
		w.power.AddNode(slot, power.Node{
			ID: int32(part.ID), At: part.At.point(), Reach: spec.Reach, Cover: spec.Cover,
			Source: spec.source, Output: rating, Charge: part.Charge,
		})
	}
}

func (w *World) unplug(slot int32) {
	w.spend(1)
	part := &w.parts[slot]
	if part.powered {
		w.power.Remove(slot)
	}
	w.census[part.Kind]--
	w.edited = true
}

func (w *World) onLAN(kind Kind) bool { return w.terms.LAN && kind.IsLAN() }

// partIn gathers a part's saved state from the places that keep it.
func (w *World) partIn(slot int32) partState {
	part := w.parts[slot].partState
	if part.Kind == Battery && w.parts[slot].powered {
		part.Charge = w.power.Charge(slot)
	}
	return part
}

// cableIn gathers a cable's saved state from the places that keep it.
func (w *World) cableIn(slot int32) cableState {
	cable := w.cables[slot].cableState
	cable.loss = w.lan.Link(slot).Loss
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
