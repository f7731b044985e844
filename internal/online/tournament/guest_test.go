package tournament_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/servertest"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// raises counts those of the hand that a guest is shown.
func raises(g *tournament.Guest) (count int) {
	for _, event := range g.View().Table.Hand.View.Events {
		if event.Kind == holdem.Raised || event.Kind == holdem.Bet {
			count++
		}
	}
	return count
}

func TestAnActionIsMadeOnceHoweverItsConnectionIsLost(t *testing.T) {
	stored := func(r *cardRoom) { r.until("the others see it", func() bool { return raises(r.organiser) > 0 }) }
	for name, mishap := range map[string]func(r *cardRoom, act func()){
		"it never arrives": func(r *cardRoom, act func()) {
			r.line.Swallow(servertest.ToServer)
			act()
			r.line.Cut()
		},
		"its answer never arrives": func(r *cardRoom, act func()) {
			r.line.Swallow(servertest.ToClient)
			act()
			stored(r)
			r.line.Cut()
		},
		"its answer is unread when the next welcome comes": func(r *cardRoom, act func()) {
			show := r.hide(r.ann)
			act()
			stored(r)
			r.cutOff()()
			show()
		},
		"it is made with no connection": func(r *cardRoom, act func()) {
			mend := r.cutOff()
			act()
			mend()
		},
		"the server stops before it is answered": func(r *cardRoom, act func()) {
			r.line.Swallow(servertest.ToClient)
			act()
			stored(r)
			r.server.Restart(r.t)
			r.line.Cut()
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := startPlay(t, unhurried(), 0)
			r.playUntil("it is her turn", holdem.Legal.CheckOrCall, r.ann.YourTurn)
			before := r.ann.View().Table
			mishap(r, func() { r.ann.Do(before.Turn.Act(0, before.Hand.View.Legal.RaiseTo(0))) })
			r.answered(r.ann)
			r.until("the turn has passed", func() bool { return !r.ann.YourTurn() && r.organiser.YourTurn() })
			if was, is := before.Hand.View.Events, r.ann.View().Table.Hand.View.Events; raises(r.ann) != 1 || !slices.Equal(is[:len(is)-1], was) {
				t.Errorf("the hand was %v, and is %v", was, is)
			}
		})
	}
}

func TestAReentryThatIsRepeatedDoesNotBuyAnother(t *testing.T) {
	config := unhurried()
	config.RemoveAfter = tourney.Second
	r := startPlay(t, config, 2)
	awaitLeft := func(left int) {
		r.playUntil("the field has changed", holdem.Legal.CheckOrFold, func() bool { return r.organiser.View().Left == left })
	}
	r.must(r.ann, tourney.Resign)
	awaitLeft(3)

	// She is let back in unknown to her, and is removed for being away before she can ask again.
	r.line.Swallow(servertest.ToClient)
	r.ann.Do(tourney.Command{Kind: tourney.Reenter})
	awaitLeft(4)
	mend := r.cutOff()
	awaitLeft(3)
	mend()
	r.answered(r.ann)
	r.ann.Do(tourney.Command{Kind: tourney.SitIn})
	r.answered(r.ann, tourney.NotPlaying)

	r.until("she sees what is left", func() bool { return r.ann.View().You.ReentriesLeft == 1 })
	r.must(r.ann, tourney.Reenter)
	awaitLeft(4)
}

func TestOnlyTheLastCommandThatWasSentIsEverRepeated(t *testing.T) {
	r := openRoom(t, unhurried())
	r.must(r.organiser, tourney.Register)
	r.line.Swallow(servertest.ToClient)
	r.ann.Do(tourney.Command{Kind: tourney.Register})
	r.ann.Do(tourney.Command{Kind: tourney.Withdraw})
	r.until("she has registered", func() bool { return r.organiser.View().Entrants == 2 })
	mend := r.cutOff()
	r.must(r.organiser, tourney.StartNow)
	mend()
	r.answered(r.ann, tourney.AlreadyStarted)
}

func TestACommandThatWaitedForAConnectionIsStillToldWhyItFailed(t *testing.T) {
	r := openRoom(t, unhurried())
	mend := r.cutOff()
	r.ann.Do(tourney.Command{Kind: tourney.StartNow})
	r.ann.Do(tourney.Command{Kind: tourney.Withdraw})
	mend()
	r.answered(r.ann, wire.Refuse(tournament.NotOrganiser), tourney.NoPlayer)
	if !r.organiser.Organises() || r.ann.Organises() || !reflect.DeepEqual(r.ann.Config(), unhurried()) {
		t.Errorf("the terms are %+v, and Ann organises: %v", r.ann.Config(), r.ann.Organises())
	}
}

func TestTheClockRunsOnOnlyWhileThereIsAConnection(t *testing.T) {
	r := openRoom(t, unhurried())
	r.hide(r.ann)
	mend := r.cutOff()
	r.ann.Run(0)
	before := r.ann.View().Now
	if r.ann.Run(time.Minute); r.ann.View().Now != before {
		t.Errorf("the clock went from %d to %d", before, r.ann.View().Now)
	}
	mend()
	servertest.Until(t, "the clock has run on", func() bool {
		r.ann.Run(24 * time.Hour)
		return r.ann.View().Now >= tourney.Day
	})
}

func TestASpectatorKeepsTheirTableAndStandingsThroughACut(t *testing.T) {
	r := startPlay(t, unhurried(), 9)
	watcher := r.join(r.line.URL(), "Watcher")
	other := 3 - watcher.View().Table.ID
	mend := r.cutOff()
	r.awaitPhase(watcher, client.Reconnecting)
	watcher.Watch(other)
	mend()
	r.until("the other table is shown", func() bool { return watcher.View().Table.ID == other })
	var lines []tourney.Standing
	r.until("the standings have come", func() bool {
		watcher.Run(50 * time.Millisecond)
		lines = watcher.Standings(8, 5)
		return lines != nil
	})
	if len(lines) != 3 || watcher.YourTurn() || watcher.View().Table.Hand.View.Reader != holdem.Nobody {
		t.Errorf("the last of 11 are %+v, and the hand is %+v", lines, watcher.View().Table.Hand.View)
	}
}

func TestAFinishedHandIsHandedOverOnce(t *testing.T) {
	r := startPlay(t, unhurried(), 0)
	r.playUntil("it is her turn", holdem.Legal.CheckOrCall, r.ann.YourTurn)
	table := r.ann.View().Table
	r.ann.Do(table.Turn.Act(0, holdem.Action{Kind: holdem.Fold}))
	var hands []tourney.HandRecord
	r.until("the hand has come", func() bool {
		hands = r.ann.Hands()
		return hands != nil
	})
	if hand := hands[0].Table.Hand; len(hands) != 1 || hand.Number != table.Hand.Number || !hand.View.Over || r.ann.Hands() != nil {
		t.Errorf("the hands are %+v", hands)
	}
}

func TestAHandThatEndsWhileHerLineIsDownComesOnceSheIsBack(t *testing.T) {
	r := startPlay(t, unhurried(), 0)
	if r.ann.YourTurn() {
		table := r.ann.View().Table
		r.ann.Do(table.Turn.Act(0, holdem.Action{Kind: holdem.Call}))
		r.answered(r.ann)
	}
	mend := r.cutOff()
	r.must(r.organiser, tourney.Resign)
	r.until("the hand has ended", func() bool { return r.organiser.Hands() != nil })
	r.server.Restart(t)
	for _, want := range []int{1, 0} {
		mend()
		r.ann.Do(tourney.Command{Kind: tourney.StartNow}) // any ask waits for the hands
		r.answered(r.ann, wire.Refuse(tournament.NotOrganiser))
		if hands := r.ann.Hands(); len(hands) != want {
			t.Errorf("%d hands came, want %d", len(hands), want)
		}
		mend = r.cutOff()
	}
}

func TestAHiddenTabCatchesUpAfterItsMessagesWereThrownAway(t *testing.T) {
	r := openRoom(t, unhurried())
	show := r.hide(r.ann)
	r.ann.Do(tourney.Command{Kind: tourney.Register})
	answered := false
	r.until("the answer and its view are thrown away", func() bool {
		return slices.ContainsFunc(r.ann.Receive(), func(m wire.Message) bool {
			answered = answered || m.Kind == tournament.KindAnswer
			return answered && m.Kind == tournament.KindView
		})
	})
	r.ann.HearGap()
	show()
	r.answered(r.ann)
	r.until("she sees herself entered", func() bool { return r.ann.View().You.Status == tourney.Registered })
}
