package work_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"busbar/internal/site/simtest"
	"busbar/internal/work"
	"busbar/sim"
)

func weakness(snapshot []byte) func(*work.Meter) (sim.Weakness, error) {
	return func(meter *work.Meter) (sim.Weakness, error) {
		world, err := sim.RestoreMetered(snapshot, meter)
		if err != nil {
			return sim.Weakness{}, err
		}
		return world.Weakness(sim.AnyCable), nil
	}
}

// A screen works on a copy of its world for a part of each frame, and shows the progress meanwhile.
func Example() {
	world, _ := sim.NewWorld(simtest.Mesh(10))
	job := work.New(weakness(world.Snapshot()))
	defer job.Cancel()
	for !job.Run(4 * time.Millisecond) {
		_, _ = job.Share()
	}
	worst, _ := job.Result()
	fmt.Println(worst == world.Weakness(sim.AnyCable))
	// Output: true
}

func TestSlicedPlayIsTheSameAsPlayAtOnce(t *testing.T) {
	slices := 0
	for seed := range uint64(30) {
		play := func(meter *work.Meter) (string, error) {
			gen := simtest.New(seed)
			world, err := sim.RestoreMetered(simtest.World(t, gen.Level()).Snapshot(), meter)
			gen.Play(30, world)
			return fmt.Sprint(world.Hash(), simtest.Figures(world), world.Weakness(sim.AnyCable), meter.Spent()), err
		}
		job := work.New(play)
		for !job.Run(0) {
			slices++
		}
		got, err := job.Result()
		if want, _ := play(&work.Meter{}); err != nil || got != want {
			t.Fatalf("seed %d gave %v and\n%s\nwant\n%s", seed, err, got, want)
		}
	}
	if slices < 100 {
		t.Errorf("there were only %d slices", slices)
	}
}

func TestProgressGrowsAndACancelEndsCostlyWork(t *testing.T) {
	job := work.New(weakness(simtest.World(t, simtest.Tangle(500)).Snapshot()))
	for share := 0.0; share == 0; share, _ = job.Share() {
		job.Run(0)
	}
	job.Cancel()
	share, _ := job.Share()
	if _, err := job.Result(); !errors.Is(err, work.ErrCancelled) || !job.Run(time.Hour) || share > 0.01 {
		t.Errorf("it gave %v at %v", err, share)
	}
}

func TestAPanicIsTheJobsErrorEvenWithinABound(t *testing.T) {
	job := work.New(func(meter *work.Meter) (bool, error) {
		return meter.Within(5, func() { panic([]string{"on purpose"}) }), nil
	})
	job.Run(time.Hour)
	if _, err := job.Result(); err == nil || !strings.Contains(err.Error(), "on purpose") {
		t.Errorf("it gave %v", err)
	}
}

func TestABoundStopsOnlyTheWorkWithinIt(t *testing.T) {
	var meter work.Meter
	forever := func() {
		for {
			meter.Spend(1)
		}
	}
	if !meter.Within(100, func() {
		if meter.Within(10, forever) || !meter.Within(10, func() { meter.Spend(10) }) {
			t.Error("an inner bound was wrong")
		}
	}) {
		t.Error("an inner bound stopped the outer work")
	}
	if meter.Within(10, func() { meter.Within(100, forever) }) || meter.Spent() != 32 {
		t.Errorf("an inner bound outlasted the outer one, at %d", meter.Spent())
	}
}

func TestACoreIsSharedByOwnerAndLightWorkWaitsOneTurnAtMost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		crew, turns := work.NewCrew(1), map[string]int{}
		ctx, stop := context.WithCancel(t.Context())
		var busy sync.WaitGroup
		for owner := range strings.FieldsSeq(strings.Repeat("many ", 20) + "one") {
			account := crew.Open(owner)
			busy.Go(func() {
				for err := error(nil); err == nil; {
					err = account.Turn(ctx, func() { turns[owner]++; time.Sleep(work.Slice) })
				}
			})
		}
		light := crew.Open("many")
		for range 100 {
			time.Sleep(33*time.Millisecond + time.Microsecond)
			if !light.Try(func() { time.Sleep(10 * time.Microsecond) }) {
				t.Fatal("light work had to wait")
			}
		}
		if light.Try(func() { time.Sleep(time.Second) }); light.Try(func() {}) {
			t.Error("heavy work did not have to wait")
		}
		asked := time.Now()
		_ = crew.Open("newcomer").Turn(ctx, func() {})
		waited := time.Since(asked)
		stop()
		if busy.Wait(); waited > 2*work.Slice || turns["one"] < turns["many"]-2 || turns["one"] > turns["many"]+2 {
			t.Errorf("a newcomer waited %v, and the turns were %v", waited, turns)
		}
		if !light.Try(func() {}) {
			t.Error("the core was not given back")
		}
	})
}
