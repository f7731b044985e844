package explain

import (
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
