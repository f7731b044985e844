package host

import (
	"testing"

	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

var smallSite = &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 8, Y: 8}, LAN: true}}

func TestARoomMovesOnOnceAndLeavesTheOldSiteBehind(t *testing.T) {
	r, next := newRig(t, emptySite), simtest.World(t, smallSite)
	host, friend := r.join("host"), r.join("friend")
	var space live.Space
	notes.Create(&space, sticky{"hello"})
	r.must(r.Hear(r.now, friend, wire.Message{Kind: coop.KindObjects, Body: space.Changes()}))
	r.place(friend, 1, 1)
	r.pass(room.Interval)

	order := coop.MoveOn{Board: next.Snapshot()}
	r.say(host, order)
	if state := last[coop.State](friend); state.Round != 1 || state.Stars != 0 || r.shift.World().Hash() != next.Hash() {
		t.Fatalf("the friend was told of %+v, and the room is %s", state.Progress, r.describe())
	}
	r.submit(friend, history.Undo, nil)
	if verdict := last[coop.Verdict](friend); verdict.Refused == "" {
		t.Error("a move on the old site was undone on the new")
	}
	r.place(friend, 2, 2)
	r.say(host, order) // as after a cut that lost the answer
	r.pass(room.Interval)
	before := r.describe()
	if r.crash(); r.describe() != before || r.progress.Round != 1 || r.shift.World().PartCount() != 1 || len(r.objects.All(live.Lasting)) > 0 {
		t.Errorf("it loads as %s, want %s with one part and no notes", r.describe(), before)
	}
}

func TestMovingOnIsDeniedWithItsCause(t *testing.T) {
	r, board := newRig(t, emptySite), simtest.World(t, smallSite).Snapshot()
	host, friend := r.join("host"), r.join("friend")
	wantDenied := func(p *peer, board []byte, reason wire.Reason) {
		t.Helper()
		round := r.progress.Round
		p.frames = nil
		if r.say(p, coop.MoveOn{Round: round, Board: board}); last[coop.Denied](p).Reason != reason || r.progress.Round != round {
			t.Errorf("in round %d the denial is %+v, want %s", r.progress.Round, last[coop.Denied](p), reason)
		}
	}
	wantDenied(friend, board, coop.HostOnly)
	wantDenied(host, []byte("not a site"), wire.BadSetup)
	for round := range int64(roundBurst - 1) {
		r.say(host, coop.MoveOn{Round: round, Board: board})
	}
	wantDenied(host, board, coop.MovingTooFast)
	r.editing = true
	wantDenied(host, board, wire.BadSetup)
}
