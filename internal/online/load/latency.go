package load

import (
	"math"
	"slices"
	"sync"
	"time"
)

// Latencies keeps every sample, so its percentiles are exact. The zero Latencies is ready for any number of goroutines.
type Latencies struct {
	mu      sync.Mutex
	samples []time.Duration
}

// Add takes samples.
func (l *Latencies) Add(samples ...time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.samples = append(l.samples, samples...)
}

// Percentiles sums samples up, in milliseconds.
type Percentiles struct {
	Samples int     `json:"samples"`
	P50     float64 `json:"p50_ms"`
	P99     float64 `json:"p99_ms"`
	Max     float64 `json:"max_ms"`
}

// Percentiles returns them by nearest rank, so each is a time that was really seen.
func (l *Latencies) Percentiles() Percentiles {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.samples) == 0 {
		return Percentiles{}
	}
	slices.Sort(l.samples)
	at := func(percent float64) float64 {
		rank := int(math.Ceil(percent * float64(len(l.samples)) / 100))
		return float64(l.samples[rank-1].Microseconds()) / 1000
	}
	return Percentiles{len(l.samples), at(50), at(99), at(100)}
}
