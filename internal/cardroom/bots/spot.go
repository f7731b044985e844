package bots

import "busbar/sim/holdem"

// spot is one decision: who makes it, and what the table says.
type spot struct {
	*temper
	dice
	view *holdem.View
	me   *holdem.Player

	// opponents are the others still in the hand, and allIn those of them with no chips.
	opponents, allIn int
	// last says that no opponent with chips acts after this player once the flop is dealt.
	last bool
	// bet is the largest on this street, and reach the most that this player can have at stake on it.
	bet, reach holdem.Chips
	// pot is the part of the chips in the middle that this player could win by calling, without the call.
	pot holdem.Chips

	// raises counts this street's bets and raises, and callers those who have called the latest.
	raises, callers int
	// opener is the first to bet or raise on this street, and raiser the last on any.
	opener, raiser int
	// pressure is how much strength each player has claimed in this hand.
	pressure [holdem.MaxPlayers]int
}

// The pressure of each kind of action. A large bet is more than two thirds of the pot.
const (
	callPressure       = 1
	betPressure        = 2
	largeBetPressure   = 3
	raisePressure      = 5
	earlyRaisePressure = 1
)

func (s *spot) survey() {
	view := s.view
	s.me, s.last, s.raiser = &view.Players[view.Reader], true, holdem.Nobody
	matched := s.me.Paid - s.me.Ante + view.Legal.Call
	for i := range view.Players {
		p := &view.Players[i]
		s.bet = max(s.bet, p.Bet)
		s.pot += p.Ante + min(p.Paid-p.Ante, matched)
		if i == view.Reader || !p.InHand() {
			continue
		}
		s.opponents++
		s.reach = max(s.reach, min(p.Bet+p.Stack, s.me.Bet+s.me.Stack))
		if p.AllIn() {
			s.allIn++
		} else if i > view.Reader {
			s.last = false
		}
	}
	var middle holdem.Chips
	for i := range view.Events {
		s.note(&view.Events[i], middle)
		if view.Events[i].Kind == holdem.Collected {
			middle += view.Events[i].Amount
		}
	}
}

func (s *spot) note(e *holdem.Event, middle holdem.Chips) {
	switch e.Kind {
	case holdem.DealtBoard:
		s.raises, s.callers = 0, 0
	case holdem.Called:
		s.callers++
		if e.Street > holdem.Preflop {
			s.pressure[e.Player] += callPressure
		}
	case holdem.Bet, holdem.Raised:
		if s.raises == 0 {
			s.opener = e.Player
		}
		s.raises, s.callers, s.raiser = s.raises+1, 0, e.Player
		switch {
		case e.Street == holdem.Preflop:
			s.pressure[e.Player] += earlyRaisePressure
		case e.Kind == holdem.Raised:
			s.pressure[e.Player] += raisePressure
		case 3*e.Amount > 2*middle:
			s.pressure[e.Player] += largeBetPressure
		default:
			s.pressure[e.Player] += betPressure
		}
	default:
	}
}

// potOdds is the equity at which a call breaks even.
func (s *spot) potOdds() share { return ratio(s.view.Legal.Call, max(s.pot+s.view.Legal.Call, 1)) }

// callEndsBetting reports whether a call takes the hand to a showdown with nothing more to pay.
func (s *spot) callEndsBetting() bool { return s.me.Bet+s.view.Legal.Call >= s.reach }

// committing is the part of its stack past which a player may as well bet it all.
const committing share = 400

// raiseTo bets a round amount near the one given, or everything if too little would be left to fold.
func (s *spot) raiseTo(amount holdem.Chips) holdem.Action {
	step := max(s.view.Setup.MinBet/2, 1)
	raise := s.view.Legal.RaiseTo((amount + step/2) / step * step)
	if raise.To > committing.of(s.reach) {
		return s.push()
	}
	return raise
}

func (s *spot) push() holdem.Action { return s.view.Legal.RaiseTo(s.view.Legal.MaxRaiseTo) }

// callIf checks or calls if the equity is worth the price.
func (s *spot) callIf(equity share) holdem.Action {
	// Caution fades at long odds, where folding costs more than a bad call.
	if odds := s.potOdds(); equity >= odds+min(s.caution, odds/4) {
		return s.view.Legal.CheckOrCall()
	}
	return s.view.Legal.CheckOrFold()
}
