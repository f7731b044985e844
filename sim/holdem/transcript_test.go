package holdem_test

import (
	"errors"
	"reflect"
	"testing"

	"busbar/sim/holdem"
)

func hole(text string) [2]holdem.Card { return [2]holdem.Card(cards(text)) }

// tell passes one event on, and lets be those that a transcript works out for itself.
func tell(transcript *holdem.Transcript, e holdem.Event) error {
	kinds := map[holdem.EventKind]holdem.ActionKind{
		holdem.Folded: holdem.Fold, holdem.Checked: holdem.Check, holdem.Called: holdem.Call, holdem.Bet: holdem.Raise, holdem.Raised: holdem.Raise,
	}
	switch e.Kind {
	case holdem.DealtHole:
		return transcript.DealHole(e.Player, [2]holdem.Card(e.Dealt()))
	case holdem.DealtBoard:
		return transcript.DealBoard(e.Dealt()...)
	case holdem.Showed:
		return transcript.Show(e.Player, [2]holdem.Card(e.Dealt()))
	case holdem.Mucked:
		return transcript.Muck(e.Player)
	default:
		if kind, ok := kinds[e.Kind]; ok {
			return transcript.Act(e.Player, holdem.Action{Kind: kind, To: e.To})
		}
		return nil
	}
}

func TestATranscriptOfWhatASpectatorSawIsTheSameHand(t *testing.T) {
	forHands(t, 1000, func(hand *holdem.Hand, _ holdem.Deck) {
		if view := hand.View(holdem.Nobody); view.Over {
			transcript := must(holdem.Transcribe(view.Setup))
			for _, e := range view.Events {
				if err := tell(transcript, e); err != nil {
					t.Errorf("%+v: %v", e, err)
				}
			}
			if got := transcript.View(); !sameJSON(got, view) {
				t.Errorf("got %+v, want %+v", got, view)
			}
		}
	})
}

func TestATranscriptRefusesWhatCannotBeAndChangesNothing(t *testing.T) {
	s := must(holdem.Transcribe(blinds.Setup(chips{300, 1000, 1000}, false)))
	act := func(player int, kind holdem.ActionKind, to holdem.Chips) func() error {
		return func() error { return s.Act(player, holdem.Action{Kind: kind, To: to}) }
	}
	deal := func(player int, text string) func() error {
		return func() error { return s.DealHole(player, hole(text)) }
	}
	show := func(player int, text string) func() error { return func() error { return s.Show(player, hole(text)) } }
	muck := func(player int) func() error { return func() error { return s.Muck(player) } }
	board := func(text string) func() error { return func() error { return s.DealBoard(cards(text)...) } }
	for i, step := range []struct {
		do   func() error
		want error
	}{
		{deal(0, "AsAs"), holdem.ErrCardTwice}, {deal(0, "AsAh"), nil}, {deal(0, "KsKh"), holdem.ErrDealNotDue},
		{deal(3, "KsKh"), holdem.ErrNoSuchPlayer}, {deal(1, "AsKh"), holdem.ErrCardTwice}, {deal(1, "Ks??"), nil},
		{act(2, holdem.Call, 0), holdem.ErrOutOfTurn}, {board("2c3d7c"), holdem.ErrDealNotDue}, {deal(2, "????"), nil},
		{board("2c3d7c"), holdem.ErrDealNotDue}, {show(0, "AsAh"), holdem.ErrShowNotDue}, {muck(0), holdem.ErrShowNotDue},
		{act(2, holdem.Raise, 1000), nil}, {act(0, holdem.Call, 0), nil}, {act(1, holdem.Call, 0), nil},
		{show(0, "AsAd"), holdem.ErrOtherCards}, {show(1, "KsAs"), holdem.ErrCardTwice}, {show(1, "Ks??"), holdem.ErrUnknownCard},
		{show(9, "????"), holdem.ErrNoSuchPlayer}, {show(0, "????"), nil},
		{board("2c3d"), holdem.ErrDealNotDue}, {board("2c3dKs"), holdem.ErrCardTwice}, {board("2c3d??"), holdem.ErrUnknownCard},
		{board("2c3d7c"), nil}, {board("8d"), nil}, {board("Th"), nil}, {board("Jh"), holdem.ErrDealNotDue},
		{muck(1), nil}, {muck(1), holdem.ErrShowNotDue}, {show(1, "KsKh"), holdem.ErrShowNotDue}, {muck(2), nil},
		{board("Jh"), holdem.ErrHandOver}, {show(1, "KhKs"), nil},
	} {
		before := s.View()
		if err := step.do(); !errors.Is(err, step.want) || err != nil && !reflect.DeepEqual(s.View(), before) {
			t.Fatalf("step %d: got %v, want %v with nothing changed", i, err, step.want)
		}
	}
	// Both mucked, but the side pot was the second one's as soon as the first did.
	if p := s.View().Players; p[0].Stack != 900 || p[1].Stack != 0 || p[2].Stack != 1400 {
		t.Errorf("the players end as %+v", p)
	}
}
