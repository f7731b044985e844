package tourney

import (
	"reflect"
	"testing"
)

// threeTables plays some rounds of hands, with a restore after each, and returns every record.
func threeTables(t *testing.T) (g game, records []HandRecord) {
	g = started(t, 20)
	for range 6 {
		for _, tb := range g.tables {
			g.finish(tb, calling)
		}
		g.Advance(g.now + 15*Second)
		records = append(records, g.Changes().Hands...)
		restored, err := Restore(g.Snapshot(), seeded(1))
		equal(t, "the error", err, nil)
		g.Tournament = restored
	}
	return g, records
}

func TestAPlayersOwnHandsAreNumberedWithNoGaps(t *testing.T) {
	g, records := threeTables(t)
	counts := map[PlayerID]int{}
	for _, record := range records {
		counts[record.Player]++
		equal(t, "a hand's own number", record.Table.Hand.Own, counts[record.Player])
	}
	equal(t, "the hands of the first player", counts[1], 6)
	equal(t, "the number of the hand in play", g.View(1).Table.Hand.Own, 7)
	equal(t, "its number to a spectator", g.View(0).Table.Hand.Own, 0)
}

func TestAPackedHandUnpacksOnlyForItsOwnPlayers(t *testing.T) {
	g, records := threeTables(t)
	for _, record := range records {
		if again, err := g.Unpack(record.Packed, record.Player); err != nil || !reflect.DeepEqual(again, record) {
			t.Fatalf("got %+v and %v, want %+v", again, err, record)
		}
	}
	first, elsewhere := records[0], records[len(records)-1].Player
	for _, id := range []PlayerID{0, elsewhere, 99} {
		_, err := g.Unpack(first.Packed, id)
		equal[error](t, "the error for another reader", err, NoPlayer)
	}
	for size := range first.Packed {
		_, err := g.Unpack(first.Packed[:size], first.Player)
		equal(t, "the error for a part of it", err, ErrDamaged)
	}
}
