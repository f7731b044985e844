package sim

import (
	"iter"

	"busbar/sim/internal/lan"
)

// Activity is what a machine that follows recipes is doing, or why it is doing nothing.
type Activity uint8

// The activities. Of several that are true of a machine, it has the first.
const (
	// Unassigned means that the level has no recipe for its kind.
	Unassigned Activity = iota
	// Spoilt means that it holds a batch that lost power, which it throws out once it is back in service.
	Spoilt
	// OutOfService is explained by its [Condition].
	OutOfService
	// TooFar means that its controller is more hops away than its recipe allows, or that it uses none.
	TooFar
	Working
	OffHours
	// NoRoom is for the output.
	NoRoom
	// NoInput means that the stock has too few of [MachineStatus.Lacks].
	NoInput
	// Ready means that it would start a batch on the coming tick, unless an older machine took what it needs.
	Ready
	ActivityCount
)

// String is how a report writes it.
func (a Activity) String() string {
	return [ActivityCount]string{"no-recipe", "spoilt", "out-of-service", "too-far", "working", "off-hours", "no-room", "starved", "ready"}[a]
}

// MachineStatus is what the rules derive for a machine that follows recipes.
type MachineStatus struct {
	Activity Activity
	// Recipe is that of its batch, or else the one that it will follow next. It is nil for a machine that is Unassigned.
	// The caller must not change it.
	Recipe *Recipe
	// Holds means that it has a batch, of which so many thousandths are Done.
	Holds bool
	Done  int64
	// Pace is the share of its full speed at which the batch moves on.
	Pace int64
	// Lacks is the first input that is short of a next batch, if any is.
	Lacks Good
	// Hops is the cables on the way to its controller, or 0 if it has no such route.
	Hops int64
}

// MachineStatus returns the figures of a machine that follows recipes. Any other part is Unassigned.
func (w *World) MachineStatus(id ID) MachineStatus {
	w.settle()
	if slot, ok := w.slotByID[id]; ok {
		return w.machineStatus(slot)
	}
	return MachineStatus{}
}

// MachineStatuses yields the figures of every machine that follows recipes, in id order.
func (w *World) MachineStatuses() iter.Seq2[ID, MachineStatus] {
	return func(yield func(ID, MachineStatus) bool) {
		w.settle()
		for i, slot := range w.machines() {
			if w.spendOnCopy(i); !yield(w.parts[slot].ID, w.machineStatus(slot)) {
				return
			}
		}
	}
}

func (w *World) machineStatus(slot int32) (s MachineStatus) {
	part, book := &w.parts[slot], &w.factory.book
	if s.Recipe = book.inHand(&part.partState); s.Recipe != nil {
		s.Holds, s.Done = true, min(int64(part.batch.done)/s.Recipe.Ticks, Whole)
	} else if s.Recipe = book.picked(&part.Part); s.Recipe == nil {
		return s
	}
	s.Lacks = w.lacking(s.Recipe)
	s.Hops, _ = w.hopsToController(slot)
	tooFar := w.tooFar(slot, s.Recipe)
	if s.Holds && !part.batch.spoilt && !tooFar {
		s.Pace = w.paceOf(slot)
	}
	switch {
	case s.Holds && part.batch.spoilt:
		s.Activity = Spoilt
	case w.condition(slot) != Fine:
		s.Activity = OutOfService
	case tooFar:
		s.Activity = TooFar
	case s.Holds:
		s.Activity = Working
	case !w.inHours(&part.Part):
		s.Activity = OffHours
	case !w.hasRoom(s.Recipe):
		s.Activity = NoRoom
	case s.Lacks != NoGood:
		s.Activity = NoInput
	default:
		s.Activity = Ready
	}
	return s
}

func (w *World) hopsToController(slot int32) (hops int64, routed bool) {
	if !w.terms.LAN || !w.parts[slot].Needs().Has(Control) {
		return 0, false
	}
	return w.lan.Hops(slot, lan.Service(Control))
}

// DrawOf is the kW that a part takes for itself now. That is [Part.Draws], unless it holds a batch.
func (w *World) DrawOf(id ID) int64 {
	if slot, ok := w.slotByID[id]; ok {
		return w.ownDraw(slot)
	}
	return 0
}

// Stock is how the site stands for one good. It is all zero for a raw one.
type Stock struct {
	// Held is in stock, and Making in batches that are under way. No batch starts that would take the two past Room.
	Held, Making, Room int64
	// Stored is the share of the stores' room that is taken. They hold what the rest of the site has no room for.
	Stored int64
	// Made is the total of the shift so far.
	Made int64
}

// StockOf returns how the site stands for a good.
func (w *World) StockOf(good Good) Stock {
	w.settle()
	f := &w.factory
	if !f.book.made[good] {
		return Stock{}
	}
	s := Stock{Held: w.goods.stock[good], Making: f.making[good], Room: f.room(good), Made: w.goods.made[good]}
	if over := s.Held - (s.Room - f.storeRoom); over > 0 && f.storeRoom > 0 {
		s.Stored = max(share(min(over, f.storeRoom), f.storeRoom), 1)
	}
	return s
}

// Made is how many of each good the machines have made in the shift so far.
func (w *World) Made() Amounts { return w.goods.made }
