package host

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/site/bound"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

func hubs(count int32) (batch sim.Batch) {
	for i := range count {
		batch = append(batch, sim.Place{Kind: sim.Hub, At: sim.Tile{X: i % 64, Y: i / 64}})
	}
	return batch
}

func clearing(count int32) (batch sim.Batch) {
	for i := range count {
		batch = append(batch, sim.Remove{At: sim.Tile{X: i % 64, Y: i / 64}})
	}
	return batch
}

// shifts moves the switch of a star to and fro.
func shifts(count int) sim.Batch {
	there, back := sim.Relocate{Tiles: []sim.Tile{{}}, By: sim.Tile{X: 1}}, sim.Relocate{Tiles: []sim.Tile{{X: 1}}, By: sim.Tile{X: -1}}
	return slices.Repeat(sim.Batch{there, back}, count/2)
}

func TestARoomsSizeIsNearTheMemoryThatItTakesAndNeverUnder(t *testing.T) {
	generated, err := sitegen.Generate(20_000, 1)
	if err != nil {
		t.Fatal(err)
	}
	for name, play := range map[string]func() *rig{
		"a generated site that runs": func() *rig {
			r := newRig(t, generated)
			p := r.join("Ada")
			r.submit(p, history.Do, sim.Batch{sim.Start{}})
			r.say(p, coop.SetPace{Pace: shift.Pace{Running: true}})
			r.pass(time.Second)
			return r
		},
		"a mesh": func() *rig { return newRig(t, simtest.Mesh(500)) },
		"shifts of many cables": func() *rig {
			r := newRig(t, simtest.Star())
			r.submit(r.join("Ada"), history.Do, shifts(2000))
			return r
		},
		"large gestures": func() *rig {
			r := newRig(t, emptySite)
			for p, turns := r.join("Ada"), 0; turns < 10; turns++ {
				r.submit(p, history.Do, hubs(4000))
				r.submit(p, history.Do, clearing(4000))
			}
			return r
		},
	} {
		before := simtest.LiveBytes()
		r := play()
		r.disk = disk{}
		for _, m := range r.roster.present {
			if p, ok := m.peer.(*peer); ok {
				p.frames = nil
			}
		}
		if taken := simtest.LiveBytes() - before; r.Size() < taken || r.Size() > 3*taken {
			t.Errorf("%s takes %d bytes, and counts as %d", name, taken, r.Size())
		}
	}
}

func TestWhatDoesNotFitInMemoryIsRefusedAndPlayGoesOn(t *testing.T) {
	r := newRig(t, emptySite)
	p := r.join("Ada")
	r.memory.most = r.Size() + 100_000
	if r.submit(p, history.Do, hubs(1000)); last[coop.Verdict](p).Refused != string(wire.MemoryShareUsed) {
		t.Errorf("a large gesture got %+v", last[coop.Verdict](p))
	}
	if r.say(p, coop.MoveOn{Board: simtest.World(t, simtest.Mesh(500)).Snapshot()}); last[coop.Denied](p).Reason != wire.MemoryShareUsed {
		t.Errorf("a large site got %+v", last[coop.Denied](p))
	}
	if r.submit(p, history.Do, hubs(3)); r.shift.World().PartCount() != 3 {
		t.Errorf("a small gesture got %+v", last[coop.Verdict](p))
	}
}

func TestASmallBatchThatShiftsManyCablesIsWeighedBeforeItIsMade(t *testing.T) {
	r := newRig(t, simtest.Star())
	p := r.join("Ada")
	r.memory.most = r.Size() + 5_000_000
	if r.submit(p, history.Do, shifts(2000)); last[coop.Verdict](p).Refused != string(wire.MemoryShareUsed) {
		t.Errorf("it got %+v", last[coop.Verdict](p))
	}
}

func TestASiteThatIsPastTheBoundOnBuildingOpensNoRoom(t *testing.T) {
	defer func(was bound.Limit) { bound.Building = was }(bound.Building)
	bound.Building.Most = 1000
	setup, _ := json.Marshal(coop.Setup{Board: simtest.World(t, simtest.Mesh(500)).Snapshot()})
	if _, err := found(resourcesOf(&memory{}), setup); err == nil || wire.RefusalOr(err, "").Reason != wire.TooCostly {
		t.Errorf("got the error %v", err)
	}
}

func TestStepsToUndoDoNotPileUpForEver(t *testing.T) {
	r := newRig(t, emptySite)
	p, most := r.join("Ada"), 0
	for turn := 0; turn == 0 || last[coop.Standing](p).CanUndo || r.pastBytes > 0; turn++ {
		r.submit(p, history.Do, []sim.Batch{hubs(4000), clearing(4000)}[turn%2])
		if most = max(most, r.Size()); most > 2*leastPastBytes {
			t.Fatalf("after %d gestures the room takes %d bytes", turn, most)
		}
		r.pass(room.Interval)
	}
	was := r.describe()
	if r.crash(); r.describe() != was || most < leastPastBytes {
		t.Errorf("having forgotten its steps at %d bytes, it came back as\n%s, not\n%s", most, r.describe(), was)
	}
}

func TestCostlyWorkIsNotDoneAgainAtEachLoad(t *testing.T) {
	r := newRig(t, emptySite)
	p := r.join("Ada")
	r.submit(p, history.Do, hubs(1))
	r.resources.Spend(mostReplayEffort + 1)
	if r.pass(room.Interval); len(r.disk.records) > 0 {
		t.Errorf("%d records are left to replay", len(r.disk.records))
	}
	if r.crash(); !r.standing(r.roster.known[0]).CanUndo {
		t.Error("a past that is cheap was lost")
	}
}
