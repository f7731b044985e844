package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// OutageOf is the failure of a part or a cable.
func OutageOf(target plan.Target) sim.Outage {
	if ends, ok := target.Cable(); ok {
		return sim.CableOut(ends)
	}
	id, _ := target.Part()
	return sim.PartOut(id)
}

// TargetOf is what fails in an outage.
func TargetOf(outage sim.Outage) plan.Target {
	if outage.Part == sim.NoID {
		return plan.Cable(outage.Ends)
	}
	return plan.Part(outage.Part)
}

// OutageName names what fails in an outage.
func OutageName(words *i18n.Words, world *sim.World, outage sim.Outage) string {
	if outage.Part == sim.NoID {
		return CableName(words, world, outage.Ends)
	}
	return NameOf(words, world, outage.Part)
}

// WeakPoints is the tolls of a site, as far as they have been found.
type WeakPoints struct {
	// Tick, InService and Standing are those of [sim.Tolls].
	Tick, InService, Standing int64
	Tolls                     map[sim.Outage]int64
	// Single counts the single points of failure, each of which takes out several devices. Worst is the first few, by their tolls.
	Single int64
	Worst  []sim.Toll
}

// Find fills it in from the nearest to a tile outwards, so it can be shown while the meter has the work paused.
func (w *WeakPoints) Find(site *sim.Frozen, near sim.Tile, meter sim.Meter) {
	const mostListed = 8
	tolls := site.Tolls(meter)
	*w = WeakPoints{Tick: tolls.Tick, InService: tolls.InService, Standing: tolls.Standing, Tolls: map[sim.Outage]int64{}}
	tolls.Try(near, func(toll sim.Toll) {
		if w.Tolls[toll.Outage] = toll.Devices; toll.Devices < 2 {
			return
		}
		place, _ := slices.BinarySearchFunc(w.Worst, toll, func(a, b sim.Toll) int {
			return cmp.Or(cmp.Compare(b.Devices, a.Devices), TargetOf(a.Outage).Compare(TargetOf(b.Outage)))
		})
		w.Single, w.Worst = w.Single+1, slices.Insert(w.Worst, place, toll)
		w.Worst = w.Worst[:min(len(w.Worst), mostListed)]
	})
}
