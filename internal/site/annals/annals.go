// Package annals keeps a site's figures over time, for graphs and charts.
//
// Each figure is a track of samples that are a fixed number of ticks apart. Nothing here is saved, so a site
// that has just been opened has no past. A rewind only hides what is ahead, until a tick runs in its place.
package annals

import (
	"math"
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

const (
	// Step is the ticks from one sample to the next.
	Step = 2 * sim.TicksPerMinute
	// Kept is the ticks for which the samples of islands and goods are kept. Those of a cable or a grid are kept for a day.
	Kept = 3 * sim.TicksPerDay
)

// Measure is a sort of figure. Power is in kW, and energy in MJ.
type Measure uint8

// The measures.
const (
	// Load is the traffic of a cable or the demand of a grid, and Limit is what that grid has on offer.
	Load Measure = iota
	Limit
	// Wanted is an island's demand, with what goes into its batteries. Supplied is by the kind of source.
	Wanted
	Supplied
	// Drawn and Stored are by kind.
	Drawn
	Stored
	// Made is the total of a good so far, and Held its stock.
	Made
	Held
)

// Key names a track.
type Key struct {
	Measure Measure
	// Of is a cable, or the part that names a grid or an island. The zero target is the whole site.
	Of   plan.Target
	Kind sim.Kind
	Good sim.Good
}

// Annals is the past of one site. The zero Annals has none.
type Annals struct {
	// Watched is recorded even on a site that is too large for everything to be.
	Watched plan.Target

	tracks map[Key]*track
	tick   int64 // the last that was seen
	census census
	edits  int64
}

// track has a value for each sample from the first. A gap is NaN.
type track struct {
	first  int64
	values []float64
}

func (t *track) end() int64 { return t.first + int64(len(t.values)) }

// put adds the latest sample.
func (a *Annals) put(key Key, value float64) {
	t, sample := a.tracks[key], a.tick/Step
	keep := int64(Kept / Step)
	if key.Measure <= Limit {
		keep = sim.TicksPerDay / Step
	}
	if t == nil || sample-t.end() > keep {
		t = &track{first: sample}
		a.tracks[key] = t
	}
	for t.end() < sample {
		t.values = append(t.values, math.NaN())
	}
	t.values = append(t.values[:sample-t.first], value)
	if extra := int64(len(t.values)) - keep - 1; extra > keep/8 { // now and then, so as not to copy on every sample
		t.first, t.values = t.first+extra, slices.Delete(t.values, 0, int(extra))
	}
}

// keepOnly drops the samples from one on, and the tracks that ended before another.
func (a *Annals) keepOnly(from, until int64) {
	for key, t := range a.tracks {
		if t.values = t.values[:max(min(until, t.end())-t.first, 0)]; len(t.values) == 0 || t.end() <= from {
			delete(a.tracks, key)
		}
	}
}

// at is NaN for a sample that was not recorded.
func (t *track) at(sample int64) float64 {
	if t == nil || sample < t.first || sample >= t.end() {
		return math.NaN()
	}
	return t.values[sample-t.first]
}

// Recent returns a figure's unbroken run of samples up to a tick, oldest first, and at most so many. The caller must not change them.
func (a *Annals) Recent(key Key, tick int64, most int) []float64 {
	t, last := a.tracks[key], tick/Step
	from := last + 1
	for last-from+1 < int64(most) && !math.IsNaN(t.at(from-1)) {
		from--
	}
	if from > last {
		return nil
	}
	return t.values[from-t.first : last+1-t.first]
}

// Revision changes whenever a sample is taken.
func (a *Annals) Revision() int64 { return a.edits }
