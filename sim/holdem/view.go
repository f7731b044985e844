package holdem

import "slices"

// Player is one player's part in a hand.
type Player struct {
	// Stack is what is behind, and Bet what is in front on this street.
	Stack Chips `json:"stack"`
	Bet   Chips `json:"bet,omitempty"`
	// Paid is all that the player has put in and not had returned, Bet and Ante among it.
	Paid Chips `json:"paid,omitempty"`
	Ante Chips `json:"ante,omitempty"`
	// Won is the player's awards, which are in Stack too.
	Won Chips `json:"won,omitempty"`
	// Cards are Unknown until they are Dealt, and to a reader who may not see them.
	Cards  [2]Card `json:"cards,omitzero"`
	Dealt  bool    `json:"dealt,omitempty"`
	Folded bool    `json:"folded,omitempty"`
	Shown  bool    `json:"shown,omitempty"`
	Mucked bool    `json:"mucked,omitempty"`
}

// InHand reports whether the player has neither folded nor mucked.
func (p Player) InHand() bool { return !p.Folded && !p.Mucked }

// AllIn reports whether the player is in the hand with nothing behind.
func (p Player) AllIn() bool { return p.InHand() && p.Stack == 0 }

// View is a hand as one reader may know it: the board, the reader's own cards
// and those that were shown. It shares no memory with its Hand.
type View struct {
	Setup Setup `json:"setup"`
	// Reader is a player, or Nobody for a spectator.
	Reader  int      `json:"reader"`
	Players []Player `json:"players"`
	Street  Street   `json:"street,omitempty"`
	Board   []Card   `json:"board,omitempty"`
	// Pots are the main pot and the side pots, without the bets that are still in front of players.
	Pots []Pot `json:"pots,omitempty"`
	// Turn is the player to act, or Nobody. Legal is what that player may do.
	Turn  int   `json:"turn"`
	Legal Legal `json:"legal,omitzero"`
	Over  bool  `json:"over,omitempty"`
	// Events only ever grow: a later View for the same reader starts with these.
	Events []Event `json:"events"`
}

// View returns the hand as a player knows it, or as a spectator does if the reader is Nobody.
func (h *Hand) View(reader int) *View {
	view := new(View)
	h.ViewInto(view, reader)
	return view
}

// ViewInto is View, but overwrites one that the caller has finished with, and so seldom allocates.
func (h *Hand) ViewInto(view *View, reader int) {
	all := &h.table
	view.Setup.copyFrom(all.Setup)
	view.Reader, view.Street, view.Turn, view.Legal, view.Over = reader, all.Street, all.Turn, all.Legal, all.Over
	view.Board = append(view.Board[:0], all.Board...)
	view.Pots = append(view.Pots[:0], all.Pots...)
	view.Players = append(view.Players[:0], all.Players...)
	for i := range view.Players {
		if p := &view.Players[i]; i != reader && !p.Shown {
			p.Cards = [holeSize]Card{}
		}
	}
	view.Events = append(view.Events[:0], all.Events...)
	for i := range view.Events {
		if e := &view.Events[i]; e.Kind == DealtHole && e.Player != reader {
			clear(e.Cards[:])
		}
	}
}

// At returns the table as it stood after its first n events. Before the last, nobody has the Turn.
func (v *View) At(n int) *View {
	n = min(max(n, 0), len(v.Events))
	then := &View{Reader: v.Reader}
	then.seat(v.Setup)
	for _, event := range v.Events[:n] {
		then.apply(event)
	}
	if n == len(v.Events) {
		then.Turn, then.Legal, then.Over = v.Turn, v.Legal, v.Over
	}
	return then
}

// Total is all the chips in the middle: the pots, and the bets in front of players.
func (v *View) Total() Chips {
	var total Chips
	for i := range v.Players {
		total += v.Players[i].Paid - v.Players[i].Won
	}
	return total
}

// Cards returns the board and then a player's two cards, as [BestFive] and [SetOf] take them.
func (v *View) Cards(player int) []Card { return slices.Concat(v.Board, v.Players[player].Cards[:]) }

// seat readies an empty view for its first event.
func (v *View) seat(setup Setup) {
	v.Setup.copyFrom(setup)
	v.Turn = Nobody
	v.Players = make([]Player, len(setup.Stacks))
	for i, stack := range setup.Stacks {
		v.Players[i].Stack = stack
	}
}

// apply is the only way in which chips and cards move, so that stepping through a hand cannot disagree with playing it.
func (v *View) apply(e Event) {
	v.Events = append(v.Events, e)
	switch e.Kind {
	case Collected:
		for i := range v.Players {
			v.Players[i].Bet = 0
		}
		v.cutPots()
	case DealtBoard:
		v.Street, v.Board = e.Street, append(v.Board, e.Dealt()...)
	default:
		v.applyToPlayer(&v.Players[e.Player], e)
	}
}

func (v *View) applyToPlayer(p *Player, e Event) {
	switch e.Kind {
	case PostedAnte:
		p.Ante = e.Amount
		p.pay(e.Amount)
	case PostedBlind, Called, Bet, Raised:
		p.pay(e.Amount)
	case Returned:
		p.pay(-e.Amount)
	case DealtHole:
		p.Dealt, p.Cards = true, [holeSize]Card(e.Cards[:])
	case Showed:
		p.Shown, p.Cards = true, [holeSize]Card(e.Cards[:])
	case Folded:
		p.Folded = true
		if len(v.Pots) > 0 {
			v.cutPots()
		}
	case Mucked:
		p.Mucked = true
		v.giveUpPots(e.Player)
	case Awarded:
		p.Stack += e.Amount
		p.Won += e.Amount
		v.Pots[e.Pot].Amount -= e.Amount
	default: // A check moves nothing.
	}
}

func (p *Player) pay(amount Chips) {
	p.Stack -= amount
	p.Bet += amount
	p.Paid += amount
}
