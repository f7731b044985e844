package simtest

import "runtime"

// LiveBytes is the size of the heap once its garbage has been collected.
func LiveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}
