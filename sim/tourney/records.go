package tourney

import (
	"busbar/sim/holdem"
	"busbar/sim/internal/codec"
)

// HandRecord is a finished hand, as one of its players saw it.
type HandRecord struct {
	Player PlayerID `json:"player"`
	// Tournament is its name.
	Tournament string `json:"tournament"`
	Ended      Millis `json:"ended"`
	// Table has the Hand, and only the seats that were dealt in.
	Table TableView `json:"table"`
	// Packed is the hand in about 100 bytes, for a host to keep until [Tournament.Unpack].
	// It holds no card, and all the records of one hand share it.
	Packed []byte `json:"-"`
}

type finishedHand struct {
	table TableID
	deal  *deal
	ended Millis
}

func (t *Tournament) appendRecords(records []HandRecord, finished finishedHand) []HandRecord {
	c := new(codec.Coder)
	t.codeFinished(c, &finished)
	for _, p := range finished.deal.players {
		if isPerson(p) {
			records = append(records, t.record(finished, p, c.Data))
		}
	}
	return records
}

func (t *Tournament) record(finished finishedHand, reader *player, packed []byte) HandRecord {
	table := t.dealView(finished.table, finished.deal, reader)
	return HandRecord{Player: reader.id, Tournament: t.config.Name, Ended: finished.ended, Table: table, Packed: packed}
}

// Unpack makes a record again for one of its hand's players. The error is [NoPlayer]
// for anyone else, [ErrDamaged] or [ErrVersion]. Unpack only what this tournament packed.
func (t *Tournament) Unpack(packed []byte, id PlayerID) (HandRecord, error) {
	c, finished := &codec.Coder{Data: packed, Reading: true}, finishedHand{deal: new(deal)}
	if t.codeFinished(c, &finished); !c.Done() {
		return HandRecord{}, c.Err
	}
	reader := t.player(id)
	if finished.deal.index(reader) == holdem.Nobody {
		return HandRecord{}, NoPlayer
	}
	return t.record(finished, reader, packed), nil
}

func (t *Tournament) codeFinished(c *codec.Coder, finished *finishedHand) {
	version, d := codeVersion(c, snapshotVersion), finished.deal
	codec.Number(c, &finished.table)
	codec.Number(c, &finished.ended)
	codec.Numbers(c, &d.button, &d.small, &d.big)
	t.codeDeal(c, d, version)
}
