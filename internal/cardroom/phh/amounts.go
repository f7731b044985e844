package phh

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"busbar/sim/holdem"
)

// Decimals is the decimal places of a hand's amounts. The rules count in whole chips, so with 2 a chip is a cent.
type Decimals int

// Places past mostDecimals are the noise of a writer's floating point, and are rounded away.
const cents, mostDecimals Decimals = 2, 8

// decimalsFor finds the largest chip that measures every amount. A fraction means money, whose pots split to the cent.
func decimalsFor(amounts []float64) (d Decimals) {
	for _, amount := range amounts {
		_, fraction, _ := strings.Cut(strconv.FormatFloat(amount, 'f', int(mostDecimals), 64), ".")
		if places := len(strings.TrimRight(fraction, "0")); places > 0 {
			d = max(d, Decimals(places), cents)
		}
	}
	return d
}

func (d Decimals) chipsInOne() float64 { return math.Pow10(int(d)) }

func (d Decimals) chips(amount float64) (holdem.Chips, error) {
	chips := math.Round(amount * d.chipsInOne())
	if chips >= 0 && chips <= float64(holdem.MaxChips) {
		return holdem.Chips(chips), nil
	}
	return 0, fmt.Errorf("%v is not an amount from 0 to %s", amount, d.Amount(holdem.MaxChips))
}

// Amount writes some chips as the hand's file would, such as 63 or 40.50.
func (d Decimals) Amount(chips holdem.Chips) json.Number {
	one := holdem.Chips(d.chipsInOne())
	if chips%one == 0 {
		return json.Number(fmt.Sprint(chips / one))
	}
	return json.Number(fmt.Sprintf("%d.%0*d", chips/one, int(d), chips%one))
}

func (d Decimals) amounts(list []holdem.Chips) []json.Number {
	amounts := make([]json.Number, len(list))
	for i, chips := range list {
		amounts[i] = d.Amount(chips)
	}
	return amounts
}
