package holdem

import (
	"fmt"
	"slices"
)

// Hand is one hand, from the antes to the last award. It knows every card, so give a reader only a View.
type Hand struct {
	// table is the view of one who sees everything.
	table View
	round round
	// deck is the cards that the hand can use. A transcript has none.
	deck     []Card
	moves    []Move
	resigned PlayerSet
}

// eventsPerPlayer and movesPerPlayer make room for most hands at the start.
const (
	eventsPerPlayer = 5
	movesPerPlayer  = 2
)

// Deal posts the forced bets and deals from the top of the deck: twice round the
// table, and later the board, with no burns. The hand may be over at once, if
// the forced bets leave nobody a choice.
func Deal(setup Setup, deck Deck) (*Hand, error) {
	h, err := post(setup)
	if err != nil {
		return nil, err
	}
	n := len(setup.Stacks)
	h.deck, h.moves = slices.Clone(deck[:n*holeSize+boardSize]), make([]Move, 0, n*movesPerPlayer)
	if slices.Contains(h.deck, Unknown) {
		return nil, ErrUnknownCard
	}
	if err := checkFresh(0, h.deck); err != nil {
		return nil, err
	}
	for player := range n {
		h.dealHole(player, [holeSize]Card{deck[player], deck[n+player]})
	}
	h.runDealer()
	return h, nil
}

// checkFresh refuses what is no card, or is among those seen, or comes twice. Unknown always passes.
func checkFresh(seen CardSet, cards []Card) error {
	for _, card := range cards {
		if card != Unknown && !card.known() {
			return ErrUnknownCard
		}
		if seen.Has(card) {
			return fmt.Errorf("%w: %v", ErrCardTwice, card)
		}
		seen |= SetOf(card)
	}
	return nil
}

// post starts a hand with its forced bets.
func post(setup Setup) (*Hand, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	h := new(Hand)
	h.table.seat(setup)
	h.table.Events = make([]Event, 0, (len(setup.Stacks)+1)*eventsPerPlayer)
	var antes [MaxPlayers]Chips
	for player, ante := range setup.Antes {
		antes[player] = min(ante, setup.Stacks[player])
	}
	if setup.TrimAntes {
		player, unmatched := excess(antes[:])
		antes[player] -= unmatched
	}
	for player := range setup.Stacks {
		h.stake(PostedAnte, player, antes[player])
	}
	h.collectBets()
	for player, blind := range setup.Blinds {
		h.stake(PostedBlind, player, blind)
	}
	return h, nil
}

// Turn is the player to act, or Nobody.
func (h *Hand) Turn() int { return h.table.Turn }

// Legal is what the player whose turn it is may do.
func (h *Hand) Legal() Legal { return h.table.Legal }

// Over reports whether every pot has been awarded.
func (h *Hand) Over() bool { return h.table.Over }

// Stack is what a player has behind. Once the hand is over, that is all that the player has.
func (h *Hand) Stack(player int) Chips { return h.table.Players[player].Stack }

// EventCount is how many events there have been. It grows with every action but
// a resignation out of turn, so it tells a stale action from a current one.
func (h *Hand) EventCount() int { return len(h.table.Events) }

// Moves lists the actions so far. With the same setup and deck, they give the same hand again.
func (h *Hand) Moves() []Move { return slices.Clone(h.moves) }

// Act makes a player's choice, and plays on until there is another to make or the hand is over.
func (h *Hand) Act(player int, action Action) error { return h.act(player, action, false) }

// Replay is Act for a move in a record. It also takes a short raise that puts every opponent all in, as
// some card rooms do and the first release did. That ends as a full one would, whose rest is returned.
func (h *Hand) Replay(move Move) error { return h.act(move.Player, move.Action, true) }

func (h *Hand) act(player int, action Action, recorded bool) error {
	if err := h.checkAction(player, action, recorded); err != nil {
		return err
	}
	switch {
	case action.Kind != Resign:
		h.play(action)
	case h.resigned.Has(player):
		return nil
	default:
		h.resigned |= only(player)
	}
	h.moves = append(h.moves, Move{Player: player, Action: action})
	h.runDealer()
	return nil
}

func (h *Hand) checkPlayer(player int) error {
	if player < 0 || player >= len(h.table.Players) {
		return ErrNoSuchPlayer
	}
	return nil
}

// runDealer does all that needs no choice. Without a deck, it waits to be told of cards.
func (h *Hand) runDealer() {
	for !h.table.Over {
		switch {
		case h.resigned.Has(h.table.Turn):
			h.play(Action{Kind: Fold})
		case h.table.Turn != Nobody || h.deck == nil:
			return
		case h.bettingOver() && h.unshown() != 0:
			h.showNext()
		default:
			next := h.deck[len(h.deck)-boardSize+len(h.table.Board):]
			h.dealBoard(next[:(h.table.Street + 1).newCards()])
		}
	}
}

func (h *Hand) emit(e Event) {
	e.Street = max(e.Street, h.table.Street)
	h.table.apply(e)
}

// stake moves chips, as many as the player has, in front of the player.
func (h *Hand) stake(kind EventKind, player int, amount Chips) {
	p := &h.table.Players[player]
	if amount = min(amount, p.Stack); amount > 0 {
		h.emit(Event{Kind: kind, Player: player, Amount: amount, To: p.Bet + amount, AllIn: amount == p.Stack})
	}
}

func (h *Hand) dealHole(player int, cards [holeSize]Card) {
	h.emit(Event{Kind: DealtHole, Player: player, Cards: [flopSize]Card{cards[0], cards[1]}})
	if h.allDealt() {
		// The bet is a whole big blind even if the big blind could not pay it.
		h.openRound(h.table.Setup.firstToAct(), slices.Max(h.table.Setup.Blinds))
	}
}

func (h *Hand) dealBoard(cards []Card) {
	e := Event{Kind: DealtBoard, Player: Nobody, Street: h.table.Street + 1}
	copy(e.Cards[:], cards)
	h.emit(e)
	h.openRound(0, 0)
}

func (h *Hand) those(are func(*Player) bool) (set PlayerSet) {
	for i := range h.table.Players {
		if are(&h.table.Players[i]) {
			set |= only(i)
		}
	}
	return set
}

func (h *Hand) allDealt() bool { return h.those(func(p *Player) bool { return !p.Dealt }) == 0 }

func (h *Hand) inHand() PlayerSet { return h.those(func(p *Player) bool { return p.InHand() }) }

// withChips are those who could still bet.
func (h *Hand) withChips() PlayerSet {
	return h.those(func(p *Player) bool { return p.InHand() && p.Stack > 0 })
}

// firstOf is the first of a set that is not empty, going clockwise from a player and counting that one.
func (h *Hand) firstOf(set PlayerSet, from int) int {
	for !set.Has(from % len(h.table.Players)) {
		from++
	}
	return from % len(h.table.Players)
}
