package holdem_test

import (
	"errors"
	"testing"

	"busbar/sim/holdem"
)

func TestADealThatCannotHappenIsRefused(t *testing.T) {
	type dealing struct {
		holdem.Setup
		holdem.Deck
	}
	for i, c := range []struct {
		spoil func(*dealing)
		want  error
	}{
		{func(*dealing) {}, nil},
		{func(d *dealing) { d.Setup = blinds.Setup(nil, false) }, holdem.ErrSetup},
		{func(d *dealing) { d.Setup = blinds.Setup(chips{1}, false) }, holdem.ErrSetup},
		{func(d *dealing) { d.Setup = blinds.Setup(chips{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, false) }, holdem.ErrSetup},
		{func(d *dealing) { d.Stacks[0] = 0 }, holdem.ErrSetup},
		{func(d *dealing) { d.Stacks[0] = holdem.MaxChips + 1 }, holdem.ErrSetup},
		{func(d *dealing) { d.Antes[0] = -1 }, holdem.ErrSetup},
		{func(d *dealing) { d.Blinds = nil }, holdem.ErrSetup},
		{func(d *dealing) { d.MinBet = 0 }, holdem.ErrSetup},
		{func(d *dealing) { d.Deck[8] = d.Deck[0] }, holdem.ErrCardTwice},
		{func(d *dealing) { d.Deck[8] = holdem.Unknown }, holdem.ErrUnknownCard},
		{func(d *dealing) { d.Deck[8] = 200 }, holdem.ErrUnknownCard},
	} {
		d := dealing{blinds.Setup(chips{1000, 700}, false), holdem.NewDeck()}
		c.spoil(&d)
		if _, err := holdem.Deal(d.Setup, d.Deck); !errors.Is(err, c.want) {
			t.Errorf("case %d: got %v, want %v", i, err, c.want)
		}
	}
}
