package sim

import "iter"

// Good is something that the factory's machines take in or make.
type Good uint8

// The goods. They are saved by these numbers.
const (
	NoGood Good = iota
	Ore
	Sand
	Ingot
	Glass
	Gear
	Coil
	Clock
	Lamp
	// GoodCount is the length of a table that has a place for each good.
	GoodCount
)

// String is how files write it.
func (g Good) String() string {
	return [GoodCount]string{"nothing", "ore", "sand", "ingot", "glass", "gear", "coil", "clock", "lamp"}[g]
}

// Goods yields every good, in order.
func Goods() iter.Seq[Good] {
	return func(yield func(Good) bool) {
		for good := NoGood + 1; good < GoodCount; good++ {
			if !yield(good) {
				return
			}
		}
	}
}

// Amounts is a number of each good.
type Amounts [GoodCount]int64

// All yields the goods of which there are any, in order, each with its number.
func (a *Amounts) All() iter.Seq2[Good, int64] {
	return func(yield func(Good, int64) bool) {
		for good := range GoodCount {
			if a[good] != 0 && !yield(good, a[good]) {
				return
			}
		}
	}
}

func (g Good) check(key string) error {
	return bound{key, int64(g), 1, int64(GoodCount) - 1, 1}.check()
}
