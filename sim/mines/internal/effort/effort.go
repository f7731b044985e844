// Package effort counts work, so that it can be limited with no clock, and reports it to whoever shares the time out.
package effort

// Meter is told of work as it is done. It has no say in any result. A method may block, or panic to abandon the work.
type Meter interface {
	// Spend counts effort, of which one is a few hundred nanoseconds' work.
	Spend(effort int)
	// Reach says how far the work has come. A total of zero means that it cannot tell.
	Reach(done, total int)
	// Beside calls a function that cannot be paused, and shares nothing with other work.
	Beside(do func())
}

const (
	stepsPerEffort = 64
	// reportGap is the steps between two reports, which are too dear to make for each.
	reportGap = 8192
	// stretch is the most items that a pass visits between two counts.
	stretch = 4096
)

// Steps counts the steps of one piece of work. A step is a few nanoseconds' work, such as a look at one neighbour.
type Steps struct {
	// Meter may be nil.
	Meter Meter
	// Budget, if set, is what the meter is told the progress against.
	Budget int64

	spent, reported int64
}

// Spend counts steps, and is where the meter may pause the work.
func (s *Steps) Spend(steps int) {
	if s.spent += int64(steps); s.spent-s.reported >= reportGap {
		s.report()
	}
}

func (s *Steps) report() {
	const all = 1000
	effort := int((s.spent - s.reported) / stepsPerEffort)
	if s.reported = s.spent; s.Meter == nil {
		return
	}
	if s.Budget > 0 {
		s.Meter.Reach(int(min(s.spent*all/s.Budget, all)), all)
	}
	s.Meter.Spend(effort)
}

// Spent is the number of steps so far.
func (s *Steps) Spent() int64 { return s.spent }

// Pass visits so many items a stretch at a time, and counts a step for every four.
func (s *Steps) Pass(items int, visit func(from, to int)) {
	for from := 0; from < items; from += stretch {
		to := min(from+stretch, items)
		visit(from, to)
		s.Spend(1 + (to-from)/4)
	}
}
