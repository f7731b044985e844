package holdem

import (
	"math"
	"math/bits"
	"slices"
)

// PlayerSet is some of a hand's players.
type PlayerSet uint16

// Has reports whether a player is in the set.
func (s PlayerSet) Has(player int) bool { return player >= 0 && s>>player&1 != 0 }

// Len counts the players.
func (s PlayerSet) Len() int { return bits.OnesCount16(uint16(s)) }

func only(player int) PlayerSet { return 1 << player }

// Pot is the main pot or a side pot.
type Pot struct {
	// Amount is what has not yet been awarded.
	Amount Chips `json:"amount"`
	// Eligible are those who can win it.
	Eligible PlayerSet `json:"eligible"`
}

const noCeiling Chips = math.MaxInt64

// stake is the part of a player's chips in the pots that others must match.
func (v *View) stake(p *Player) Chips {
	if v.Setup.TrimAntes {
		return p.Paid - p.Bet
	}
	return p.Paid - p.Bet - p.Ante
}

// cutPots cuts the chips that have been collected into layers, with a ceiling at the stake of each player in the hand.
func (v *View) cutPots() {
	var dead Chips
	for i := range v.Players {
		p := &v.Players[i]
		dead += p.Paid - p.Bet - v.stake(p)
	}
	v.Pots = v.Pots[:0]
	// The first floor is below 0, as a player who is all in on a dead ante has staked nothing.
	for floor := Chips(-1); floor != noCeiling; {
		pot, ceiling := v.layerAbove(floor)
		pot.Amount += dead
		if pot.Eligible == 0 {
			v.Pots[len(v.Pots)-1].Amount += pot.Amount
		} else {
			v.Pots = append(v.Pots, pot)
		}
		floor, dead = ceiling, 0
	}
	v.Pots = slices.DeleteFunc(v.Pots, func(pot Pot) bool { return pot.Amount == 0 })
}

// layerAbove returns the pot between one stake and the next. Nobody is eligible for the last, which only those who folded can reach.
func (v *View) layerAbove(floor Chips) (pot Pot, ceiling Chips) {
	ceiling = noCeiling
	for i := range v.Players {
		if p := &v.Players[i]; p.InHand() && v.stake(p) > floor {
			ceiling = min(ceiling, v.stake(p))
			pot.Eligible |= only(i)
		}
	}
	for i := range v.Players {
		pot.Amount += max(min(v.stake(&v.Players[i]), ceiling)-max(floor, 0), 0)
	}
	return pot, ceiling
}

// giveUpPots takes one who mucks out of each pot that has another claimant. One that has none is already won.
func (v *View) giveUpPots(player int) {
	for i := range v.Pots {
		if others := v.Pots[i].Eligible &^ only(player); others != 0 {
			v.Pots[i].Eligible = others
		}
	}
}

// award pays out every pot, and ends the hand.
func (h *Hand) award() {
	for i, pot := range slices.Backward(h.table.Pots) {
		winners := h.strongest(pot.Eligible)
		share, odd := pot.Amount/Chips(winners.Len()), pot.Amount%Chips(winners.Len())
		for player := range h.table.Players {
			if !winners.Has(player) {
				continue
			}
			// Odd chips go one each to the first winners left of the button.
			amount := share + min(odd, 1)
			odd -= amount - share
			if amount > 0 {
				h.emit(Event{Kind: Awarded, Player: player, Amount: amount, Pot: i})
			}
		}
	}
	h.table.Over = true
}

func (h *Hand) strongest(among PlayerSet) (winners PlayerSet) {
	var best Strength
	for player := range h.table.Players {
		if !among.Has(player) {
			continue
		}
		switch strength := h.strengthOf(player); {
		case strength > best:
			best, winners = strength, only(player)
		case strength == best:
			winners |= only(player)
		}
	}
	return winners
}

func (h *Hand) strengthOf(player int) Strength {
	return Evaluate(SetOf(h.table.Board...) | SetOf(h.table.Players[player].Cards[:]...))
}
