package history

import (
	"errors"
	"maps"
	"reflect"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

var start = sim.Batch{sim.Start{}}

func place(x int32) sim.Batch { return sim.Batch{sim.Place{Kind: sim.Hub, At: sim.Tile{X: x}}} }

func emptySite(t *testing.T, rights sim.Rights) *History {
	t.Helper()
	terms := sim.Terms{Size: sim.Tile{X: 16, Y: 16}, LAN: true, Budget: sim.Some(100)}
	return New(simtest.World(t, &sim.Level{Terms: terms}), rights)
}

func (h *History) run(ticks int) {
	for range ticks {
		h.Step()
	}
}

// wander makes one random gesture, and lets some time pass.
func (h *History) wander(g simtest.Gen) {
	switch g.IntN(10) {
	case 0, 1:
		h.Undo()
	case 2:
		h.Redo()
	case 3, 4:
		h.Submit(start)
	default:
		h.Submit(g.Batch(h.world))
	}
	h.run(g.Pause())
}

// sameHistory fails unless two histories have the same world, and undo and redo it alike.
func sameHistory(t *testing.T, got, want *History) {
	t.Helper()
	if got.Now() != want.Now() {
		t.Fatalf("at %+v, want %+v", got.Now(), want.Now())
	}
	simtest.Same(t, got.world, want.world)
	for _, action := range []Action{Undo, Redo} {
		if a, b := got.tryOn(t, action), want.tryOn(t, action); a != b {
			t.Fatalf("action %d leads to %s, want %s", action, a, b)
		}
	}
}

// tryOn gives the hash that taking every step of undo or redo would lead to.
func (h *History) tryOn(t *testing.T, action Action) string {
	t.Helper()
	world, err := sim.Restore(h.world.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	trial := History{world: world, stacks: maps.Clone(h.stacks)}
	for trial.apply(Entry{Action: action}).Err == nil {
		continue
	}
	return world.Hash()
}

func TestUndoAndRedoAppendToTheLog(t *testing.T) {
	h := emptySite(t, sim.Player)
	h.Undo()
	h.Submit(place(1))
	h.Submit(place(1))
	h.Undo()
	h.Redo()
	h.Undo()
	h.Submit(place(2))
	h.Redo()
	h.Submit(start)
	h.Undo()
	costs := []int64{0, 15, 0, -15, 15, -15, 15, 0, 0, -15}
	outcomes := h.Outcomes()
	for i, cost := range costs {
		if refused := i == 0 || i == 2 || i == 7; outcomes[i].Cost != cost || (outcomes[i].Err != nil) != refused {
			t.Errorf("outcome %d is %+v, want a cost of %d", i, outcomes[i], cost)
		}
	}
	if !errors.Is(outcomes[0].Err, ErrNothingToUndo) || !errors.Is(outcomes[7].Err, ErrNothingToRedo) || h.Outcomes() != nil {
		t.Errorf("got the outcomes %+v", outcomes)
	}
	const want = "0 place hub 1,0\n0 undo\n0 redo\n0 undo\n0 place hub 2,0\n0 start\n0 undo\n"
	if got := string(FormatScript(h.Log())); got != want || h.world.Phase() != sim.Running || h.CanUndo() || !h.CanRedo() {
		t.Errorf("the log is %q and the phase %v, want %q and a shift that is still running", got, h.world.Phase(), want)
	}
}

func TestAnEmptyBatchIsNoGesture(t *testing.T) {
	h := emptySite(t, sim.Player)
	h.Submit(nil)
	if outcomes := h.Outcomes(); len(outcomes) != 1 || outcomes[0].Err != nil || len(h.Log()) > 0 || h.CanUndo() {
		t.Errorf("got the outcomes %+v and the log %v", outcomes, h.Log())
	}
}

func TestReusingABatchLeavesTheLogAlone(t *testing.T) {
	h := emptySite(t, sim.Player)
	tiles := []sim.Tile{{X: 1}}
	batch := append(place(1), sim.Relocate{Tiles: tiles, By: sim.Tile{Y: 1}})
	h.Submit(batch)
	batch[0], tiles[0] = sim.Start{}, sim.Tile{}
	if got := string(FormatScript(h.Log())); got != "0 place hub 1,0; move 1,0 by 0,1\n" {
		t.Errorf("the log is %q", got)
	}
}

func TestReusingARearrangementLeavesTheLogAlone(t *testing.T) {
	h := emptySite(t, sim.Editor)
	from, to := []sim.Tile{{X: 1}}, []sim.Tile{{X: 2}}
	h.Submit(append(place(1), sim.Rearrange{From: from, To: to}))
	from[0], to[0] = sim.Tile{}, sim.Tile{}
	want := sim.Rearrange{From: []sim.Tile{{X: 1}}, To: []sim.Tile{{X: 2}}}
	if got := h.Log()[0].Batch[1]; !reflect.DeepEqual(got, want) {
		t.Errorf("the log holds %v", got)
	}
}
