package host

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

type sticky struct{ Text string }

var notes = live.Define[sticky]("note", live.Lasting)

func (r *rig) place(p *peer, x, y int32) {
	r.submit(p, history.Do, sim.Batch{sim.Place{Kind: sim.Switch, At: sim.Tile{X: x, Y: y}}})
}

func TestTheHostIsWaitedForAndThenSucceeded(t *testing.T) {
	r := newRig(t, emptySite)
	host, first, second := r.join("host"), r.join("first"), r.join("second")
	r.Part(r.now, host)
	r.Part(r.now, first)
	r.pass(grace - time.Second)
	if roster := last[coop.Roster](second); roster.Host != 1 || !roster.Players[0].Away {
		t.Errorf("within the grace the roster is %+v", roster)
	}
	r.join("first") // which keeps its place in the queue
	r.pass(2 * time.Second)
	if roster := last[coop.Roster](second); roster.Host != 2 || len(roster.Players) != 2 {
		t.Errorf("after the grace the roster is %+v", roster)
	}
}

func TestAHostWhoDroppedIsStoodInForOnlyForAWhile(t *testing.T) {
	for away, want := range map[time.Duration]int{hostGrace: 1, grace + hostGrace + time.Second: 2} {
		r := newRig(t, emptySite)
		host, friend := r.join("host"), r.join("friend")
		r.Part(r.now, host)
		r.pass(away)
		standIn := r.roster.Host
		r.join("host")
		if r.pass(room.Interval); standIn != 2 || last[coop.Roster](friend).Host != want {
			t.Errorf("after %v player %d stood in, and the roster is %+v", away, standIn, last[coop.Roster](friend))
		}
	}
}

func TestAFullRoomAndAFloodOfMovesAreRefused(t *testing.T) {
	r := newRig(t, emptySite)
	host := r.join("host")
	for i := range int32(moveBurst + 1) {
		r.place(host, i%64, i/64)
	}
	if verdict := last[coop.Verdict](host); verdict.Refused != string(coop.MovingTooFast) || r.shift.Gestures() != moveBurst {
		t.Errorf("after %d gestures the verdict is %+v", r.shift.Gestures(), verdict)
	}
	for i := range coop.MaxPlayers - 1 {
		r.join(fmt.Sprint(i))
	}
	if err := r.Join(r.now, &peer{}, wire.Hello{Token: "one more"}); err == nil || err.Error() != wire.Limit(wire.RoomFull, coop.MaxPlayers).Error() {
		t.Errorf("one more player got %v", err)
	}
}

func TestNeitherAMoveNorAnUndoTakesASitePastItsLimit(t *testing.T) {
	r := newRig(t, emptySite)
	r.mostParts = 1
	host, friend := r.join("host"), r.join("friend")
	want := func(p *peer, refused wire.Reason, parts int) {
		t.Helper()
		if verdict := last[coop.Verdict](p); verdict.Refused != string(refused) || r.shift.World().PartCount() != parts {
			t.Errorf("the verdict is %+v, with %d parts", verdict, r.shift.World().PartCount())
		}
	}
	r.place(host, 0, 0)
	r.place(friend, 1, 0)
	want(friend, coop.SiteFull, 1)
	r.submit(host, history.Do, sim.Batch{sim.Remove{}})
	r.place(friend, 1, 0)
	r.submit(host, history.Undo, nil)
	want(host, coop.SiteFull, 1)
	r.submit(friend, history.Undo, nil)
	r.submit(host, history.Undo, nil)
	want(host, "", 1)
}

func TestAMoveFromBeforeARewindIsRefused(t *testing.T) {
	r := newRig(t, emptySite)
	host := r.join("host")
	r.say(host, coop.Rewind{})
	r.pass(room.Interval)
	r.say(host, coop.Submit{Number: 1, Moves: sim.Batch{sim.Start{}}.Encode()})
	if verdict := last[coop.Verdict](host); verdict.Refused != string(coop.Rewound) {
		t.Errorf("the verdict is %+v", verdict)
	}
}

func TestVerdictsAreKeptThroughACrashUntilTheyAreSettled(t *testing.T) {
	r := newRig(t, emptySite)
	host := r.join("host")
	place := sim.Batch{sim.Place{Kind: sim.Switch}}.Encode()
	r.say(host, coop.Submit{Number: 1, Moves: place}, coop.Submit{Number: 2, Moves: place}, coop.Submit{Number: 3, Action: history.Undo})
	r.crash()
	host = r.join("host")
	for i, want := range []string{"", string(sim.TileTaken), ""} {
		if r.say(host, coop.Submit{Number: int64(i + 1), Moves: place}); last[coop.Verdict](host).Refused != want || r.shift.Gestures() != 2 {
			t.Errorf("asking again gave %+v, after %d gestures", last[coop.Verdict](host), r.shift.Gestures())
		}
	}
	if r.say(host, coop.Submit{Number: 4, Settled: 3, Moves: place}); len(r.roster.find(1).Verdicts) != 1 {
		t.Errorf("the room keeps %+v", r.roster.find(1).Verdicts)
	}
}

func TestTheLoserKnowsARivalWhoHasOnlyJustCome(t *testing.T) {
	r := newRig(t, emptySite)
	host, friend := r.join("host"), r.join("friend")
	submit := coop.Submit{Number: 1, Moves: sim.Batch{sim.Place{Kind: sim.Switch}}.Encode()}
	r.say(friend, submit)
	r.say(host, submit)
	if verdict, roster := last[coop.Verdict](host), last[coop.Roster](host); verdict.Rival != 2 || len(roster.Players) != 2 {
		t.Errorf("the verdict is %+v, and the roster %+v", verdict, roster)
	}
}

func TestANoteThatAJoinerWasShownOutlastsACrash(t *testing.T) {
	r := newRig(t, emptySite)
	var space live.Space
	notes.Create(&space, sticky{"hello"})
	r.must(r.Hear(r.now, r.join("host"), wire.Message{Kind: coop.KindObjects, Body: space.Changes()}))
	r.join("friend") // before the next beat
	shown := r.objects.All(live.Lasting)
	if r.crash(); len(shown) == 0 || !slices.Equal(r.objects.All(live.Lasting), shown) {
		t.Errorf("%x was shown, and %x kept", shown, r.objects.All(live.Lasting))
	}
}

func TestARoomForgetsTheSamePlayersWhenItIsLoaded(t *testing.T) {
	r := newRig(t, emptySite)
	r.join("host")
	for i := range mostRemembered + 10 {
		r.must(r.Hear(r.now, r.join(fmt.Sprint(i)), wire.Message{Kind: wire.KindGoodbye}))
	}
	r.join("0") // as a new player
	before := r.describe()
	if r.crash(); r.describe() != before || len(r.roster.known) != mostRemembered || r.roster.known[0].Name != "host" {
		t.Errorf("it knows %d players, and differs: %v", len(r.roster.known), r.describe() != before)
	}
}

func TestALongRoomCompactsAndStillLoadsWithItsUndo(t *testing.T) {
	r := newRig(t, emptySite)
	host := r.join("host")
	r.place(host, 1, 1)
	for i := range mostRecords + 100 {
		r.submit(host, history.Undo+history.Action(i%2), nil)
		r.pass(time.Second / 25)
	}
	before := r.describe()
	if r.crash(); r.describe() != before || len(r.disk.records) > 200 || r.shift.Gestures() < mostRecords {
		t.Fatalf("from %d records it loads as %s, want %s", len(r.disk.records), r.describe(), before)
	}

	// Past the log's own limit, the past goes and the board stays.
	host = r.join("host")
	r.stored.logBytes = mostLogBytes + 1
	r.pass(room.Interval)
	r.submit(host, history.Undo, nil)
	if r.crash(); r.shift.World().PartCount() != 0 || len(r.disk.snapshot) > 10_000 {
		t.Errorf("it loads with %d parts, from a snapshot of %d bytes", r.shift.World().PartCount(), len(r.disk.snapshot))
	}
}

func TestARoomLoadsAsItWasAtAnyMoment(t *testing.T) {
	simtest.Seeds(t, 25, func(t *testing.T, g simtest.Gen) {
		r := newRig(t, g.Level())
		players := []*peer{r.join("a"), r.join("b")}
		r.submit(players[0], history.Do, sim.Batch{sim.Start{}})
		for range 120 {
			switch p, roll := players[g.IntN(2)], g.IntN(20); {
			case roll < 8:
				r.submit(p, history.Do, append(g.Batch(r.shift.World()), g.Move(r.shift.World())))
			case roll < 12:
				r.submit(p, history.Undo+history.Action(g.IntN(2)), nil)
			case roll < 15:
				r.say(p, coop.SetPace{Pace: shift.Pace{Running: true, Speed: g.IntN(3)}})
			case roll < 17:
				r.say(p, coop.Rewind{Tick: g.Int64N(r.shift.End().Tick + 2)})
			case roll == 17 && r.shift.Now() == r.shift.End():
				r.snapshot()
			case roll == 19 && g.IntN(5) == 0:
				r.say(p, coop.MoveOn{Round: r.progress.Round, Board: simtest.World(t, g.Level()).Snapshot()})
			case roll == 18:
				r.say(players[0], coop.SetPace{})
				r.pass(4 * room.Interval)
				before := r.describe()
				if r.crash(); r.describe() != before {
					t.Fatalf("it loads as %s, want %s", r.describe(), before)
				}
				players = []*peer{r.join("a"), r.join("b")}
			}
			r.pass(room.Interval)
		}
	})
}

// FuzzRoom checks that no frame breaks a room or its records, or gives a guest the host's powers.
func FuzzRoom(f *testing.F) {
	var space live.Space
	notes.Create(&space, sticky{"hello"})
	f.Add([]byte(wire.Of(
		coop.Submit{Number: 1, Moves: sim.Batch{sim.Place{Kind: sim.Switch}, sim.Start{}}.Encode()}, coop.Submit{Number: 2, Action: history.Undo},
		coop.SetPace{Pace: shift.Pace{Running: true, Speed: 2}}, coop.Rewind{Tick: 1}, coop.Order{Power: coop.Promote, Player: 2},
	).Add(coop.KindObjects, space.Changes()).Add(coop.KindResync, nil)))
	f.Add([]byte(wire.Of(coop.Order{Power: coop.Lock}, coop.Order{Power: coop.Remove, Player: 2}).Add(wire.KindGoodbye, nil)))
	f.Fuzz(func(t *testing.T, frame []byte) {
		_, _ = found(resourcesOf(&memory{}), frame)
		messages, _ := wire.Frame(frame).Split()
		r := newRig(t, emptySite)
		host, guest := r.join("host"), r.join("guest")
		hear := func(p *peer) {
			for _, message := range messages {
				_ = r.Hear(r.now, p, message)
				r.pass(room.Interval)
			}
		}
		if hear(guest); r.roster.Host != 1 || r.roster.Locked || r.epoch != 0 || r.shift.World().Phase() != sim.Planning {
			t.Fatalf("a guest has left the room as %s", r.describe())
		}
		hear(host)
		r.shift.SetPace(shift.Pace{})
		r.pass(4 * room.Interval)
		before := r.describe()
		if r.crash(); r.describe() != before {
			t.Errorf("it loads as %s, want %s", r.describe(), before)
		}
	})
}
