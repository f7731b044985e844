package holdem

import (
	"busbar/internal/kit/look"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// intent is an action chosen ahead of the turn.
type intent uint8

const (
	undecided intent = iota
	checkOrFold
	// callThat checks, or calls the amount that was showing. It lapses if the amount changes.
	callThat
	callAny
)

// ahead is an intent, and the moment that it was meant for.
type ahead struct {
	intent intent
	hand   int64
	street holdem.Street
	call   holdem.Chips
}

// aheadOf makes an intent for a hand as it stands.
func aheadOf(intent intent, hand *tourney.HandView) ahead {
	a := ahead{intent: intent, hand: hand.Number, street: hand.View.Street}
	if intent == callThat {
		a.call = toCall(hand.View)
	}
	return a
}

// stands reports whether an intent still means what it did. None outlives its street.
func (a ahead) stands(hand *tourney.HandView) bool {
	return mayAct(hand) && a == aheadOf(a.intent, hand)
}

func (a ahead) action(legal holdem.Legal) holdem.Action {
	if a.intent == checkOrFold {
		return legal.CheckOrFold()
	}
	return legal.CheckOrCall()
}

// mayAct reports whether the reader could yet have a turn in a hand.
func mayAct(hand *tourney.HandView) bool {
	if hand == nil || hand.View.Over || hand.View.Reader == holdem.Nobody {
		return false
	}
	own := hand.View.Players[hand.View.Reader]
	return own.InHand() && own.Stack > 0
}

// highestBet is the bet to match. Before the flop it is at least the big blind, even if that was posted short.
func highestBet(hand *holdem.View) (most holdem.Chips) {
	for i, player := range hand.Players {
		if most = max(most, player.Bet); hand.Street == holdem.Preflop {
			most = max(most, hand.Setup.Blinds[i])
		}
	}
	return most
}

// toCall is what a call would cost the reader, as far as can be told out of turn.
func toCall(hand *holdem.View) holdem.Chips {
	if hand.Turn == hand.Reader {
		return hand.Legal.Call
	}
	own := hand.Players[hand.Reader]
	return min(highestBet(hand)-own.Bet, own.Stack)
}

type turnID struct {
	hand   int64
	number int
}

// choice is what the player is making up their mind about.
type choice struct {
	ahead ahead
	// offered is the turn that raiseTo is for, and acted the last that was played, whose answer may be on its way.
	offered, acted turnID
	raiseTo        holdem.Chips
	// slid is where the slider stands, and hurried whether the clock has sounded its warning.
	slid    float64
	hurried bool
	// lapse says that an intent has been dropped, until the player has chosen again.
	lapse ui.Toast
}

// ownTurn is the turn that the player has yet to play, or nil.
func (t *Table) ownTurn() *tourney.Turn {
	if t.view.Table == nil {
		return nil
	}
	turn := t.view.Table.Turn
	if turn == nil || turn.Player != t.view.You.ID || t.choice.acted == (turnID{turn.Hand, turn.Number}) {
		return nil
	}
	return turn
}

func (t *Table) act(action holdem.Action) {
	if turn := t.ownTurn(); turn != nil {
		t.choice = choice{offered: t.choice.offered, acted: turnID{turn.Hand, turn.Number}}
		t.Seat.Do(turn.Act(0, action))
	}
}

// choose drops an intent that has lapsed, and plays one whose turn has come.
func (t *Table) choose(f *ui.Frame) {
	c, hand := &t.choice, t.hand()
	if c.ahead.intent != undecided && (!c.ahead.stands(hand) || t.view.You.SittingOut) {
		if mayAct(hand) && c.ahead.hand == hand.Number && c.ahead.street == hand.View.Street && !t.view.You.SittingOut {
			c.lapse.Show(f, look.Warning, look.Yellow, f.Say("holdem.news.lapsed"))
		}
		c.ahead = ahead{}
	}
	turn := t.ownTurn()
	if turn == nil {
		return
	}
	id := turnID{turn.Hand, turn.Number}
	fresh := c.offered != id
	if fresh {
		*c = choice{ahead: c.ahead, lapse: c.lapse, offered: id, raiseTo: hand.View.Legal.MinRaiseTo}
	}
	switch {
	case c.ahead.intent != undecided:
		t.act(c.ahead.action(hand.View.Legal))
	case t.view.You.SittingOut:
	case fresh:
		f.Sound.Play(sound.YourTurn)
	case !c.hurried && turn.ClockEnds-t.view.Now <= hurryFrom:
		c.hurried = true
		f.Sound.Play(sound.Hurry)
	}
}
