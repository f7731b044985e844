package cardroom

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"busbar/sim/tourney"
)

const snapshotVersion = 1

// A snapshot is its version, the key, a check on the key, and the tournament's own snapshot.
const (
	checkSize = 4
	headSize  = 1 + len(Key{}) + checkSize
)

func (k Key) head() []byte {
	check := sha256.Sum256(k[:])
	return slices.Concat([]byte{snapshotVersion}, k[:], check[:checkSize])
}

// Snapshot returns the whole state. It holds the key, so online no player may see it.
// Take it just after Changes, so that the journal from then on is all that follows it.
func (h *Host) Snapshot() []byte { return append(h.key.head(), h.game.Snapshot()...) }

// Restore goes on from a snapshot and the journal since, which may be empty. The first
// Changes reports all that the journal did, so a finished hand may be reported a second time.
// The error is, or wraps, [tourney.ErrDamaged] or [tourney.ErrVersion].
func Restore(snapshot []byte, journal ...tourney.Command) (*Host, error) {
	if len(snapshot) < headSize {
		return nil, tourney.ErrDamaged
	}
	if snapshot[0] != snapshotVersion {
		return nil, tourney.ErrVersion
	}
	key := Key(snapshot[1:])
	if !slices.Equal(snapshot[:headSize], key.head()) {
		return nil, tourney.ErrDamaged
	}
	game, err := tourney.Restore(snapshot[headSize:], key.chance())
	if err != nil {
		return nil, err
	}
	for i, command := range journal {
		if err := game.Apply(command); err != nil {
			return nil, fmt.Errorf("%w: command %d of the journal is refused: %w", tourney.ErrDamaged, i+1, err)
		}
	}
	h := hostOf(game, key)
	h.bots.think(game)
	return h, nil
}
