package play

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/annals"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// charter turns a window of the annals into charts.
type charter struct {
	*i18n.Words
	terms  *sim.Terms
	annals *annals.Annals
	window annals.Window
}

// sources are in the order in which they are used, which is the order of their bands.
var sources = []struct {
	kind   sim.Kind
	colour look.Colour
}{{sim.Solar, look.Yellow}, {sim.Mains, look.Sky}, {sim.Generator, look.Orange}, {sim.Battery, look.Violet}}

// tints are for the kinds that draw. Any kinds past these are put together.
var tints = []look.Colour{look.Teal, look.Sand, look.Sky, look.Rose, look.Moss, look.Orange}

func (c charter) chart(key string, least float64, format func(float64) string, series []ui.Series) *ui.Chart {
	return &ui.Chart{Title: c.Say("charts." + key), Columns: c.window.Columns, Series: series, Times: c.times(), Format: format, Least: least}
}

// times marks whole hours, as far apart as gives at most twelve.
func (c charter) times() (times []ui.Time) {
	span, apart := c.window.Width*int64(c.window.Columns), int64(sim.TicksPerHour)
	for _, hours := range []int64{1, 2, 3, 6} {
		if apart = hours * sim.TicksPerHour; span <= 12*apart {
			break
		}
	}
	first := c.window.First
	for tick := first + (apart-c.terms.TimeOfDay(first)%apart)%apart; tick <= first+span; tick += apart {
		times = append(times, ui.Time{At: float64(tick-first) / float64(span), Text: i18n.Clock(c.terms.TimeOfDay(tick))})
	}
	return times
}

func kilowatts(value float64) string { return i18n.Power(int64(math.Round(value))) }

func megajoules(value float64) string { return i18n.Energy(int64(value * sim.Megajoule)) }

func pieces(value float64) string {
	return strings.TrimSuffix(i18n.Tenths(int64(math.Round(value*10)), 10), ".0")
}

func sumOf(values []float64) (sum float64) {
	for _, value := range values {
		if value > 0 { // which a gap is not
			sum += value
		}
	}
	return sum
}

// band adds one for a kind of part, unless it is zero throughout.
func (c charter) band(to []ui.Series, key annals.Key, name string, colour look.Colour) []ui.Series {
	values := c.annals.Means(key, c.window)
	if sumOf(values) == 0 {
		return to
	}
	return append(to, ui.Series{Name: c.Say(name), Icon: look.PartIcon(key.Kind), Colour: colour, Values: values})
}

// power charts an island, or with the zero target the whole site. The charge is left out if there has been none.
func (c charter) power(of plan.Target) []*ui.Chart {
	var supply, demand, charge []ui.Series
	for _, source := range sources {
		supply = c.band(supply, annals.Key{Measure: annals.Supplied, Of: of, Kind: source.kind}, "charts.from-"+source.kind.String(), source.colour)
	}
	wanted := c.annals.Means(annals.Key{Measure: annals.Wanted, Of: of}, c.window)
	supply = append(supply, ui.Series{Name: c.Say("charts.wanted"), Colour: look.Ink, Form: ui.Limit, Values: wanted})
	for _, kind := range sim.KindsThat(sim.Kind.IsConsumer) {
		demand = c.band(demand, annals.Key{Measure: annals.Drawn, Of: of, Kind: kind}, "plural."+kind.String(), look.Muted)
	}
	demand = c.band(c.largest(demand), annals.Key{Measure: annals.Drawn, Of: of, Kind: sim.Battery}, "charts.charging", look.Violet)
	charge = c.band(charge, annals.Key{Measure: annals.Stored, Of: of, Kind: sim.Battery}, "charts.from-battery", look.Violet)
	charge = c.band(charge, annals.Key{Measure: annals.Stored, Of: of, Kind: sim.UPS}, "plural.ups", look.Rose)

	charts := []*ui.Chart{c.chart("supply", 10, kilowatts, supply), c.chart("demand", 10, kilowatts, demand)}
	if charge != nil {
		charts = append(charts, c.chart("charge", 1, megajoules, charge))
	}
	return charts
}

// largest tints as many bands as there are tints, in their own order so that they keep their places, and adds the rest up.
func (c charter) largest(bands []ui.Series) (kept []ui.Series) {
	ranked := slices.SortedStableFunc(slices.Values(bands), func(a, b ui.Series) int { return cmp.Compare(sumOf(b.Values), sumOf(a.Values)) })
	ranked = ranked[:min(len(ranked), len(tints))]
	rest := ui.Series{Name: c.Say("charts.others"), Icon: look.Pending, Colour: look.Muted, Values: make([]float64, c.window.Filled())}
	for _, band := range bands {
		if slices.ContainsFunc(ranked, func(large ui.Series) bool { return large.Icon == band.Icon }) {
			band.Colour = tints[len(kept)]
			kept = append(kept, band)
			continue
		}
		for column, value := range band.Values {
			rest.Values[column] += value
		}
	}
	if len(kept) < len(bands) {
		kept = append(kept, rest)
	}
	return kept
}

// production charts each good that a recipe makes.
func (c charter) production() []*ui.Chart {
	var output, stock []ui.Series
	for good := range sim.Goods() {
		recipe := slices.IndexFunc(c.terms.Recipes, func(r sim.Recipe) bool { return r.Output == good })
		if recipe < 0 {
			continue
		}
		curve := ui.Series{Name: explain.GoodName(c.Words, good), Icon: look.GoodIcon(good), Colour: look.GoodTint(good), Form: ui.Curve}
		curve.Values = c.annals.Output(&c.terms.Recipes[recipe], c.window)
		output = append(output, curve)
		curve.Values = c.annals.Means(annals.Key{Measure: annals.Held, Good: good}, c.window)
		stock = append(stock, curve)
	}
	return []*ui.Chart{c.chart("output", 1, pieces, output), c.chart("stock", 1, pieces, stock)}
}
