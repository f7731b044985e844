package window

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// leastGarbage is how much may pile up before a collection. In wasm each takes its time from the frames.
const leastGarbage = 48 << 20

// tuneCollector lets the heap grow by half, or by leastGarbage if that is more. A large site
// holds hundreds of megabytes, which the collector would otherwise let double.
func tuneCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(50, int(100*leastGarbage/max(live[0].Value.Uint64(), 4<<20))))
	// This is garbage at once, so the next collection tunes again.
	runtime.AddCleanup(new(*byte), func(struct{}) { tuneCollector() }, struct{}{})
}
