package simtest

import (
	"runtime"
	"testing"
	"time"

	"busbar/internal/work"
)

// Capped does some work on a fuzzer's input, leaves it once it has spent so much effort, and reports whether it finished.
// The test fails if it took memory that its effort does not account for, or if it hangs without spending any.
func Capped(t *testing.T, effort int, do func(*work.Meter)) (finished bool) {
	t.Helper()
	const fixedBytes, bytesPerEffort, hung = 4 << 20, 2 << 10, time.Minute
	defer time.AfterFunc(hung, func() { panic(t.Name() + " hangs") }).Stop()
	var before, after runtime.MemStats
	meter := new(work.Meter)
	runtime.ReadMemStats(&before)
	finished = meter.Within(int64(effort), func() { do(meter) })
	runtime.ReadMemStats(&after)
	if taken := int64(after.TotalAlloc - before.TotalAlloc); taken > fixedBytes+bytesPerEffort*meter.Spent() {
		t.Fatalf("an effort of %d took %d bytes", meter.Spent(), taken)
	}
	return finished
}

// Reads is Capped for a reader, which must finish within an effort that follows from the length of its input.
func Reads(t *testing.T, length, effortPerByte int, read func(*work.Meter)) {
	t.Helper()
	if most := 1000 + effortPerByte*length; !Capped(t, most, read) {
		t.Fatalf("reading %d bytes took an effort of over %d", length, most)
	}
}
