package sim

import (
	"iter"
	"slices"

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
	// acted means that on the last tick it was a breaker that had shed its load, or a UPS that had taken over.
	acted bool
	batch batch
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
	powered   bool  // known to the power network
	lit       bool  // on a grid at half satisfaction or better
	idle      bool  // still being built, as far as both systems know
	failed    bool  // stopped by an event, as far as both systems know
	fed       bool  // by a PoE switch, in place of the power network
	cutOut    bool  // a breaker that has opened by itself
	lift      int16 // the share of its draw that UPSes give it
	listings
}

// listings say which of the world's lists hold a slot. They outlast what is in it.
type listings struct {
	unsettled bool
	listed    bool // among the works
}

type cableSlot struct {
	cableState // but for the loss of a cable on the LAN, which that keeps
	used       bool
	idle       bool // still being laid or repaired, as far as its system knows
	listed     bool // among the works
}

// shortCable is the longest cable that can be found from the parts near a box.
const shortCable = 30

// board stores parts and cables in slots, which are reused and never saved. Both networks know them by the same slots.
type board struct {
	hasLAN  bool
	lan     lan.Network
	power   *power.Network
	feeders feeders

	parts      []partSlot
	cables     []cableSlot
	freeParts  []int32
	freeCables []int32

	slotByID   map[ID]int32
	slotByTile map[Tile]int32
	index      spatial.Index
	longCables map[int32]Box
	census     [KindCount]int64
	involved   [ServiceCount]int64 // parts that use or provide each

	partPager  pager[partState]
	cablePager pager[cableState]
}

// newBoard leaves room to grow by a quarter, as moving a large site to a longer array takes half of a frame.
// So does making one, and the meter gets a chance to pause before each.
func newBoard(terms *Terms, parts, cables int, meter Meter) board {
	b := board{hasLAN: terms.LAN, lan: lan.Network{Rules: terms.lanRules()}, power: power.New(), longCables: map[int32]Box{}}
	b.power.SetRating(terms.GridRating)
	step := func(needed bool, makeRoom func()) {
		if needed {
			spend(meter, parts/512)
			makeRoom()
		}
	}
	step(true, func() { b.parts = make([]partSlot, 0, parts+parts/4) })
	step(true, func() { b.cables = make([]cableSlot, 0, cables+cables/4) })
	step(true, func() { b.slotByID, b.slotByTile = make(map[ID]int32, parts), make(map[Tile]int32, parts) })
	step(terms.LAN, func() { b.lan.Reserve(cap(b.parts), cap(b.cables)) })
	step(terms.Power, func() { b.power.Reserve(cap(b.parts)) })
	return b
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

func (b *board) tally(part *Part, change int64) {
	b.census[part.Kind] += change
	for service := range part.Involves().All() {
		b.involved[service] += change
	}
}

func (b *board) onLAN(kind Kind) bool { return b.hasLAN && kind.IsLAN() }

// partIn gathers a part's saved state from the places that keep it.
func (b *board) partIn(slot int32) partState {
	part := b.parts[slot].partState
	if part.Kind.Stores() && b.parts[slot].powered {
		part.Charge = b.power.Charge(slot)
	}
	return part
}

// cableIn gathers a cable's saved state from the places that keep it.
func (b *board) cableIn(slot int32) cableState {
	cable := b.cables[slot].cableState
	if b.isLANCable(slot) {
		cable.loss = b.lan.Link(slot).Loss
	}
	return cable
}

// Each system keeps which of its parts are joined. The functions below ask whichever that is.

func (b *board) isLANCable(slot int32) bool { return b.cables[slot].used && !b.isFeeder(slot) }

func (b *board) isFeeder(slot int32) bool { return b.cables[slot].Kind.IsFeeder() }

func (b *board) cableSlot(ends Ends) (int32, bool) {
	from, hasFrom := b.slotByID[ends[0]]
	to, hasTo := b.slotByID[ends[1]]
	if !hasFrom || !hasTo {
		return 0, false
	}
	return b.between(from, to)
}

func (b *board) between(from, to int32) (int32, bool) {
	if b.onLAN(b.parts[from].Kind) {
		return b.lan.Between(from, to)
	}
	return b.power.FeederBetween(from, to)
}

// linksOf yields the slots of a part's cables, in order of the id at their far end.
func (b *board) linksOf(slot int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		if b.onLAN(b.parts[slot].Kind) {
			for link := range b.lan.Links(slot) {
				if !yield(link) {
					return
				}
			}
		}
		for _, link := range b.power.Feeders(slot) {
			if !yield(link) {
				return
			}
		}
	}
}

// endSlots returns those of a cable's two parts.
func (b *board) endSlots(link int32) [2]int32 {
	if b.isFeeder(link) {
		return b.power.Feeder(link).Ends
	}
	return b.lan.Link(link).Ends
}

func (b *board) portsUsed(slot int32) int64 {
	if b.onLAN(b.parts[slot].Kind) {
		return int64(b.lan.PortsUsed(slot))
	}
	return int64(len(b.power.Feeders(slot)))
}

func (b *board) partsOf(slots []int32) []Part {
	parts := slices.Grow([]Part(nil), len(slots))
	for _, slot := range slots {
		parts = append(parts, b.partIn(slot).Part)
	}
	return parts
}
