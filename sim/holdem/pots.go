package holdem

import (
	"math"
	"math/bits"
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

// stake is the part of what a player has paid that others must match.
func (v *View) stake(p *Player) Chips {
	if v.Setup.TrimAntes {
		return p.Paid
	}
	return p.Paid - p.Ante
}

// collect takes in the bets, and cuts all that has been paid into layers, with a ceiling at each all-in.
func (v *View) collect() {
	var dead Chips
	for i := range v.Players {
		p := &v.Players[i]
		p.Bet = 0
		dead += p.Paid - v.stake(p)
	}
	v.Pots = v.Pots[:0]
	for floor := Chips(-1); floor != noCeiling; {
		pot, ceiling := v.layerAbove(floor)
		pot.Amount += dead
		switch {
		case pot.Eligible == 0:
			v.Pots[len(v.Pots)-1].Amount += pot.Amount
		case pot.Amount > 0 || len(v.Pots) == 0:
			v.Pots = append(v.Pots, pot)
		}
		floor, dead = ceiling, 0
	}
}

// layerAbove returns the pot between a stake and the next all-in. The first floor is
// below 0, as a player who is all in on a dead ante has staked nothing.
func (v *View) layerAbove(floor Chips) (pot Pot, ceiling Chips) {
	ceiling = noCeiling
	for i := range v.Players {
		if p := &v.Players[i]; p.AllIn() && v.stake(p) > floor {
			ceiling = min(ceiling, v.stake(p))
		}
	}
	for i := range v.Players {
		p := &v.Players[i]
		pot.Amount += max(min(v.stake(p), ceiling)-max(floor, 0), 0)
		if p.InHand() && (p.Stack > 0 || v.stake(p) >= ceiling) {
			pot.Eligible |= only(i)
		}
	}
	return pot, ceiling
}

// giveUpPots takes a player out of each pot that has another claimant. One that has none is already won.
func (v *View) giveUpPots(player int) {
	for i := range v.Pots {
		if others := v.Pots[i].Eligible &^ only(player); others != 0 {
			v.Pots[i].Eligible = others
		}
	}
}

// award pays out every pot, and ends the hand.
func (h *Hand) award() {
	for i := len(h.table.Pots) - 1; i >= 0; i-- {
		pot := h.table.Pots[i]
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
