package cli

import (
	"bytes"
	"encoding/json"
	"testing"

	"busbar/internal/online/load"
)

func TestLoadObjectsMeasuresBothServers(t *testing.T) {
	t.Parallel()
	var out bytes.Buffer
	var report load.SwarmReport
	status := Main([]string{"load", "objects", "--clients", "3", "--objects", "31", "--seconds", "1", "--json"}, &out, &out, nil)
	if err := json.Unmarshal(out.Bytes(), &report); status != 0 || err != nil {
		t.Fatalf("status %d: %s", status, &out)
	}
	ours, theirs := report.Busbar, report.Relay
	if ours.BytesPerUpdate > 14 || theirs.BytesPerUpdate < 130 || theirs.BytesPerUpdate > 145 || min(ours.Latency.P50, theirs.Latency.P50, ours.BytesPerUpdate) <= 0 {
		t.Errorf("the report is %s", &out)
	}
}

func TestLoadObjectsIsBounded(t *testing.T) {
	fails(t, "a room takes from 2 to 256 clients", "load", "objects", "--clients", "257")
	fails(t, "40 clients can own from 40 to 1280 objects", "load", "objects", "--objects", "1281")
	fails(t, "a run lasts from 1 to 60 seconds", "load", "objects", "--seconds", "61")
}
