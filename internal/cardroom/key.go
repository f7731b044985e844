package cardroom

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"

	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// Key decides every shuffle of a tournament. Whoever has it knows every card.
type Key [32]byte

// SecretKey draws a key from the system's cryptographic source.
func SecretKey() (key Key) {
	_, _ = cryptorand.Read(key[:]) // it never fails
	return key
}

// SeedKey makes a key that anyone with the seed can make again.
func SeedKey(seed int64) Key { return Key{}.derive(forSeed, seed) }

// String keeps a key out of logs.
func (Key) String() string { return "(secret)" }

// purpose keeps apart the things that are derived from one key.
type purpose byte

const (
	forSeed purpose = iota
	forShuffle
	forBots
)

// derive hashes the key, so that nothing derived from it tells anything about the key or about the rest.
func (k Key) derive(use purpose, number int64) Key {
	var text [len(k) + 1 + 8]byte
	copy(text[:], k[:])
	text[len(k)] = byte(use)
	binary.BigEndian.PutUint64(text[len(k)+1:], uint64(number))
	return sha256.Sum256(text[:])
}

// chance gives each draw a ChaCha8 stream of its own. IntN rejects rather than folds, so no order is favoured.
func (k Key) chance() tourney.Chance {
	stream := new(rand.ChaCha8)
	random := rand.New(stream)
	return func(draw int64) holdem.Rand {
		stream.Seed(k.derive(forShuffle, draw))
		return random
	}
}
