package app

import (
	"fmt"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/site/endless"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

// runs is endless mode.
type runs struct {
	*shell
	files *files
	games *games
}

func (rn *runs) showEndless() {
	rn.Save() // so that a run in play is saved before it is listed
	screen := &menu.Endless{
		DailySeed: endless.DailySeed(rn.Now()), Runs: rn.profile.Runs(),
		Start: rn.startRun, Random: func() { rn.startRun(rn.random.Int64N(1_000_000)) }, Back: rn.showTitle,
		Export: func(run profile.Run) {
			rn.files.saveFile(fmt.Sprintf("run-%d-%d.txt", run.Seed, run.Score), []byte(run.Replay))
		},
	}
	for _, game := range rn.profile.Games(profile.Endless) {
		if world, err := sim.Restore(game.Save.Board); err != nil {
			rn.profile.SetAside(game)
		} else {
			screen.InHand = append(screen.InHand, menu.RunInHand{RunStatus: world.Run(), Resume: func() { rn.resumeRun(game) }})
		}
	}
	rn.Show(screen)
}

// dailyRun marks the saved game of a run that began as the day's.
const dailyRun = "daily"

func (rn *runs) startRun(seed int64) {
	game := &profile.Game{Mode: profile.Endless}
	if seed == endless.DailySeed(rn.Now()) {
		game.Level = dailyRun
	}
	rn.playRun(game, history.New(must(sim.NewWorld(sim.Endless(seed))), sim.Player))
}

// resumeRun reads the run again, as another tab may have gone on with it since it was listed.
func (rn *runs) resumeRun(listed *profile.Game) {
	if game := rn.profile.Game(listed.Item()); game != nil {
		rn.resume(game, func(log *history.History) { rn.playRun(game, log) }, rn.showEndless)
	} else {
		rn.showEndless()
	}
}

// scoredRun is an endless run in play. It has one line of play and one place in the table, however many tabs have it open.
type scoredRun struct {
	runs      *runs
	game      *profile.Game
	log       *history.History
	over      bool
	unchecked time.Duration
}

func (rn *runs) playRun(game *profile.Game, log *history.History) {
	run, seed := &scoredRun{runs: rn, game: game, log: log}, log.World().Terms().Seed
	var s *playScreen
	s = rn.games.play(game, log, play.Setup{
		Exit: rn.showEndless, ExitLabel: "endless.leave",
		Caption: func(w *i18n.Words) string { return w.Phrase("endless.caption", i18n.With{"Seed": fmt.Sprint(seed)}) },
		Finished: func(*sim.World) {
			s.stopSaving()
			run.enterInTable()
		},
	}, func() {
		if run.underWay() {
			run.end()
		} else {
			rn.profile.Forget(game, profile.Restarted)
		}
		rn.startRun(seed)
	})
	s.run = run
}

func (r *scoredRun) underWay() bool { return !r.over && r.log.World().Tick() > 0 }

func (r *scoredRun) enterInTable() {
	world := r.log.World()
	run := profile.Run{
		Seed: world.Terms().Seed, Daily: r.game.Level == dailyRun, Days: world.Run().Day, Score: world.Run().Score, Ended: r.runs.Now(),
	}
	if endless.Replayable(r.log) {
		run.Replay = string(endless.Replay(r.log))
	}
	r.over = true
	r.runs.profile.EndRun(r.game, run)
}

// end is the player's choice, so the site goes to the bin.
func (r *scoredRun) end() {
	r.runs.profile.BinCopy(*r.game, profile.Ended, new(work.Meter))
	r.enterInTable()
	r.runs.tell(r.runs.words.Count("saves.run-ended", r.log.World().Run().Score))
}

func (r *scoredRun) endAndLeave() {
	r.end()
	r.runs.showEndless()
}

// leaveIfOvertaken counts real time, so that a tab that was hidden looks before it takes a move.
func (r *scoredRun) leaveIfOvertaken(f *ui.Frame) bool {
	if r.unchecked += f.Timing.Elapsed; r.over || r.unchecked < time.Second/2 {
		return false
	}
	if r.unchecked = 0; !r.runs.profile.Overtaken(r.game) {
		return false
	}
	r.runs.showEndless()
	r.runs.tell(f.Say("saves.run-overtaken"))
	return true
}
