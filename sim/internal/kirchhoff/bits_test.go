package kirchhoff

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"testing"
)

// Replays and co-op need the same bits everywhere. The end-to-end tests also run this as arm64 and as WebAssembly.
func TestBitsAreTheSameOnEveryPlatform(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	stiff := tangle(random, 200, func() int64 { return 1 << random.IntN(30) }).load(random, 1e11)
	sum := crc32.NewIEEE()
	for _, g := range []grid{country(2000), stiff} {
		var c Circuit
		flows := g.solvedBy(&c)
		if binary.Write(sum, binary.LittleEndian, flows) != nil || binary.Write(sum, binary.LittleEndian, c.angles) != nil {
			t.Fatal("the figures cannot be summed")
		}
	}
	if got, want := sum.Sum32(), uint32(0x3016ad3a); got != want {
		t.Errorf("the bits sum to %#x, want %#x", got, want)
	}
}
