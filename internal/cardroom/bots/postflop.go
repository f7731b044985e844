package bots

import "busbar/sim/holdem"

// The equities that call for each kind of play, against one opponent.
const (
	valueEquity   share = 580
	raiseEquity   share = 720
	monsterEquity share = 860
	// drawEquity is the least with which a bluff still has a fair chance if it is called.
	drawEquity share = 280
)

func (s *spot) postflop() holdem.Action {
	equity := s.equity()
	if s.view.Legal.Call == 0 {
		return s.lead(equity)
	}
	return s.answerBet(equity)
}

func (s *spot) lead(equity share) holdem.Action {
	monster, toCome := equity >= monsterEquity, s.view.Street < holdem.River
	switch {
	case monster && toCome && s.chance(s.trapping):
	case monster, equity >= amongAll(valueEquity, min(s.opponents, 2)) && s.chance((s.aggression+equity)/2), s.bluffs(equity):
		return s.raiseTo(s.size().of(s.pot))
	}
	return s.view.Legal.CheckOrCall()
}

func (s *spot) answerBet(equity share) holdem.Action {
	monster, toCome := equity >= monsterEquity, s.view.Street < holdem.River
	raise := s.bet + s.size().of(s.pot+s.view.Legal.Call)
	switch {
	case s.callEndsBetting():
	case monster && toCome && s.chance(s.trapping):
	case monster, equity >= raiseEquity && s.chance(s.aggression):
		return s.raiseTo(raise)
	case s.raises == 1 && toCome && equity >= drawEquity && raise < committing.of(s.reach) && s.bluffs(equity) && s.chance(whole/2):
		return s.raiseTo(raise)
	case toCome:
		equity = (equity + s.realised(equity)) / 2
	}
	return s.callIf(equity)
}

// size varies with no regard to the cards, so that it gives nothing away.
func (s *spot) size() share { return s.betting.times(share(800 + s.below(400))) }

// bluffs likes few opponents, position, having raised before and cards to draw to.
func (s *spot) bluffs(equity share) bool {
	if s.allIn > 0 || s.view.Street == holdem.River && equity > drawEquity {
		return false // Nobody can be made to fold, or the hand may win as it is.
	}
	odds := s.bluffing / share(s.opponents*s.opponents)
	for _, favourable := range [...]bool{s.last, s.raiser == s.view.Reader, equity >= drawEquity} {
		if favourable {
			odds = odds * 5 / 4
		} else {
			odds = odds * 2 / 3
		}
	}
	return s.chance(odds)
}

// The deals that one estimate plays out: few for most, and more when a quarter of the stack is at stake.
const (
	quickDeals   = 48
	carefulDeals = 256
	// mostTries bounds the hands that an opponent may pick from, however much it has bet.
	mostTries = 10
)

// equity estimates this player's part of the pot at a showdown, by dealing out the rest of the hand.
func (s *spot) equity() share {
	deals := quickDeals
	if 4*s.view.Legal.Call > s.reach {
		deals = carefulDeals
	}
	board, hole := holdem.SetOf(s.view.Board...), holdem.SetOf(s.me.Cards[:]...)
	var won share
	for range deals {
		won += s.playOut(board, hole)
	}
	return won / share(deals)
}

func (s *spot) playOut(board, hole holdem.CardSet) share {
	final := board | s.draw(5-len(s.view.Board), board|hole)
	gone, mine, sharers := final|hole, holdem.Evaluate(final|hole), share(1)
	for i := range s.view.Players {
		if i == s.view.Reader || !s.view.Players[i].InHand() {
			continue
		}
		cards := s.guess(i, board, gone)
		gone |= cards
		if theirs := holdem.Evaluate(final | cards); theirs > mine {
			return 0
		} else if theirs == mine {
			sharers++
		}
	}
	return whole / sharers
}

// guess deals an opponent the best of a few hands on this board: the more pressure, the more to pick from.
func (s *spot) guess(opponent int, board, gone holdem.CardSet) holdem.CardSet {
	cards := s.draw(2, gone)
	if s.pressure[opponent] == 0 || s.chance(s.suspicion) {
		return cards
	}
	best := holdem.Evaluate(board | cards)
	for range min(s.pressure[opponent], mostTries) {
		other := s.draw(2, gone)
		if strength := holdem.Evaluate(board | other); strength > best {
			cards, best = other, strength
		}
	}
	return cards
}
