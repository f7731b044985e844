package sim_test

import (
	"bytes"
	"reflect"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// lives plays a world with every sort of change, and returns copies of it with their snapshots.
func lives(g simtest.Gen, w *sim.World) (copies []*sim.Frozen, snapshots [][]byte) {
	for range 12 {
		copies, snapshots = append(copies, w.Freeze()), append(snapshots, w.Snapshot())
		_, _ = w.Apply(gesture(g, w))
		_, _ = w.Preview(g.Batch(w), sim.Player, w.Evaluate)
		g.Play(g.IntN(4), w)
	}
	return copies, snapshots
}

func TestAFrozenCopyStaysAsItsWorldWas(t *testing.T) {
	simtest.Seeds(t, 80, func(t *testing.T, g simtest.Gen) {
		copies, snapshots := lives(g, simtest.World(t, g.Level()))
		for i, frozen := range copies {
			if !bytes.Equal(frozen.Snapshot(nil), snapshots[i]) {
				t.Fatalf("copy %d differs", i)
			}
			if !reflect.DeepEqual(frozen.Level(nil), frozen.Thaw(nil).Level()) {
				t.Fatalf("the level of copy %d differs", i)
			}
		}
	})
}

func TestRevertingAndFollowingEqualRestoring(t *testing.T) {
	simtest.Seeds(t, 80, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Level())
		copies, snapshots := lives(g, w)
		followed := copies[0]
		follower := followed.Thaw(nil)
		for range 8 {
			i := g.IntN(len(copies))
			want, err := sim.Restore(snapshots[i])
			if err != nil {
				t.Fatal(err)
			}
			w.Revert(copies[i])
			simtest.Same(t, w, want)
			g.Play(2, w, want)
			simtest.Same(t, w, want)

			now := w.Freeze()
			follower.Follow(followed, now)
			followed = now
			simtest.Same(t, follower, want)
			_, _ = follower.Preview(g.Batch(follower), sim.Player, follower.Evaluate)
		}
	})
}

func TestACopySharesWhatHasNotChanged(t *testing.T) {
	w := simtest.World(t, simtest.Mesh(500))
	first := w.Freeze()
	apply(t, w, sim.Toggle{At: w.Parts()[250].At})
	if own, whole := w.Freeze().BytesBeyond(first), first.BytesBeyond(nil); own > whole/20 {
		t.Errorf("one toggle takes %d bytes, and the whole board %d", own, whole)
	}
}

// watcher notes whether a world has said that it was settled, in the middle of its own work.
type watcher struct {
	world          *sim.World
	calls, settled int
}

func (m *watcher) Reach(int, int) {}

func (m *watcher) Spend(int) {
	if m.calls++; m.world.Settled() {
		m.settled++
	}
}

func TestAWorldIsNeverSettledInTheMiddleOfItsWork(t *testing.T) {
	simtest.Seeds(t, 20, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Level())
		meter := &watcher{world: w}
		w.SetMeter(meter)
		first := w.Freeze()
		g.Play(10, w)
		_, _ = w.Preview(g.Batch(w), sim.Player, w.Evaluate)
		w.Suppose(sim.Sound, w.Evaluate)
		w.Revert(first)
		if meter.calls == 0 || meter.settled > 0 || !w.Settled() {
			t.Errorf("it was settled on %d of %d calls, and afterwards %v", meter.settled, meter.calls, w.Settled())
		}
	})
}
