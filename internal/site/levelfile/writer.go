package levelfile

import (
	"busbar/internal/work"
	"busbar/sim"
)

// writer is a text that is being written.
type writer struct {
	text  []byte
	meter *work.Meter
	// rows counts those written, of about so many in all, and paid is the length of text that has been spent on.
	rows, allRows, paid int
}

func newWriter(level *sim.Level, meter *work.Meter) *writer {
	// With room from the start, a large text is never copied in one long stretch.
	const usualTerms, usualPart, usualCable = 1024, 64, 40
	return &writer{
		text:  make([]byte, 0, usualTerms+usualPart*len(level.Parts)+usualCable*len(level.Cables)),
		meter: meter, allRows: len(level.Parts) + len(level.Cables) + len(level.Solution) + len(level.SecondSolution),
	}
}

func (w *writer) add(pieces ...string) {
	for _, piece := range pieces {
		w.text = append(w.text, piece...)
	}
}

func (w *writer) endRow() {
	const bytesPerEffort = 4 * bytesPerEffort // writing is quicker than reading
	w.rows++
	w.meter.Reach(min(w.rows, w.allRows), w.allRows)
	w.meter.Spend(len(w.text)/bytesPerEffort - w.paid/bytesPerEffort)
	w.paid = len(w.text)
}
