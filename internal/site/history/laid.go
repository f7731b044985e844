package history

import (
	"slices"

	"busbar/sim"
)

// mostLaid bounds the record of cables. The last are kept, since one of them closed any new loop.
const mostLaid = 256

// Laid returns the cables that were laid or mended on the way to Now, the latest last. The caller must not change it.
func (h *History) Laid() []sim.Ends { return h.laid }

// RememberLaid returns a record of cables, with those of the batch that an inverse takes back.
// It leaves the old record as it was, for whoever still holds it.
func RememberLaid(record []sim.Ends, inverse sim.Batch) []sim.Ends {
	var laid []sim.Ends
	for ends := range inverse.Lifts() {
		if laid = append(laid, ends); len(laid) == mostLaid {
			break
		}
	}
	if laid == nil {
		return record
	}
	slices.Reverse(laid) // an inverse runs backwards
	return slices.Concat(record[max(len(record)+len(laid)-mostLaid, 0):], laid)
}
