package holdem

import "fmt"

// round is the betting on one street.
type round struct {
	// bet is what a player must match, and fullRaise the least that a raise adds to it.
	bet, fullRaise Chips
	acted          PlayerSet
	// showsFirst is the last to bet or raise, or else the first left of the button.
	showsFirst int
}

func (h *Hand) openRound(first int, bet Chips) {
	h.round = round{bet: bet, fullRaise: h.table.Setup.MinBet}
	h.passTurn(first)
}

// passTurn gives the turn to the next player with a choice, or ends the round.
func (h *Hand) passTurn(from int) {
	if waiting := h.waiting(); waiting != 0 {
		h.table.Turn = h.firstOf(waiting, from)
		h.table.Legal = h.legalFor(h.table.Turn)
		return
	}
	h.table.Turn, h.table.Legal = Nobody, Legal{}
	h.returnUncalled()
	h.collectBets()
	h.awardIfDecided()
}

// waiting are those who have still to act in this round.
func (h *Hand) waiting() PlayerSet {
	able := h.withChips()
	if able.Len() == 1 {
		// With nobody left to bet against, the only choice is whether to call an all-in.
		if last := h.firstOf(able, 0); h.table.Players[last].Bet >= h.reachAgainst(last) {
			return 0
		}
		return able
	}
	return able & (^h.round.acted | h.those(func(p *Player) bool { return p.Bet < h.round.bet }))
}

// reachAgainst is the most that any of a player's opponents could bet on this street.
func (h *Hand) reachAgainst(player int) (reach Chips) {
	for i := range h.table.Players {
		if p := &h.table.Players[i]; i != player && p.InHand() {
			reach = max(reach, p.Bet+p.Stack)
		}
	}
	return reach
}

func (h *Hand) legalFor(player int) Legal {
	p, r := &h.table.Players[player], &h.round
	allIn, reach := p.Bet+p.Stack, h.reachAgainst(player)
	legal := Legal{Call: max(min(r.bet, allIn, reach)-p.Bet, 0)}
	// Measuring from the player's own last bet lets several short all-ins add up to a full raise.
	open := !r.acted.Has(player) || r.bet-p.Bet >= r.fullRaise
	if open && min(allIn, reach) > r.bet {
		legal.MinRaiseTo, legal.MaxRaiseTo = min(r.bet+r.fullRaise, allIn), allIn
	}
	return legal
}

// checkAction takes a raise that is short of the least if it is in a record, and puts every opponent all in.
func (h *Hand) checkAction(player int, action Action, recorded bool) error {
	if err := h.checkPlayer(player); err != nil {
		return err
	}
	switch legal := h.table.Legal; {
	case action.Kind < Fold || action.Kind > Resign:
		return ErrNoSuchAction
	case h.table.Over:
		return ErrHandOver
	case action.Kind == Resign:
		return nil
	case player != h.table.Turn:
		return ErrOutOfTurn
	case action.Kind == Check && legal.Call > 0:
		return ErrMustCall
	case action.Kind == Call && legal.Call == 0:
		return ErrNothingToCall
	case action.Kind != Raise:
		return nil
	case !legal.CanRaise():
		return ErrCannotRaise
	case action.To < legal.MinRaiseTo && (!recorded || action.To < h.reachAgainst(player)):
		return fmt.Errorf("%w: the least is %d", ErrRaiseTooSmall, legal.MinRaiseTo)
	case action.To > legal.MaxRaiseTo:
		return fmt.Errorf("%w: the most is %d", ErrRaiseTooLarge, legal.MaxRaiseTo)
	}
	return nil
}

// play makes a legal action for the player whose turn it is.
func (h *Hand) play(action Action) {
	player, r := h.table.Turn, &h.round
	switch action.Kind {
	case Check:
		h.emit(Event{Kind: Checked, Player: player})
	case Call:
		h.stake(Called, player, h.table.Legal.Call)
	case Raise:
		kind := Raised
		if r.bet == 0 {
			kind = Bet
		}
		h.stake(kind, player, action.To-h.table.Players[player].Bet)
		r.bet, r.fullRaise, r.showsFirst = action.To, max(r.fullRaise, action.To-r.bet), player
	default:
		h.emit(Event{Kind: Folded, Player: player})
	}
	r.acted |= only(player)
	h.passTurn(player + 1)
}

func (h *Hand) returnUncalled() {
	var bets [MaxPlayers]Chips
	for i := range h.table.Players {
		bets[i] = h.table.Players[i].Bet
	}
	if player, uncalled := excess(bets[:]); uncalled > 0 {
		h.emit(Event{Kind: Returned, Player: player, Amount: uncalled})
	}
}

// excess finds the largest amount, and how far it is above the next.
func excess(amounts []Chips) (index int, by Chips) {
	var first, second Chips
	for i, amount := range amounts {
		if amount > first {
			index, first, second = i, amount, first
		} else {
			second = max(second, amount)
		}
	}
	return index, first - second
}

func (h *Hand) collectBets() {
	var bets Chips
	for i := range h.table.Players {
		bets += h.table.Players[i].Bet
	}
	if bets > 0 {
		h.emit(Event{Kind: Collected, Player: Nobody, Amount: bets})
	}
}
