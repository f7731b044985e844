package annals

import (
	"math"

	"busbar/sim"
)

// mostColumns is the most that a window is cut into.
const mostColumns = 144

// Window is a stretch of time in columns. Each column has the samples after its first tick, up to and with its last.
type Window struct {
	// First is the tick at its left edge, and each column is Width ticks wide.
	First, Width int64
	Columns      int
	now          int64
}

// WindowOn is so many ticks that end with a site's present, or that begin with its shift until that has filled them.
// Its columns keep their edges as time passes, so that a chart slides and does not shimmer.
func WindowOn(world *sim.World, span int64) Window {
	if length := world.Terms().Ticks; length > 0 {
		span = min(span, length)
	}
	divideUp := func(a, b int64) int64 { return (a + b - 1) / b }
	w := Window{Width: divideUp(span, mostColumns*Step) * Step, now: world.Tick() / Step * Step}
	columns := divideUp(span, w.Width)
	w.First, w.Columns = max(divideUp(w.now, w.Width)-columns, 0)*w.Width, int(columns)
	return w
}

// Filled is how many columns time has come to.
func (w Window) Filled() int { return int((w.now - w.First + w.Width - 1) / w.Width) }

// TickOf is the last tick of a column that has come.
func (w Window) TickOf(column int) int64 { return min(w.First+int64(column+1)*w.Width, w.now) }

// Means is a figure's mean in each column that has come. It is NaN where its island or good was not recorded.
func (a *Annals) Means(key Key, w Window) []float64 {
	witness := key
	if key.Measure > Wanted && key.Measure <= Stored {
		witness = Key{Measure: Wanted, Of: key.Of}
	}
	own, recorded := a.tracks[key], a.tracks[witness]
	return w.means(func(sample int64) float64 {
		if value := own.at(sample); !math.IsNaN(value) {
			return value
		}
		return recorded.at(sample) * 0
	})
}

// Output is how many of a good were being made in an hour, in each column. It looks back over the fewest whole batches
// of a recipe that take an hour or more, so that steady work gives a level line.
func (a *Annals) Output(recipe *sim.Recipe, w Window) []float64 {
	const perHour = sim.TicksPerHour / Step
	made := a.tracks[Key{Measure: Made, Good: recipe.Output}]
	back := (sim.TicksPerHour + recipe.Ticks - 1) / recipe.Ticks * recipe.Ticks / Step
	return w.means(func(sample int64) float64 {
		gain := made.at(sample)
		if sample > back { // or else it is all since the shift began
			gain -= made.at(sample - back)
		}
		return gain * perHour / float64(back)
	})
}

func (w Window) means(at func(sample int64) float64) []float64 {
	means := make([]float64, w.Filled())
	for column := range means {
		var sum, count float64
		for sample := (w.First+int64(column)*w.Width)/Step + 1; sample <= w.TickOf(column)/Step; sample++ {
			if value := at(sample); !math.IsNaN(value) {
				sum, count = sum+value, count+1
			}
		}
		means[column] = sum / count
	}
	return means
}

// Supplied is the MJ that the site had from a kind of source between two ticks. whole is false unless all of them were recorded.
func (a *Annals) Supplied(kind sim.Kind, from, until int64) (megajoules float64, whole bool) {
	own, recorded := a.tracks[Key{Measure: Supplied, Kind: kind}], a.tracks[Key{Measure: Wanted}]
	for sample := from/Step + 1; sample <= until/Step; sample++ {
		if math.IsNaN(recorded.at(sample)) {
			return 0, false
		}
		if kilowatts := own.at(sample); !math.IsNaN(kilowatts) {
			megajoules += kilowatts * sim.Kilowatt * Step / sim.Megajoule
		}
	}
	return megajoules, true
}
