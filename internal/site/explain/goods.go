package explain

import (
	"math"

	"busbar/internal/i18n"
	"busbar/sim"
)

// GoodName heads a row, as in "Gears".
func GoodName(words *i18n.Words, good sim.Good) string { return words.Say("good." + good.String()) }

// Goods names a good within a sentence, as in "gears".
func Goods(words *i18n.Words, good sim.Good) string { return words.Say("goods." + good.String()) }

// Amount is a number of a good, as in "2 gears".
func Amount(words *i18n.Words, good sim.Good, count int64) string {
	return words.Count("amount."+good.String(), count)
}

// MakeName says what picking a recipe does, as in "Make gears".
func MakeName(words *i18n.Words, good sim.Good) string {
	return words.Phrase("deed.make", i18n.With{"Goods": Goods(words, good)})
}

// orderName is what an order asks for. The editor may have taken it away since.
func orderName(words *i18n.Words, world *sim.World, index int) string {
	if orders := world.Terms().Orders; index < len(orders) {
		return Amount(words, orders[index].Good, orders[index].Count)
	}
	return words.Say("name.gone")
}

// Rate writes so many an hour, with a decimal only where it matters.
func Rate(hourly float64) string {
	tenths := int64(math.Round(hourly * 10))
	if tenths%10 == 0 || tenths >= 1000 {
		return i18n.Number((tenths + 5) / 10)
	}
	return i18n.Tenths(tenths, 10)
}

// Output is a rate of a good, as in "2.5 clocks an hour".
func Output(words *i18n.Words, good sim.Good, hourly float64) string {
	count := int64(2) // a fraction takes the plural
	if Rate(hourly) == "1" {
		count = 1
	}
	return words.Phrase("factory.hourly", i18n.With{"Amount": words.CountWith("amount."+good.String(), count, i18n.With{"N": Rate(hourly)})})
}

// ActivityName says in a few words what a machine is doing, or why it is not.
func ActivityName(words *i18n.Words, status sim.MachineStatus) string {
	with := i18n.With{}
	if status.Activity == sim.NoInput {
		with["Goods"] = Goods(words, status.Lacks)
	} else if status.Recipe != nil {
		with["Goods"] = Goods(words, status.Recipe.Output)
	}
	return words.Phrase("activity."+status.Activity.String(), with)
}

// When writes a tick as a time of day, with its day if the shift has more than one or never ends.
func When(words *i18n.Words, terms *sim.Terms, tick int64) string {
	clock := i18n.Clock(terms.TimeOfDay(tick))
	if 0 < terms.Ticks && terms.Ticks < sim.TicksPerDay {
		return clock
	}
	day := 1 + (terms.TimeOfDay(0)+tick)/sim.TicksPerDay
	return words.Phrase("factory.on-day", i18n.With{"Time": clock, "Day": i18n.Number(day)})
}

// OrderTimes says when an order opens, or once it has when it is due.
func OrderTimes(words *i18n.Words, terms *sim.Terms, order sim.OrderStatus) string {
	due, ok := DueOn(terms, order.Order)
	switch {
	case order.State == sim.Coming && ok:
		return When(words, terms, order.Opens) + " – " + When(words, terms, due)
	case order.State == sim.Coming:
		return words.Phrase("order.opens", i18n.With{"Time": When(words, terms, order.Opens)})
	case ok:
		return words.Phrase("order.due", i18n.With{"Time": When(words, terms, due)})
	default:
		return words.Say("order.no-deadline")
	}
}

// Doom says that an order will be late.
func Doom(words *i18n.Words, fate Fate) string {
	return words.Phrase("order.will-be-late", i18n.With{"Order": Amount(words, fate.Good, fate.Count), "N": i18n.Number(fate.Delivered)})
}
