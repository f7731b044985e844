package steps

import "testing"

func counter(count *int, ended *bool) *Job[int] {
	return Start(func(m *Meter) int {
		defer func() { *ended = true }()
		for ; *count < 100; *count++ {
			m.Spend(1)
		}
		return *count
	})
}

func TestAJobRunsOnlyItsSlice(t *testing.T) {
	count, ended := 0, false
	job := counter(&count, &ended)
	if job.Run(10) || job.Run(20) || job.Spent() != 30 {
		t.Fatalf("after slices of 10 and 20 it has spent %d", job.Spent())
	}
	if job.Result() != 100 || !job.Run(1) {
		t.Errorf("it ended at %d, want 100", count)
	}
	if job.Stop(); job.Result() != 100 {
		t.Error("stopping a job that was done lost its result")
	}
}

func TestAStoppedJobUnwinds(t *testing.T) {
	count, ended := 0, false
	job := counter(&count, &ended)
	job.Run(10)
	if job.Stop(); !ended || job.Run(1000) || job.Result() != 0 || count > 10 {
		t.Errorf("ended is %v, and it counted to %d", ended, count)
	}
}

func TestAJobPassesOnItsPanic(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "a fault" {
			t.Errorf("the panic was %v", cause)
		}
	}()
	Start(func(*Meter) int { panic("a fault") }).Result()
}
