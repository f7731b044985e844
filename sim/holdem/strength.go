package holdem

import (
	"math/bits"
	"slices"
)

// Category is a kind of five-card hand. A later one beats an earlier one.
type Category uint8

// The categories.
const (
	HighCard Category = iota
	Pair
	TwoPair
	ThreeOfAKind
	Straight
	Flush
	FullHouse
	FourOfAKind
	StraightFlush
	CategoryCount
)

// Strength is the worth of the best five of some cards. The greater wins, and equals split.
type Strength uint32

// rankSet has one bit for each rank, with Two the lowest. Of two sets of one
// size, the greater number has the better ranks.
type rankSet uint32

const (
	rankCount         = len(rankLetters)
	allRanks  rankSet = 1<<rankCount - 1
	handSize          = 5
)

func (r rankSet) size() int { return bits.OnesCount32(uint32(r)) }

// best keeps the n highest ranks.
func (r rankSet) best(n int) rankSet {
	for extra := r.size() - n; extra > 0; extra-- {
		r &= r - 1
	}
	return r
}

// straightTops returns the top rank of each straight. An ace also counts below the two.
func (r rankSet) straightTops() rankSet {
	run := r<<1 | r>>(rankCount-1)
	run &= run << 1
	run &= run << 2
	return (run & (run << 1)) >> 1
}

func (r rankSet) appendDescending(ranks []Rank) []Rank {
	for r != 0 {
		top := bits.Len32(uint32(r)) - 1
		ranks, r = append(ranks, Two+Rank(top)), r&^(1<<top)
	}
	return ranks
}

func (s CardSet) ranksIn(suit Suit) rankSet { return rankSet(s>>NewCard(Two, suit)) & allRanks }

// strength packs a category, the ranks that make it, and the ranks that break its ties.
func strength(category Category, major, minor rankSet) Strength {
	return Strength(category)<<(2*rankCount) | Strength(major)<<rankCount | Strength(minor)
}

// Evaluate returns the strength of up to seven cards. It works on the four suits as sets of ranks, and needs no table.
func Evaluate(cards CardSet) Strength {
	c, d, h, s := cards.ranksIn(Clubs), cards.ranksIn(Diamonds), cards.ranksIn(Hearts), cards.ranksIn(Spades)
	held := c | d | h | s
	// Five different ranks leave too few cards for a full house or four of a kind.
	for _, suited := range [...]rankSet{c, d, h, s} {
		if suited.size() >= handSize {
			if tops := suited.straightTops(); tops != 0 {
				return strength(StraightFlush, tops.best(1), 0)
			}
			return strength(Flush, suited.best(handSize), 0)
		}
	}
	if tops := held.straightTops(); tops != 0 {
		return strength(Straight, tops.best(1), 0)
	}

	twice := c&d | h&s | (c|d)&(h|s)
	thrice := c&d&(h|s) | h&s&(c|d)
	switch four := c & d & h & s; {
	case twice == 0:
		return strength(HighCard, held.best(handSize), 0)
	case thrice == 0 && twice.size() == 1:
		return strength(Pair, twice, (held &^ twice).best(3))
	case thrice == 0:
		pairs := twice.best(2)
		return strength(TwoPair, pairs, (held &^ pairs).best(1))
	case four != 0:
		return strength(FourOfAKind, four, (held &^ four).best(1))
	case twice.size() == 1:
		return strength(ThreeOfAKind, thrice, (held &^ thrice).best(2))
	default:
		three := thrice.best(1)
		return strength(FullHouse, three, (twice &^ three).best(1))
	}
}

// Category is the kind of hand.
func (s Strength) Category() Category { return Category(s >> (2 * rankCount)) }

// Ranks lists the hand's different ranks, in the order in which they count. The
// first names the hand, with the second for two pair and a full house. A
// straight has only its top rank.
func (s Strength) Ranks() []Rank {
	major, minor := rankSet(s>>rankCount)&allRanks, rankSet(s)&allRanks
	return minor.appendDescending(major.appendDescending(make([]Rank, 0, handSize)))
}

// BestFive picks the cards that play from up to seven, in the order in which
// they count. Of two that would serve, it takes the one given first.
func BestFive(cards ...Card) []Card {
	five := slices.DeleteFunc(slices.Clone(cards), func(c Card) bool { return c == Unknown })
	best := Evaluate(SetOf(five...))
	for i := len(five) - 1; i >= 0 && len(five) > handSize; i-- {
		if Evaluate(SetOf(five...)&^SetOf(five[i])) == best {
			five = slices.Delete(five, i, i+1)
		}
	}
	ranks := best.Ranks()
	place := func(c Card) int { return slices.Index(ranks, c.Rank()) }
	if category := best.Category(); category == Straight || category == StraightFlush {
		// Counting round the corner puts the ace of a five-high straight last.
		place = func(c Card) int { return (int(ranks[0]) - int(c.Rank()) + rankCount) % rankCount }
	}
	slices.SortStableFunc(five, func(a, b Card) int { return place(a) - place(b) })
	return five
}
