package i18n

import (
	"strconv"
	"time"

	"busbar/sim"
)

// signed splits a number into its sign and its size, which for the least int64 is no int64.
func signed(n int64) (sign string, size uint64) {
	if n < 0 {
		return "−", -uint64(n)
	}
	return "", uint64(n)
}

func grouped(n uint64) string {
	if n < 1000 {
		return strconv.FormatUint(n, 10)
	}
	return grouped(n/1000) + "," + Padded(int64(n%1000), 3)
}

// Padded writes a number that is not negative with at least so many digits, of which there may be up to three.
func Padded(n int64, digits int) string {
	text := strconv.FormatInt(n, 10)
	return "000"[:max(digits-len(text), 0)] + text
}

// Number writes a whole number with its thousands apart.
func Number(n int64) string {
	sign, size := signed(n)
	return sign + grouped(size)
}

// Money writes dollars.
func Money(dollars int64) string {
	sign, size := signed(dollars)
	return sign + "$" + grouped(size)
}

// Tenths writes n/unit with one decimal, rounded towards zero.
func Tenths(n, unit int64) string {
	sign, size := signed(n)
	whole, tenths := size/uint64(unit), size%uint64(unit)*10/uint64(unit)
	if whole == 0 && tenths == 0 {
		sign = ""
	}
	return sign + grouped(whole) + "." + strconv.FormatUint(tenths, 10)
}

// Mbit writes a rate in Mbit/s, without the unit.
func Mbit(kbit int64) string { return Tenths(kbit, sim.Mbit) }

// Percent writes thousandths as a whole per cent. It rounds away from 100%, so
// that only a share of exactly one reads as 100%.
func Percent(share int64) string { return Number(PercentOf(share)) + "%" }

// PercentOf is the number that Percent writes.
func PercentOf(share int64) int64 {
	if share > sim.Whole {
		share += 9
	}
	return share / 10
}

const megawattsFrom = 10_000

// Power writes kW, or MW for a large figure.
func Power(kilowatts int64) string {
	if kilowatts >= megawattsFrom {
		return Tenths(kilowatts, 1000) + " MW"
	}
	return Number(kilowatts) + " kW"
}

// Watts is Power for a figure in watts, which it rounds to the nearest kW.
func Watts(watts int64) string { return Power((watts + sim.Kilowatt/2) / sim.Kilowatt) }

// Cents writes dollars with two decimals.
func Cents(cents int64) string { return Money(cents/100) + "." + Padded(cents%100, 2) }

// Energy writes MJ.
func Energy(wattTicks int64) string { return Tenths(wattTicks, sim.Megajoule) + " MJ" }

// Seconds writes ticks as the seconds that they take at 1×.
func (w *Words) Seconds(ticks int64) string {
	return w.Phrase("figure.seconds", With{"N": Tenths(ticks, sim.TicksPerSecond)})
}

// Moment writes a date with its time of day, in the player's time zone.
func (w *Words) Moment(t time.Time) string { return t.Local().Format(w.Say("figure.moment")) }

// Recently is Moment without the year.
func (w *Words) Recently(t time.Time) string { return t.Local().Format(w.Say("figure.recently")) }

// Clock writes ticks after midnight as a time of day.
func Clock(timeOfDay int64) string {
	return Padded(timeOfDay/sim.TicksPerHour, 2) + ":" + Padded(timeOfDay%sim.TicksPerHour/sim.TicksPerMinute, 2)
}

// Letters names a domain: A to Z, then AA and so on.
func Letters(index int32) string {
	if index >= 26 {
		return Letters(index/26-1) + Letters(index%26)
	}
	return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[index : index+1]
}

// PowerOf writes a demand against a supply, with one unit for both.
func (w *Words) PowerOf(demand, offer int64) string {
	with := With{"Part": Number(demand), "Whole": Number(offer) + " kW"}
	if max(demand, offer) >= megawattsFrom {
		with = With{"Part": Tenths(demand, 1000), "Whole": Tenths(offer, 1000) + " MW"}
	}
	if demand > offer {
		return w.Phrase("figure.short", with)
	}
	return w.Phrase("figure.of", with)
}
