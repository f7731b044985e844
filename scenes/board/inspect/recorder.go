package inspect

import (
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

const (
	// sampleTicks apart, samplesKept samples span four game hours.
	sampleTicks = 20
	samplesKept = 120
	// recordAllUpTo is the largest site on which everything is recorded. On a larger one, only what is selected is.
	recordAllUpTo = 500
)

// recorder keeps the recent loads of cables and grids, for graphs. A grid is named by the part with its id.
type recorder struct {
	watched plan.Target
	series  map[plan.Target][]sample
}

type sample struct {
	tick         int64
	value, limit float64
}

// Record notes the figures of the tick that has just run.
func (in *Inspector) Record(world *sim.World) {
	r := &in.recorder
	if world.Tick()%sampleTicks != 0 {
		return
	}
	last := r.series
	r.series = make(map[plan.Target][]sample, len(last))
	add := func(target plan.Target, value, limit int64) {
		samples := upTo(last[target], world.Tick()-1)
		r.series[target] = append(samples[max(len(samples)+1-samplesKept, 0):], sample{world.Tick(), float64(value), float64(limit)})
	}
	cables, grids := r.subjects(world)
	for _, cable := range cables {
		status, _ := world.CableStatus(cable.Ends)
		add(plan.Cable(cable.Ends), status.Load, cable.Carries())
	}
	for _, grid := range grids {
		add(plan.Part(grid.ID), grid.Demand, grid.Offer)
	}
}

func (r *recorder) subjects(world *sim.World) (cables []sim.Cable, grids []sim.Grid) {
	if world.PartCount() <= recordAllUpTo {
		return world.Cables(), world.Grids()
	}
	if cable, ok := r.watched.CableIn(world); ok {
		cables = append(cables, cable)
	}
	if id, ok := r.watched.Part(); ok {
		if grid, ok := world.GridOf(id); ok {
			grids = append(grids, grid)
		}
	}
	return cables, grids
}

// upTo leaves out what a rewind has put in the future.
func upTo(samples []sample, tick int64) []sample {
	if future := slices.IndexFunc(samples, func(s sample) bool { return s.tick > tick }); future >= 0 {
		return samples[:future]
	}
	return samples
}

// past returns a subject's values and limits, oldest first.
func (r *recorder) past(target plan.Target, tick int64) (values, limits []float64) {
	for _, s := range upTo(r.series[target], tick) {
		values, limits = append(values, s.value), append(limits, s.limit)
	}
	return values, limits
}
