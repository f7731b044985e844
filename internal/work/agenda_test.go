package work_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"busbar/internal/work"
)

// sliceEffort is enough to end a slice that has no time.
const sliceEffort = 64

func pressed() *work.Agenda { return &work.Agenda{Spare: func() time.Duration { return 0 }} }

// doubler takes three slices, and counts the runs that begin and that end.
type doubler struct{ begun, ended int }

func (d *doubler) of(n int) func() func(*work.Meter) int {
	return func() func(*work.Meter) int {
		return func(meter *work.Meter) int {
			d.begun++
			meter.Spend(sliceEffort)
			meter.Spend(sliceEffort)
			d.ended++
			return 2 * n
		}
	}
}

func TestAFigureIsUnknownUntilItIsThatOfItsKey(t *testing.T) {
	agenda, d := pressed(), doubler{}
	var figure work.Figure[int, int]
	var shown []int
	for _, key := range []int{1, 1, 1, 2, 3, 3, 3, 3, 3} {
		value, known := figure.Get(agenda, key, d.of(key))
		if known && value != 2*key {
			t.Fatalf("the figure for %d is %d", key, value)
		}
		shown = append(shown, value)
		agenda.Run()
	}
	if want := []int{0, 0, 2, 0, 0, 0, 0, 6, 6}; !slices.Equal(shown, want) || d != (doubler{3, 2}) || !agenda.Idle() {
		t.Errorf("it showed %v, want %v, after %+v", shown, want, d)
	}
}

func TestARenewedFigureStandsUntilTheNextIsKnown(t *testing.T) {
	agenda, d := new(work.Agenda), doubler{}
	var figure work.Figure[int, int]
	figure.Get(agenda, 0, d.of(1))
	figure.Renew()
	agenda.Spare = pressed().Spare
	var shown []int
	for range 3 {
		value, _ := figure.Get(agenda, 0, d.of(5))
		shown = append(shown, value)
		agenda.Run()
	}
	if !slices.Equal(shown, []int{2, 2, 10}) {
		t.Errorf("it showed %v", shown)
	}
}

func TestAFigureThatIsNoLongerAskedForIsGivenUp(t *testing.T) {
	agenda, d := pressed(), doubler{}
	new(work.Figure[int, int]).Get(agenda, 1, d.of(1))
	agenda.Run()
	if agenda.Run(); !agenda.Idle() || d.ended > 0 {
		t.Errorf("it went on: %+v", d)
	}
}

func TestGuardedWorkIsLeftOnlyWhereThatIsSafe(t *testing.T) {
	step := 0
	job := work.New(func(meter *work.Meter) (int, error) {
		meter.Guard(func() bool { return step%5 == 0 }, func() {
			for step = 1; step < 20; step++ {
				meter.Spend(sliceEffort)
			}
		})
		return step, nil
	})
	job.Run(0)
	job.Abandon()
	job.Run(work.Forever)
	if _, err := job.Result(); !errors.Is(err, work.ErrCancelled) || step != 5 {
		t.Errorf("it gave %v at step %d", err, step)
	}
}

func TestFramesGoOnWhileAJobWaitsForTheDisk(t *testing.T) {
	agenda, disk := pressed(), make(chan int)
	job := work.New(func(meter *work.Meter) (read int, _ error) {
		meter.Beside(func() { read = <-disk })
		return read, nil
	})
	agenda.Add(job)
	for range 10 {
		agenda.Run()
	}
	disk <- 7 // which would never be reached if a frame waited
	for !agenda.Idle() {
		agenda.Run()
	}
	if read, err := job.Result(); read != 7 || err != nil {
		t.Errorf("it gave %d and %v", read, err)
	}
}

func TestUrgentWorkComesFirstAndStarvesNothing(t *testing.T) {
	agenda, turns := pressed(), ""
	task := func(name string) work.Task {
		return work.New(func(meter *work.Meter) (bool, error) {
			for range 3 {
				turns += name
				meter.Pause()
			}
			return true, nil
		})
	}
	agenda.Add(task("a"))
	agenda.Add(task("b"))
	agenda.AddUrgent(task("!"))
	for !agenda.Idle() {
		agenda.Run()
	}
	if turns != "!a!b!abab" {
		t.Errorf("the turns were %s", turns)
	}
}
