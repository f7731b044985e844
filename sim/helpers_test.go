package sim_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// at is a tile of the top row, where the levels below put part n.
func at(n int32) sim.Tile { return sim.Tile{X: n} }

func bothLevel(kinds ...sim.Kind) *sim.Level {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 64, Y: 32}, LAN: true, Power: true}}
	for n, kind := range kinds {
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(n), Kind: kind, At: at(int32(n))})
	}
	return level
}

func lanLevel(kinds ...sim.Kind) *sim.Level {
	level := bothLevel(kinds...)
	level.Power = false
	return level
}

func powerLevel(kinds ...sim.Kind) *sim.Level {
	level := bothLevel(kinds...)
	level.LAN = false
	return level
}

// wire adds a thin cable for each pair of ids.
func wire(level *sim.Level, ids ...sim.ID) *sim.Level {
	for ; len(ids) > 0; ids = ids[2:] {
		level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends(ids)})
	}
	return level
}

// spread moves part n to column n of the list.
func spread(level *sim.Level, columns ...int32) *sim.Level {
	for n, column := range columns {
		level.Parts[n].At = at(column)
	}
	return level
}

func running(t testing.TB, level *sim.Level) *sim.World {
	t.Helper()
	w := simtest.World(t, level)
	apply(t, w, sim.Start{})
	return w
}

func run(w *sim.World, ticks int) {
	for range ticks {
		w.Step()
	}
}

func apply(t testing.TB, w *sim.World, moves ...sim.Move) (inverse sim.Batch) {
	t.Helper()
	inverse, err := w.Apply(moves, sim.Player)
	if err != nil {
		t.Fatalf("%+v: %v", moves, err)
	}
	return inverse
}

func edit(t testing.TB, w *sim.World, moves ...sim.Move) {
	t.Helper()
	if _, err := w.Apply(moves, sim.Editor); err != nil {
		t.Fatalf("%+v: %v", moves, err)
	}
}

// refused fails unless the batch is refused for the reason, and changes nothing.
func refused(t *testing.T, w *sim.World, rights sim.Rights, want sim.Reason, moves ...sim.Move) (figure int64) {
	t.Helper()
	before := w.Hash()
	_, err := w.Apply(moves, rights)
	refusal, ok := errors.AsType[*sim.Refusal](err)
	if !ok || refusal.Reason != want {
		t.Fatalf("%+v: got %#v, want %s", moves, err, want)
	}
	equal(t, "hash after a refusal", w.Hash(), before)
	return refusal.Figure
}

func restored(t testing.TB, w *sim.World) *sim.World {
	t.Helper()
	copied, err := sim.Restore(w.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	return copied
}

func cable(t *testing.T, w *sim.World, a, b sim.ID) sim.CableStatus {
	t.Helper()
	status, ok := w.CableStatus(sim.EndsOf(a, b))
	if !ok {
		t.Fatalf("there is no cable %d–%d", a, b)
	}
	return status
}

func only(what sim.Happening, events []sim.Event) []sim.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e sim.Event) bool { return e.What != what })
}

// record runs ticks, and returns all that happened.
func record(w *sim.World, ticks int) (events []sim.Event) {
	for range ticks {
		events = append(events, w.Step()...)
	}
	return events
}

func charge(w *sim.World, id sim.ID) int64 {
	battery, _ := w.Part(id)
	return battery.Charge
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func deepEqual[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
