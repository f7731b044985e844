package holdem

import (
	"fmt"
	"strings"
)

// Rank is a card's number. Those from Two to Ten are the numbers themselves.
type Rank uint8

// The ranks.
const (
	Two Rank = iota + 2
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

// Suit is a card's suit. No suit beats another.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Card is one of the 52 cards, or Unknown. As text it is a rank and a suit, such as "Ts".
type Card uint8

// Unknown is a card that lies face down. As text it is "??".
const Unknown Card = 0

const (
	rankLetters = "23456789TJQKA"
	suitLetters = "cdhs"
	unknownText = "??"
	// suitStride makes a card its own bit in a CardSet, with each suit in a word of its own.
	suitStride = 16
)

// NewCard returns the card of a rank and a suit.
func NewCard(rank Rank, suit Suit) Card { return Card(suit)*suitStride + Card(rank) }

// Rank is 0 for Unknown.
func (c Card) Rank() Rank { return Rank(c % suitStride) }

// Suit means nothing for Unknown.
func (c Card) Suit() Suit { return Suit(c / suitStride) }

func (c Card) known() bool { return c.Rank() >= Two && c.Rank() <= Ace && c.Suit() <= Spades }

func (c Card) String() string {
	if !c.known() {
		return unknownText
	}
	return string([]byte{rankLetters[c.Rank()-Two], suitLetters[c.Suit()]})
}

// MarshalText implements encoding.TextMarshaler.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads one card, in either case.
func (c *Card) UnmarshalText(text []byte) error {
	if string(text) == unknownText {
		*c = Unknown
		return nil
	}
	if len(text) == len(unknownText) {
		rank := strings.Index(rankLetters, strings.ToUpper(string(text[:1])))
		suit := strings.Index(suitLetters, strings.ToLower(string(text[1:])))
		if rank >= 0 && suit >= 0 {
			*c = NewCard(Two+Rank(rank), Suit(suit))
			return nil
		}
	}
	return fmt.Errorf("%.8q is not a card: write one of %s and one of %s, or %s", text, rankLetters, suitLetters, unknownText)
}

// ParseCards reads cards that are written with nothing between them, such as "AsKd??".
func ParseCards(text string) ([]Card, error) {
	var cards []Card
	for rest := []rune(text); len(rest) > 0; {
		var card Card
		size := min(len(rest), len(unknownText))
		if err := card.UnmarshalText([]byte(string(rest[:size]))); err != nil {
			return nil, err
		}
		cards, rest = append(cards, card), rest[size:]
	}
	return cards, nil
}

// CardSet is a set of known cards. Join two with |.
type CardSet uint64

// SetOf gathers cards, and leaves out Unknown.
func SetOf(cards ...Card) CardSet {
	var set CardSet
	for _, card := range cards {
		set |= 1 << card
	}
	return set &^ (1 << Unknown)
}

// Has is false for Unknown.
func (s CardSet) Has(card Card) bool { return s>>card&1 != 0 }

// Deck is the 52 cards, with the top one first.
type Deck [52]Card

// NewDeck returns the cards in order, from the twos to the aces.
func NewDeck() Deck {
	var deck Deck
	for i := range deck {
		deck[i] = NewCard(Two+Rank(i/len(suitLetters)), Suit(i%len(suitLetters)))
	}
	return deck
}

// Rand is a source of chance. A *rand.Rand of math/rand/v2 is one.
type Rand interface {
	// IntN returns each number from 0 to n-1 equally often.
	IntN(n int) int
}

// Shuffled returns a deck in which every order is equally likely.
func Shuffled(random Rand) Deck {
	deck := NewDeck()
	for i := len(deck) - 1; i > 0; i-- {
		j := random.IntN(i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck
}
