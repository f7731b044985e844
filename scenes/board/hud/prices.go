package hud

import (
	"iter"
	"strconv"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// PricedMegajoules is the energy that a price of the mains is for.
const PricedMegajoules = 4

// Rate is a stretch of ticks in which the mains have one price.
type Rate struct{ From, Until, Price int64 }

// MainsRates yields the rates between two ticks, each cut to fit.
func MainsRates(terms *sim.Terms, from, until int64) iter.Seq[Rate] {
	return func(yield func(Rate) bool) {
		for tick := from; tick < until; {
			price, next := terms.MainsRateOn(tick + sim.TicksPerDay) // the shift's first day may have begun before it
			rate := Rate{tick, min(next-sim.TicksPerDay, until), price}
			if tick = rate.Until; !yield(rate) {
				return
			}
		}
	}
}

// DearestRate is the highest price of the day, and is never zero.
func DearestRate(terms *sim.Terms) int64 {
	dearest := int64(1)
	for rate := range MainsRates(terms, 0, sim.TicksPerDay) {
		dearest = max(dearest, rate.Price)
	}
	return dearest
}

// MainsPrice writes a price of the mains in dollars and cents.
func MainsPrice(price int64) string { return i18n.Cents((price + 5) / 10) }

// MainsNews says what the mains cost on a tick, and until when.
func MainsNews(words *i18n.Words, terms *sim.Terms, tick int64) string {
	price, until := terms.MainsRateOn(tick)
	with := i18n.With{"Price": MainsPrice(price), "Time": i18n.Clock(terms.TimeOfDay(until))}
	if terms.MainsPrice(until) == price {
		return words.Phrase("mains.costs", with)
	}
	return words.Phrase("mains.costs-until", with)
}

// DrawPrices hangs a band under the track that is as deep as the mains are dear, with the price where there is room.
// taken reports whether another mark is near a place across the screen.
func (r Ruler) DrawPrices(f *ui.Frame, terms *sim.Terms, taken func(x float64) bool) {
	const mostDays, deepest = 7, 4 // on a longer ruler the rates would run together
	if r.span > mostDays*sim.TicksPerDay {
		return
	}
	dearest, style, count := DearestRate(terms), ui.Note.Sized(10).In(look.Sand), 0
	for rate := range MainsRates(terms, r.first, r.first+r.span) {
		band := r.Between(rate.From, rate.Until)
		band.Y, band.H = band.Max().Y+1, 1+(deepest-1)*float64(rate.Price)/float64(dearest)
		f.Fill(band.Inset(0.5, 0), 0, look.Sand.Fade(0.7))
		if text, x := MainsPrice(rate.Price), band.Centre().X; f.Width(text, style)+ui.Gap < band.W && !taken(x-ui.Gap) && !taken(x+ui.Gap) {
			f.Text(text, geom.V(x, band.Y+deepest+5), style.Centred())
		}
		if count++; f.Fingered { // the track itself tells a finger
			continue
		}
		id, place := "timeline/price/"+strconv.Itoa(count), geom.R(band.X, band.Y+deepest, band.W, 12)
		if f.Area(id, place); f.Hovers(id) {
			f.Tip(id, place.Inset(0, -28), MainsNews(f.Words, terms, rate.From), "")
		}
	}
}
