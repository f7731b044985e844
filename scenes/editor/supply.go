package editor

import (
	"slices"

	"busbar/internal/kit/ui"
	"busbar/sim"
)

// mainsPrices is a switch for the level's own prices, and while it is on a row for each: from when, and how much.
func (fm *form) mainsPrices() {
	rates := &fm.terms.MainsRates
	own := len(*rates) > 0
	switch fm.flag("mains-prices", &own); {
	case !own:
		*rates = nil
		return
	case len(*rates) == 0:
		*rates = sim.UsualMainsRates()
	}
	fm.Paragraph(fm.Say("editor.mains-prices-help"), ui.Note)
	fm.Space(4)
	each(fm, "mains-price", rates, func(_ int, rate *sim.MainsRate) bool {
		r := fm.line()
		fm.Space(3)
		deleted := fm.bin(&r)
		fm.minuteIn("from", r.Column(0, 2, 6), &rate.From)
		fm.numberIn("price", r.Column(1, 2, 6), &rate.Price, sim.Whole, "")
		return deleted
	})
	if count := len(*rates); count > 0 && count < sim.MaxMainsRates && fm.add("add-mains-price") {
		*rates = append(*rates, rateAfter(*rates))
	}
}

// rateAfter has the last price again, from the next half hour on which none begins. There are fewer rates than those.
func rateAfter(rates []sim.MainsRate) sim.MainsRate {
	const step = sim.MinutesPerDay / sim.MaxMainsRates
	rate := rates[len(rates)-1]
	for slices.ContainsFunc(rates, func(other sim.MainsRate) bool { return other.From == rate.From }) {
		rate.From = (rate.From + step) % sim.MinutesPerDay
	}
	return rate
}

// outputKey names the field for a source's rating, which for the mains is their limit.
func outputKey(parts []sim.Part) string {
	if slices.ContainsFunc(parts, func(part sim.Part) bool { return part.Kind.Generates() && !part.Kind.BuysPower() }) {
		return "output"
	}
	return "limit"
}
