package explain

import (
	"slices"
	"testing"

	"busbar/sim"
)

func TestTheFirstFailureIsTheOverloadThatMattered(t *testing.T) {
	passing, fatal := sim.Ends{0, 1}, sim.Ends{1, 2}
	events := []sim.Event{
		{Tick: 1, What: sim.RushHour}, {Tick: 2, What: sim.Overload, Ends: passing},
		{Tick: 50, What: sim.Overload, Ends: fatal}, {Tick: 400, What: sim.CableDown, Ends: fatal},
	}
	for count, want := range map[int]int64{1: 0, 3: 2, 4: 50} {
		if got, ok := FirstFailure(events[:count]); got.Tick != want || ok != (want > 0) {
			t.Errorf("of %d events, the first failure is %+v", count, got)
		}
	}
}

func TestHeadlinesMergeOnlyWhatHappensTogether(t *testing.T) {
	events := []sim.Event{
		{Tick: 5, What: sim.CableDown}, {Tick: 6, What: sim.CableDown}, {Tick: 6, What: sim.Brownout}, {Tick: 90, What: sim.Brownout},
	}
	if got := Headlines(events); !slices.Equal(got, []sim.Event{events[0], events[2], events[3]}) {
		t.Errorf("got %v", got)
	}
}
