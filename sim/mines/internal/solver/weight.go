package solver

import (
	"math"
	"math/bits"
)

// weight is a count of layouts, which can have millions of digits. It keeps the first
// 64 bits and an exponent, in integers, so it is the same on every platform, cannot
// overflow, and is zero only when the count is.
type weight struct {
	// The count is top × 2^shift, and top's highest bit is set unless it is zero.
	top   uint64
	shift int
}

var one = whole(1)

func whole(n int) weight {
	spare := bits.LeadingZeros64(uint64(n))
	return weight{uint64(n) << spare, -spare}
}

func (a weight) none() bool { return a.top == 0 }

func (a weight) times(b weight) weight {
	high, low := bits.Mul64(a.top, b.top)
	short := ^high >> 63
	return weight{high<<short | low>>63&short, a.shift + b.shift + 64 - int(short)}
}

func (a weight) plus(b weight) weight {
	if b.top != 0 && (a.top == 0 || a.shift < b.shift) {
		a, b = b, a
	}
	sum, carry := bits.Add64(a.top, b.top>>uint(a.shift-b.shift), 0)
	return weight{sum>>carry | carry<<63, a.shift + int(carry)}
}

// over divides by a weight that is not zero.
func (a weight) over(b weight) weight {
	if a.top >= b.top {
		top, _ := bits.Div64(a.top>>1, a.top<<63, b.top)
		return weight{top, a.shift - b.shift - 63}
	}
	top, _ := bits.Div64(a.top, 0, b.top)
	return weight{top, a.shift - b.shift - 64}
}

func (a weight) float() float64 { return math.Ldexp(float64(a.top), a.shift) }

// choose is the number of ways to pick k of n.
func choose(n, k int) weight {
	above, below := one, one
	for i := range min(k, n-k) {
		above, below = above.times(whole(n-i)), below.times(whole(i+1))
	}
	return above.over(below)
}

// odds weighs the layouts with a mine in a cell against those without.
type odds struct{ mine, safe weight }

// add takes in layouts that have so many mines among so many like cells.
func (o *odds) add(layouts weight, mines, cells int) {
	o.mine = o.mine.plus(layouts.times(whole(mines)))
	o.safe = o.safe.plus(layouts.times(whole(cells - mines)))
}

func (o odds) chance() float64 {
	if o.mine.none() {
		return 0
	}
	return o.mine.over(o.mine.plus(o.safe)).float()
}

// forced is what every layout agrees on, or unknown.
func (o odds) forced() fact {
	switch {
	case o.mine.none() == o.safe.none():
		return unknown
	case o.mine.none():
		return safe
	}
	return mine
}

// spread has a weight for each count of mines, from the least.
type spread struct {
	least   int
	weights []weight
}

// arena hands out zeroed weights, and takes them all back at once.
type arena []weight

func (a *arena) take(n int) []weight {
	if len(*a)+n > cap(*a) {
		*a = make([]weight, 0, max(n, min(2*cap(*a), 1<<16), 256))
	}
	*a = (*a)[:len(*a)+n]
	taken := (*a)[len(*a)-n:]
	clear(taken)
	return taken
}
