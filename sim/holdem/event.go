package holdem

// EventKind is a kind of thing that happens in a hand.
type EventKind uint8

// The kinds of event.
const (
	PostedAnte EventKind = iota + 1
	PostedBlind
	DealtHole
	Folded
	Checked
	Called
	// Bet is the first bet of a street, and Raised any later one.
	Bet
	Raised
	// Returned gives back the part of a bet that nobody called.
	Returned
	// Collected sweeps the antes, or a street's bets, into the pots.
	Collected
	DealtBoard
	Showed
	Mucked
	// Awarded pays one player from one pot. Side pots are paid before the main pot.
	Awarded
)

// Event is one step of a hand.
type Event struct {
	Kind EventKind `json:"kind"`
	// Cards are two for DealtHole and Showed, and three or one for DealtBoard. The rest are Unknown.
	Cards [3]Card `json:"cards,omitzero"`
	// AllIn says that the event took the player's last chip.
	AllIn bool `json:"all_in,omitempty"`
	// Street is the one that the event is part of. DealtBoard starts its street.
	Street Street `json:"street,omitempty"`
	// Player is Nobody for Collected and DealtBoard.
	Player int `json:"player"`
	// Amount is the chips that moved.
	Amount Chips `json:"amount,omitempty"`
	// To is the player's whole bet on the street, after posting, calling, betting or raising.
	To Chips `json:"to,omitempty"`
	// Pot is the one that Awarded pays from. The main pot is 0.
	Pot int `json:"pot,omitempty"`
}

// Dealt returns those of Cards that the event has, Unknown or not.
func (e Event) Dealt() []Card {
	switch e.Kind {
	case DealtHole, Showed:
		return e.Cards[:holeSize]
	case DealtBoard:
		return e.Cards[:e.Street.newCards()]
	default:
		return nil
	}
}

// Street is a round of betting.
type Street uint8

// The streets.
const (
	Preflop Street = iota
	Flop
	Turn
	River
)

const (
	holeSize  = 2
	flopSize  = 3
	boardSize = 5
)

// newCards is how many cards a street after the first adds to the board.
func (s Street) newCards() int {
	if s == Flop {
		return flopSize
	}
	return 1
}
