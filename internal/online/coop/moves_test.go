package coop_test

import (
	"errors"
	"testing"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/site/shift"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/internal/work"
	"busbar/sim"
)

func refusedBy(err error, reason sim.Reason) bool {
	refusal, ok := errors.AsType[*sim.Refusal](err)
	return ok && refusal.Reason == reason
}

func TestTheLoserOfAConflictIsToldWhoWonAndWhy(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	friend := p.Join("Friend")
	host.Submit(sim.Batch{placeSwitch(3, 3)})
	friend.Submit(sim.Batch{sim.Place{Kind: sim.Hub, At: at(3, 3)}})
	lost, winner := p.Outcome(host).Err, "Friend"
	if other := p.Outcome(friend).Err; lost == nil {
		lost, winner = other, "Host"
	} else if other != nil {
		t.Fatalf("both lost: %v, and %v", lost, other)
	}
	if beaten, ok := errors.AsType[*guest.Beaten](lost); !ok || beaten.By != winner || !refusedBy(lost, sim.TileTaken) {
		t.Errorf("%s won, and the loser was told: %v", winner, lost)
	}
	if p.Agree(); host.World().PartCount() != 1 {
		t.Errorf("there are %d parts", host.World().PartCount())
	}
}

func TestUndoIsForOnesOwnMovesAndSparesWhatAFriendBuiltOnThem(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	p.Do(host, placeSwitch(1, 1))
	p.Do(host, placeSwitch(2, 2))
	late := p.Join("Late") // it never saw the moves that are about to be undone
	p.Do(late, placeSwitch(5, 5), sim.Connect{From: at(5, 5), To: at(1, 1)})

	host.Undo()
	p.Agree()
	if _, stands := late.World().PartAt(at(2, 2)); stands || late.World().PartCount() != 2 {
		t.Fatalf("the undo left %v", late.World().Parts())
	}
	if host.Undo(); !refusedBy(p.Outcome(host).Err, sim.BuiltOn) {
		t.Error("a part was taken from under a friend's cable")
	}
	if !host.CanRedo() || late.CanRedo() {
		t.Error("the redo is not the host's alone")
	}
}

func TestAnAmendmentDoesNotSilentlyTakeBackAnothers(t *testing.T) {
	p, host := newParty(t, emptySite(), true)
	friend := p.Join("Friend")
	named := func(name string) sim.Move {
		terms := emptySite().Terms
		terms.Name = name
		return sim.Amend{Terms: terms}
	}
	p.Do(friend, named("First"))
	p.Agree()
	p.Guests = p.Guests[:1] // so that the friend does not see what comes next
	p.Do(host, named("Second"))
	friend.Submit(sim.Batch{named("Blind")})
	p.Guests = append(p.Guests, friend)
	if err := p.Outcome(friend).Err; !denied(err, coop.TermsChanged) {
		t.Errorf("a blind amendment gave %v", err)
	}
	if friend.Undo(); !denied(p.Outcome(friend).Err, coop.TermsChanged) {
		t.Error("an undo took back the host's amendment")
	}
	if p.Agree(); friend.World().Terms().Name != "Second" {
		t.Errorf("the level is called %q", friend.World().Terms().Name)
	}
}

func TestRandomPlayEndsOnOneHashWithNoMendingAndOutlivesTheServer(t *testing.T) {
	g := simtest.New(7)
	level := g.Level()
	level.Ticks, level.Goals, level.Challenges, level.Budget, level.Par = 0, nil, nil, sim.Optional{}, sim.Optional{}
	level.Endless, level.Floor, level.Patience = false, sim.Optional{}, sim.Optional{}
	p, host := newParty(t, level, false)
	p.Join("B")
	host.Begin()
	for round := range 120 {
		switch player := p.Guests[g.IntN(len(p.Guests))]; {
		case round == 40:
			p.Join("C")
		case round == 70:
			host.RewindTo(host.World().Tick() / 2)
		case round%10 == 1:
			host.SetPace(shift.Pace{Running: true, Speed: g.IntN(3)})
		case g.OneIn(4):
			player.Undo()
		default:
			player.Submit(g.Batch(player.World()))
		}
		p.Pass(15 * time.Millisecond)
	}
	host.SetPace(shift.Pace{})
	p.Until("it is paused", func() bool { return !host.Pace().Running })
	p.Agree()
	before := host.World()
	if before.Tick() == 0 || host.Gestures() < 10 {
		t.Fatalf("only %d gestures were made in %d ticks", host.Gestures(), before.Tick())
	}

	p.server.Restart(t)
	p.Until("the host is back", func() bool { return host.World() != before })
	p.Agree()
	simtest.Same(t, host.World(), before)
	for _, player := range p.Guests {
		if player.Mends > 0 {
			t.Errorf("player %d had to be mended", player.Me)
		}
	}
	host.RewindTo(0)
	p.Until("all are back in planning", func() bool { return p.Guests[2].World().Phase() == sim.Planning })
}

func TestACopyThatDriftsIsMended(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	friend := p.Join("Friend")
	if _, err := friend.World().Apply(sim.Batch{placeSwitch(9, 9)}, sim.Player); err != nil {
		t.Fatal(err)
	}
	p.Do(host, placeSwitch(1, 1))
	if p.Agree(); friend.Mends != 1 || friend.World().PartCount() != 1 {
		t.Errorf("after %d mends the friend has %v", friend.Mends, friend.World().Parts())
	}
}

func TestACopyThatIsCheckedAndBuiltInSlicesMissesNoMove(t *testing.T) {
	level, err := sitegen.Generate(500, 1)
	if err != nil {
		t.Fatal(err)
	}
	p, host := newParty(t, level, false)
	friend := p.Join("Friend")
	friend.Work = &work.Agenda{Spare: func() time.Duration { return 0 }}
	if _, err := friend.World().Apply(sim.Batch{placeSwitch(0, 0)}, sim.Player); err != nil {
		t.Fatal(err)
	}
	drifted, made := friend.World(), int32(0)
	p.Do(host, placeSwitch(1, 0))
	p.Until("the friend's copy has been built again", func() bool {
		if friend.Work.Run(); friend.Mends > 0 && !friend.Work.Idle() && made < 5 {
			made++
			host.Submit(sim.Batch{placeSwitch(1+made, 0)})
		}
		return friend.World() != drifted
	})
	if p.Agree(); friend.Mends != 1 || friend.World().PartCount() != 506 {
		t.Errorf("after %d mends the friend has %d parts", friend.Mends, friend.World().PartCount())
	}
}
