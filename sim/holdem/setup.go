package holdem

import "fmt"

// Chips is an amount of play chips.
type Chips int64

// Limits on a hand.
const (
	MinPlayers = 2
	MaxPlayers = 10
	// MaxChips is the largest stack or forced bet. A table of them still adds up exactly in JavaScript.
	MaxChips Chips = 100_000_000_000_000
)

// Nobody stands where there is no player: for a spectator, for the turn when none has it, and for the dealer's events.
const Nobody = -1

// Setup is a table before the deal. Each list has one entry for each player.
// [Stakes.Setup] makes the usual ones.
type Setup struct {
	Stacks []Chips `json:"stacks"`
	// Antes are paid first, and then Blinds. A player who cannot pay in full is all in.
	Antes  []Chips `json:"antes"`
	Blinds []Chips `json:"blinds"`
	// Posted are those whose blind is paid out of position, to join a cash game. It is a live bet, but the play does not start after it.
	Posted PlayerSet `json:"posted,omitempty"`
	// MinBet is the least bet or raise, which is usually the big blind.
	MinBet Chips `json:"min_bet"`
	// TrimAntes counts antes towards side pots, as if they were bets. Otherwise they are dead money in the main pot.
	TrimAntes bool `json:"trim_antes,omitempty"`
}

// Stakes are the forced bets of one level of a tournament.
type Stakes struct {
	SmallBlind Chips `json:"small_blind"`
	BigBlind   Chips `json:"big_blind"`
	// Ante is paid by every player, or by the big blind alone if BigBlindAnte.
	Ante         Chips `json:"ante,omitempty"`
	BigBlindAnte bool  `json:"big_blind_ante,omitempty"`
}

// Setup puts the forced bets on players with these stacks, the button's last.
// If the small blind is dead, nobody posts it and player 0 is the big blind.
// Heads-up it is never dead.
func (s Stakes) Setup(stacks []Chips, deadSmallBlind bool) Setup {
	n := len(stacks)
	setup := Setup{Stacks: stacks, Antes: make([]Chips, n), Blinds: make([]Chips, n), MinBet: s.BigBlind, TrimAntes: !s.BigBlindAnte}
	big := 0
	switch {
	case n < MinPlayers:
		return setup
	case n == MinPlayers:
		setup.Blinds[1] = s.SmallBlind
	case !deadSmallBlind:
		setup.Blinds[0], big = s.SmallBlind, 1
	}
	setup.Blinds[big] = s.BigBlind
	if s.BigBlindAnte {
		// The blind comes first, so the ante is only what is left after it.
		setup.Antes[big] = min(s.Ante, max(stacks[big]-s.BigBlind, 0))
		return setup
	}
	for i := range setup.Antes {
		setup.Antes[i] = s.Ante
	}
	return setup
}

func (s Setup) check() error {
	n := len(s.Stacks)
	if n < MinPlayers || n > MaxPlayers {
		return fmt.Errorf("%w: a hand has %d to %d players, not %d", ErrSetup, MinPlayers, MaxPlayers, n)
	}
	if len(s.Antes) != n || len(s.Blinds) != n {
		return fmt.Errorf("%w: there are %d stacks, %d antes and %d blinds", ErrSetup, n, len(s.Antes), len(s.Blinds))
	}
	for _, list := range [...]struct {
		what    string
		least   Chips
		amounts []Chips
	}{{"a stack", 1, s.Stacks}, {"an ante", 0, s.Antes}, {"a blind", 0, s.Blinds}, {"the least bet", 1, []Chips{s.MinBet}}} {
		for _, amount := range list.amounts {
			if amount < list.least || amount > MaxChips {
				return fmt.Errorf("%w: %s is from %d to %d, not %d", ErrSetup, list.what, list.least, MaxChips, amount)
			}
		}
	}
	return nil
}

// copyFrom reuses the memory that s has, and shares none with from.
func (s *Setup) copyFrom(from Setup) {
	from.Stacks = append(s.Stacks[:0], from.Stacks...)
	from.Antes = append(s.Antes[:0], from.Antes...)
	from.Blinds = append(s.Blinds[:0], from.Blinds...)
	*s = from
}

// firstToAct is the player who opens before the flop: the one after the largest blind, or the button heads-up.
func (s Setup) firstToAct() int {
	if len(s.Blinds) == MinPlayers {
		return 1
	}
	var largest Chips
	last := Nobody
	for i, blind := range s.Blinds {
		if blind >= largest && !s.Posted.Has(i) {
			largest, last = blind, i
		}
	}
	return (last + 1) % len(s.Blinds)
}
