package app

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/internal/site/endless"
	"busbar/internal/site/history"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

func (a *App) showEndless() {
	a.Save() // so that a run in play is saved before it is listed
	screen := &menu.Endless{
		DailySeed: endless.DailySeed(a.Now()), Runs: a.profile.Runs(),
		Start: a.startRun, Random: func() { a.startRun(a.random.Int64N(1_000_000)) }, Back: a.showTitle,
		Export: func(run profile.Run) {
			a.saveFile(fmt.Sprintf("run-%d-%d.txt", run.Seed, run.Score), []byte(run.Replay))
		},
	}
	for _, game := range a.profile.Games(profile.Endless) {
		if world, err := sim.Restore(game.Save.Board); err != nil {
			a.profile.SetAside(game)
		} else {
			screen.InHand = append(screen.InHand, menu.RunInHand{RunStatus: world.Run(), Resume: func() {
				a.playRun(game, must(history.Open(game.Save)))
			}})
		}
	}
	a.Show(screen)
}

// dailyRun marks the saved game of a run that began as the day's.
const dailyRun = "daily"

func (a *App) startRun(seed int64) {
	game := &profile.Game{Mode: profile.Endless}
	if seed == endless.DailySeed(a.Now()) {
		game.Level = dailyRun
	}
	a.playRun(game, history.New(must(sim.NewWorld(sim.Endless(seed))), sim.Player))
}

func (a *App) playRun(game *profile.Game, log *history.History) {
	seed := log.World().Terms().Seed
	var s *sitting
	s = a.play(game, log, play.Setup{
		Exit: a.showEndless, ExitLabel: "endless.leave",
		Caption: func(w *i18n.Words) string { return w.Phrase("endless.caption", i18n.With{"Seed": fmt.Sprint(seed)}) },
		Finished: func(world *sim.World) {
			run := world.Run()
			record := profile.Run{Seed: seed, Daily: game.Level == dailyRun, Days: run.Day, Score: run.Score, Ended: a.Now()}
			if endless.Replayable(log) {
				record.Replay = string(endless.Replay(log))
			}
			a.profile.AddRun(record)
			s.keep = nil
			a.profile.Forget(game)
		},
	}, func() {
		a.profile.Forget(game)
		a.startRun(seed)
	})
}
