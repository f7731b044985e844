package load

import (
	"testing"
	"time"
)

func TestPercentilesAreByNearestRank(t *testing.T) {
	var latencies Latencies
	if got := latencies.Percentiles(); got != (Percentiles{}) {
		t.Errorf("no samples gave %+v", got)
	}
	for ms := 200; ms > 0; ms-- {
		latencies.Add(time.Duration(ms) * time.Millisecond)
	}
	if got, want := latencies.Percentiles(), (Percentiles{Samples: 200, P50: 100, P99: 198, Max: 200}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
