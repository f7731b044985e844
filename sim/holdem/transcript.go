package holdem

import (
	"fmt"
	"slices"
)

// Transcript is a hand that is told its cards as they come, and who shows and
// who mucks, in any order. Cards that decide nothing may stay Unknown.
type Transcript struct{ hand *Hand }

// Transcribe posts the forced bets, and waits for the hole cards.
func Transcribe(setup Setup) (*Transcript, error) {
	hand, err := post(setup)
	if err != nil {
		return nil, err
	}
	return &Transcript{hand}, nil
}

// View is the hand so far, with every card that it has been told.
func (t *Transcript) View() *View {
	view := t.hand.table.At(t.hand.EventCount())
	view.Reader = Nobody
	return view
}

// Turn is the player to act, or Nobody.
func (t *Transcript) Turn() int { return t.hand.Turn() }

// Legal is what the player whose turn it is may do.
func (t *Transcript) Legal() Legal { return t.hand.Legal() }

// Act makes a player's choice, as [Hand.Replay] does.
func (t *Transcript) Act(player int, action Action) error { return t.hand.Replay(Move{player, action}) }

// DealHole gives a player two cards. The betting starts when all have theirs.
func (t *Transcript) DealHole(player int, cards [2]Card) error {
	h := t.hand
	if err := h.checkPlayer(player); err != nil {
		return err
	}
	if h.table.Players[player].Dealt {
		return fmt.Errorf("%w: that player has cards already", ErrDealNotDue)
	}
	if err := checkFresh(t.seen(), cards[:]); err != nil {
		return err
	}
	h.dealHole(player, cards)
	h.runDealer()
	return nil
}

// DealBoard deals the flop, the turn or the river.
func (t *Transcript) DealBoard(cards ...Card) error {
	h := t.hand
	switch due := (h.table.Street + 1).newCards(); {
	case h.table.Over:
		return ErrHandOver
	case !h.allDealt() || h.table.Turn != Nobody || h.table.Street == River:
		return ErrDealNotDue
	case len(cards) != due:
		return fmt.Errorf("%w: the board takes %d now, not %d", ErrDealNotDue, due, len(cards))
	case slices.Contains(cards, Unknown) && h.bettingOver():
		return ErrUnknownCard
	}
	if err := checkFresh(t.seen(), cards); err != nil {
		return err
	}
	h.dealBoard(cards)
	h.runDealer()
	return nil
}

// Show turns a player's cards over, once the betting is done. They must agree with
// those that were dealt, and Unknown stands for whichever that was. After the hand, anyone may show.
func (t *Transcript) Show(player int, cards [2]Card) error {
	h := t.hand
	if err := h.checkPlayer(player); err != nil {
		return err
	}
	p := &h.table.Players[player]
	if !h.table.Over && (!h.bettingOver() || !p.InHand()) {
		return ErrShowNotDue
	}
	for _, dealt := range p.Cards {
		if dealt == Unknown || slices.Contains(cards[:], dealt) {
			continue
		}
		gap := slices.Index(cards[:], Unknown)
		if gap < 0 {
			return ErrOtherCards
		}
		cards[gap] = dealt
	}
	if err := checkFresh(t.seen()&^SetOf(p.Cards[:]...), cards[:]); err != nil {
		return err
	}
	if !h.table.Over && (slices.Contains(cards[:], Unknown) || slices.Contains(h.table.Board, Unknown)) {
		return ErrUnknownCard
	}
	if !p.Shown {
		h.show(player, cards)
	}
	return nil
}

// Muck gives up a player's claim to every pot that another claims, once the
// betting is done. After the hand it changes nothing.
func (t *Transcript) Muck(player int) error {
	h := t.hand
	if err := h.checkPlayer(player); err != nil || h.table.Over {
		return err
	}
	if !h.bettingOver() || !h.inHand().Has(player) {
		return ErrShowNotDue
	}
	h.muck(player)
	return nil
}

func (t *Transcript) seen() CardSet {
	seen := SetOf(t.hand.table.Board...)
	for _, p := range t.hand.table.Players {
		seen |= SetOf(p.Cards[:]...)
	}
	return seen
}
