package sim

import (
	"errors"
	"slices"

	"busbar/sim/usererr"
)

// MainsRate is the price of the mains from a time of day until the next rate begins.
type MainsRate struct {
	// From is in minutes after midnight.
	From int16
	// Price is in thousandths of a dollar for 4 MJ, so that Whole is the usual price of fuel.
	Price int64
}

var usualMainsRates = []MainsRate{{7 * 60, 800}, {17 * 60, 2400}, {21 * 60, 400}}

// UsualMainsRates are those of a level that sets none: a little under the price of fuel by day, dear in the evening, and cheap at night.
func UsualMainsRates() []MainsRate { return slices.Clone(usualMainsRates) }

// MainsPrice is the [MainsRate.Price] in force on a tick.
func (t *Terms) MainsPrice(tick int64) int64 {
	price, _ := t.MainsRateOn(tick)
	return price
}

// MainsRateOn is the price in force on a tick, and the tick on which the next rate begins.
func (t *Terms) MainsRateOn(tick int64) (price, until int64) {
	rates := t.MainsRates
	if len(rates) == 0 {
		rates = usualMainsRates
	}
	youngest, oldest := int64(TicksPerDay), int64(0)
	for _, rate := range rates {
		age := Hours{From: rate.From}.into(t.TimeOfDay(tick))
		if oldest = max(oldest, age); age < youngest {
			youngest, price = age, rate.Price
		}
	}
	return price, tick + TicksPerDay - oldest
}

func (t *Terms) checkMainsRates() error {
	const key = "mains_price"
	if len(t.MainsRates) > MaxMainsRates {
		return &LevelError{key, MaxMainsRates, usererr.Errorf("the mains may have at most %d prices in a day", MaxMainsRates)}
	}
	for i, rate := range t.MainsRates {
		err := firstError(bound{"from", int64(rate.From), 0, MinutesPerDay - 1, 1}.check(), bound{"price", rate.Price, 0, MaxScale, Whole}.check())
		if slices.ContainsFunc(t.MainsRates[:i], func(other MainsRate) bool { return other.From == rate.From }) {
			err = errors.New("two prices of the mains begin at the same time")
		}
		if err != nil {
			return &LevelError{key, i, err}
		}
	}
	return nil
}

// buyMains enters the energy that the mains gave on the coming tick.
func (w *World) buyMains(energy int64) {
	if energy > 0 {
		payFor(energy, w.terms.MainsPrice(w.tick), &w.ledger.Mains, &w.ledger.mainsPaid)
	}
}
