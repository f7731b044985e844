package bots

import "busbar/sim/holdem"

const (
	// shortStack is the number of big blinds at or under which a bot goes all in or folds.
	shortStack = 12
	// wideBet is the most big blinds that anyone is thought to bet with any two cards.
	wideBet = 24
	// premium is the range that every style raises with.
	premium share = 50
	// widestRange leaves out the hands that no style opens with.
	widestRange share = 800
	// headsUpRange is what the button opens with when only two were dealt in.
	headsUpRange share = 750
)

// openingRanges are the best parts of all hands that are worth a first raise, by the number of players still to act.
var openingRanges = [holdem.MaxPlayers]share{300, 520, 420, 280, 220, 180, 155, 135, 120, 110}

func (s *spot) preflop() holdem.Action {
	hand := startingHandOf(s.me.Cards)
	if s.raises == 0 {
		return s.open(hand)
	}
	return s.answerRaise(hand)
}

// openingRange is the usual range for a player's position, widened for a short stack.
func (s *spot) openingRange(player int, stack holdem.Chips) share {
	setup, n := &s.view.Setup, len(s.view.Players)
	bigBlind := 0
	if n > 2 && setup.Blinds[1] >= setup.Blinds[0] {
		bigBlind = 1
	}
	width := openingRanges[(bigBlind-player+n)%n]
	if n == 2 && player != bigBlind {
		width = headsUpRange
	}
	if blinds := stack / setup.MinBet; blinds <= shortStack {
		// The same range at ten big blinds, and twice as many hands at three.
		width = width * 14 / share(blinds+4)
	}
	return min(width, whole)
}

func (s *spot) short() bool { return s.reach <= shortStack*s.view.Setup.MinBet }

// open plays a pot that nobody has raised.
func (s *spot) open(hand startingHand) holdem.Action {
	legal, place := s.view.Legal, hand.place()
	// Each who has limped in is one more to beat.
	width := s.openingRange(s.view.Reader, s.reach) * 4 / share(4+s.callers)
	switch {
	case s.callEndsBetting():
		return s.callIf(amongAll(hand.equityAgainst(whole), s.callers))
	case s.short():
		// Style counts for less when there is only one move to make.
		if place < width.times((2*whole+s.looseness)/3) {
			return s.push()
		}
		return legal.CheckOrFold()
	case place >= min(width.times(s.looseness), widestRange):
		if legal.Call < s.view.Setup.MinBet {
			return s.callIf(s.realised(amongAll(hand.equityAgainst(whole), s.callers)))
		}
		return legal.CheckOrFold()
	case place < premium || s.chance(s.aggression):
		return s.raiseTo(s.opening.of(s.view.Setup.MinBet) + holdem.Chips(s.callers)*s.view.Setup.MinBet)
	}
	return legal.CheckOrCall()
}

// The equity against the raiser's range with which to raise again.
const (
	reraiseEquity       share = 560
	alwaysReraiseEquity share = 660
)

func (s *spot) answerRaise(hand startingHand) holdem.Action {
	equity := hand.equityAgainst(s.raisersRange())
	contested := amongAll(equity, 1+s.callers)
	size := s.bet*3 + s.bet*holdem.Chips(s.callers)
	if s.raises > 1 {
		size = s.bet * 5 / 2
	}
	switch {
	case s.callEndsBetting():
		return s.callIf(contested)
	case s.short() || s.bet > committing.of(s.reach):
		// The rest will go in anyway, so the price is that of the whole stack.
		risk := s.reach - s.me.Bet
		if contested >= ratio(risk, s.pot+risk+s.reach-s.bet)+s.caution/2 {
			return s.push()
		}
		return s.view.Legal.CheckOrFold()
	case equity >= alwaysReraiseEquity, equity >= reraiseEquity && s.chance(s.aggression):
		return s.raiseTo(size)
	case s.raises == 1 && s.allIn == 0 && size < committing.of(s.reach) && hand.place() < 300 && s.chance(s.bluffing/4):
		return s.raiseTo(size)
	}
	return s.callIf(s.realised(contested))
}

// raisersRange starts from what the opener would raise with in that position.
// It narrows with each further raise, and with a bet of very many big blinds.
func (s *spot) raisersRange() share {
	width := s.openingRange(s.opener, s.view.Setup.Stacks[s.opener])
	for range s.raises - 1 {
		width = width * 2 / 5
	}
	width = min(width, wideBet*ratio(s.view.Setup.MinBet, s.bet))
	return width + width.times(s.suspicion)
}

// amongAll turns equity against one player into equity against several.
func amongAll(equity share, players int) share {
	contested := equity
	for range players - 1 {
		// A hand that beats one is likelier to beat the next, so this falls more slowly than a power.
		contested = contested.times(equity + (whole-equity)*2/5)
	}
	return contested
}

// realised is what is left of equity when there is betting to come, which is less out of position.
func (s *spot) realised(equity share) share {
	if s.last {
		return equity.times(920)
	}
	return equity.times(800)
}
