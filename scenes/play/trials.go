package play

import (
	"busbar/internal/kit/ui"
	"busbar/internal/work"
	"busbar/sim"
)

// trial is the worst loss of one kind, which is tried beside the frame after each change of the board.
type trial = work.Figure[triedBoard, sim.Weakness]

type triedBoard struct {
	world    *sim.World
	revision int64
}

func (s *Scene) trialOf(loss sim.Loss) *trial {
	if s.trials[loss] == nil {
		s.trials[loss] = new(trial)
	}
	return s.trials[loss]
}

func (s *Scene) weakness(f *ui.Frame, loss sim.Loss) (worst sim.Weakness, known bool) {
	world := s.world()
	return s.trialOf(loss).Get(f.Work, triedBoard{world, world.Revision()}, func() func(*work.Meter) sim.Weakness {
		frozen := world.Freeze()
		return func(meter *work.Meter) sim.Weakness { return frozen.Weakness(loss, meter) }
	})
}

// progress is how a goal stands. While its trial is under way, it has no value and is not met.
func (s *Scene) progress(f *ui.Frame, goal sim.Goal) (p sim.Progress, known bool) {
	if loss := goal.Kind.Spec().Survives; loss != sim.NoLoss {
		if _, known := s.weakness(f, loss); !known {
			return sim.Progress{Goal: goal}, false
		}
	}
	return s.world().Progress(goal), true
}
