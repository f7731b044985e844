package load

import (
	"testing"
	"time"
)

func TestAStallCountsAgainstEverySendThatItHeldUp(t *testing.T) {
	log := newFlightLog(Swarm{Clients: 2, Objects: 2, Seconds: 1})
	log.began = log.began.Add(-time.Hour)
	for step, sent := range map[int]time.Duration{1: 10 * time.Minute, 2: 20 * time.Minute, 4: 40 * time.Minute, 5: 50 * time.Minute} {
		log.sentAt[1][step].Store(int64(sent))
	}
	w := log.watch(0)
	if w.see(1, 4); !w.isOwed() {
		t.Error("the fifth step is not missed")
	}
	w.end()
	if got := log.latencies.Percentiles(); got.Samples != 4 || got.Max < 50*60_000 || log.lost.Load() != 1 {
		t.Errorf("got %+v, of which %d never came", got, log.lost.Load())
	}
}
