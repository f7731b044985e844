package holdem

import (
	"fmt"
	"slices"
)

const recordVersion = 1

// Record is all that is needed to rebuild a hand. It holds every card, so no player may see it.
type Record struct {
	Version int   `json:"version"`
	Setup   Setup `json:"setup"`
	// Deck is the top of the deck, as far as the hand can reach.
	Deck  []Card `json:"deck"`
	Moves []Move `json:"moves,omitempty"`
}

// Move is an action that was accepted.
type Move struct {
	Player int `json:"player"`
	Action
}

// Record returns the hand so far. It shares no memory with the hand.
func (h *Hand) Record() Record {
	record := Record{Version: recordVersion, Deck: slices.Clone(h.deck), Moves: append([]Move(nil), h.moves...)}
	record.Setup.copyFrom(h.table.Setup)
	return record
}

// Restore plays a record again, and refuses one that could not have happened.
func Restore(record Record) (*Hand, error) {
	if record.Version != recordVersion {
		return nil, fmt.Errorf("%w: %d, not %d", ErrVersion, record.Version, recordVersion)
	}
	hand, err := dealFrom(record.Setup, record.Deck)
	if err != nil {
		return nil, err
	}
	for i, move := range record.Moves {
		if err := hand.Act(move.Player, move.Action); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return hand, nil
}
