package holdem_test

import (
	"encoding/json"
	"errors"
	"testing"

	"busbar/sim/holdem"
)

const savedHand = `{"version":1,"setup":{"stacks":[1000,700],"antes":[0,0],"blinds":[100,50],"min_bet":100,"trim_antes":true},` +
	`"deck":["As","Ks","Ah","Kh","2c","3d","7c","8d","Th"],"moves":[{"player":1,"kind":4,"to":300},{"player":0,"kind":3}]}`

func saved() (record holdem.Record) {
	err := json.Unmarshal([]byte(savedHand), &record)
	return must(record, err)
}

func TestTheSavedFormStaysAsItIs(t *testing.T) {
	h := deal(t, blinds, chips{1000, 700}, descending).play("1 raise 300, 0 call")
	if got := string(must(json.Marshal(h.Record()))); got != savedHand {
		t.Errorf("the record is %s", got)
	}
	table{must(holdem.Restore(saved())), t}.checkDown().ends(1300, 400)
}

func TestARecordThatCouldNotHaveHappenedIsRefused(t *testing.T) {
	for i, c := range []struct {
		spoil func(*holdem.Record)
		want  error
	}{
		{func(r *holdem.Record) { r.Version++ }, holdem.ErrVersion},
		{func(r *holdem.Record) { r.Setup = blinds.Setup(nil, false) }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Setup = blinds.Setup(chips{1}, false) }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Setup = blinds.Setup(chips{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, false) }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Setup.Stacks[0] = 0 }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Setup.Stacks[0] = holdem.MaxChips + 1 }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Setup.Antes[0] = -1 }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Setup.Blinds = nil }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Setup.MinBet = 0 }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Deck = r.Deck[:8] }, holdem.ErrSetup},
		{func(r *holdem.Record) { r.Deck[8] = r.Deck[0] }, holdem.ErrCardTwice},
		{func(r *holdem.Record) { r.Deck[8] = holdem.Unknown }, holdem.ErrUnknownCard},
		{func(r *holdem.Record) { r.Deck[8] = 200 }, holdem.ErrUnknownCard},
		{func(r *holdem.Record) { r.Moves[1].Player = 1 }, holdem.ErrOutOfTurn},
	} {
		record := saved()
		c.spoil(&record)
		if _, err := holdem.Restore(record); !errors.Is(err, c.want) {
			t.Errorf("case %d: got %v, want %v", i, err, c.want)
		}
	}
}
