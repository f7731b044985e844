package history

import (
	"unsafe"

	"busbar/sim"
)

// RewindBytes is the memory of the events, and of all checkpoints but the first.
func (h *History) RewindBytes() int {
	return h.checkpoints.bytes + cap(h.events)*int(unsafe.Sizeof(sim.Event{}))
}

// ForgetSteps is BeginHere, but that no player has anything left to undo or redo.
func (h *History) ForgetSteps() {
	clear(h.stacks)
	h.BeginHere()
}
