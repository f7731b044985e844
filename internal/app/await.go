package app

import (
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/menu"
	"busbar/sim"
)

// await does work that the next screen needs, and then calls then, unless the player gives it up.
// Quick work is done at once. Any other is done behind a dialog with the words at a key.
func await[T any](sh *shell, key string, do func(*work.Meter) (T, error), then func(T, error)) {
	job := work.Start(sh.agenda, do)
	if job.Ended() {
		then(work.Must(job))
		return
	}
	sh.Push(&menu.Busy{Text: key, Job: job, Dismiss: sh.Pop, Done: func() {
		sh.Pop()
		then(work.Must(job))
	}})
}

// orComplain makes an end for await that says why the work failed, if it did.
func orComplain[T any](sh *shell, use func(T)) func(T, error) {
	return func(result T, err error) {
		if err != nil {
			sh.complain(err)
		} else {
			use(result)
		}
	}
}

// ready does all that the first frame on a history would otherwise have to.
func ready(log *history.History) *history.History {
	log.World().Evaluate()
	return log
}

// begin starts a history on a world that may take a while to build.
func (sh *shell) begin(build func(*work.Meter) *sim.World, rights sim.Rights, then func(*history.History)) {
	await(sh, "sandbox.building", func(meter *work.Meter) (*history.History, error) {
		world := build(meter)
		world.SetMeter(meter)
		return ready(history.New(world, rights)), nil
	}, orComplain(sh, then))
}

// builder is for a level that is known to build.
func builder(level *sim.Level) func(*work.Meter) *sim.World {
	return func(meter *work.Meter) *sim.World { return must(sim.NewWorldMetered(level, meter)) }
}

func thawer(frozen *sim.Frozen) func(*work.Meter) *sim.World {
	return func(meter *work.Meter) *sim.World { return frozen.Thaw(meter) }
}

// resume opens a saved game. One that will not open is set aside, and otherwise is called.
func (sh *shell) resume(game *profile.Game, then func(*history.History), otherwise func()) {
	await(sh, "sandbox.building", func(meter *work.Meter) (*history.History, error) {
		log, err := history.OpenMetered(game.Save, meter)
		if err != nil {
			return nil, err
		}
		return ready(log), nil
	}, func(log *history.History, err error) {
		if err != nil {
			sh.profile.SetAside(game)
			otherwise()
		} else {
			then(log)
		}
	})
}
