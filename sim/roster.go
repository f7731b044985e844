package sim

import (
	"cmp"
	"slices"
)

// roster lists the parts of some sort that every tick looks at. An edit only marks it, and it is put in order when it is next read.
type roster struct {
	slots []int32
	stale bool
}

func (r *roster) enrol(slot int32) { r.slots, r.stale = append(r.slots, slot), true }

// call returns the slots of those that still belong, in id order.
func (w *World) call(r *roster, belongs func(*Part) bool) []int32 {
	w.spend(len(r.slots) / copiesPerEffort)
	if r.stale {
		r.slots = slices.DeleteFunc(r.slots, func(slot int32) bool { return !w.parts[slot].used || !belongs(&w.parts[slot].Part) })
		slices.SortFunc(r.slots, func(a, b int32) int { return cmp.Compare(w.parts[a].ID, w.parts[b].ID) })
		r.slots, r.stale = slices.Compact(r.slots), false
	}
	return r.slots
}
