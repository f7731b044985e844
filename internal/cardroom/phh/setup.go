package phh

import (
	"fmt"
	"math"
	"slices"

	"busbar/sim/holdem"
)

// readSetup also finds the hand's Decimals and its UnknownStacks. A fault is left in the fields.
func (h *Hand) readSetup(f *fields) (setup holdem.Setup, actions []string) {
	antes := byPlayer(field(f, "antes", listOf(asNumber)))
	blinds := byPlayer(field(f, "blinds_or_straddles", listOf(asNumber)))
	minBet := field(f, "min_bet", asNumber)
	stacks := field(f, "starting_stacks", listOf(asNumber))
	if _, ok := f.table["ante_trimming_status"]; ok {
		setup.TrimAntes = field(f, "ante_trimming_status", asTruth)
	}
	actions = field(f, "actions", listOf(asText))

	h.Decimals = decimalsFor(slices.Concat(antes, blinds, stacks, raisesIn(actions), []float64{minBet}))
	chips := func(key string, amount float64) holdem.Chips {
		chips, err := h.Decimals.chips(amount)
		if err != nil && f.err == nil {
			f.err = fmt.Errorf("%s: %w", key, err)
		}
		return chips
	}
	for _, ante := range antes {
		setup.Antes = append(setup.Antes, chips("antes", ante))
	}
	for i, blind := range blinds {
		if blind < 0 {
			setup.Posted |= 1 << i
		}
		setup.Blinds = append(setup.Blinds, chips("blinds_or_straddles", math.Abs(blind)))
	}
	setup.MinBet = chips("min_bet", minBet)
	for i, stack := range stacks {
		if math.IsInf(stack, 1) {
			h.UnknownStacks |= 1 << i
			setup.Stacks = append(setup.Stacks, holdem.MaxChips)
		} else {
			setup.Stacks = append(setup.Stacks, chips("starting_stacks", stack))
		}
	}
	return setup, actions
}

// byPlayer turns a file's antes or blinds into each player's, and back again. Heads-up, the file has them in reverse.
func byPlayer[T any](amounts []T) []T {
	if len(amounts) == 2 {
		return []T{amounts[1], amounts[0]}
	}
	return amounts
}
