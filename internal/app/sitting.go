package app

import (
	"cmp"

	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

// sitting is a play screen whose game saves by itself.
type sitting struct {
	*play.Scene
	autosave
	// leaveBy, if set, is a key that exits.
	leaveBy input.Action
	// others, if set, returns the way to the level's other saved games, or nil if there are none.
	others func() func()
	// run is set for an endless run that is scored.
	run *scoredRun
}

// play shows a game, and saves it unless game is nil. restart, if not nil, begins it afresh.
func (a *App) play(game *profile.Game, log *history.History, setup play.Setup, restart func()) *sitting {
	s := &sitting{autosave: autosave{log: log, saved: markOf(log)}}
	if game != nil {
		s.keep = a.keeper(game, log)
	}
	mode := shift.Afresh
	if setup.Replay {
		mode = shift.Replay
	} else if log.World().Terms().Ticks == 0 {
		mode = shift.Follow
	}
	finished := setup.Finished
	setup.Finished = func(world *sim.World) {
		if finished != nil {
			finished(world)
		}
		s.Save() // before a rewind can take the ending away
	}
	setup.Shift, setup.Settings = shift.New(log, mode), &a.profile.Settings
	setup.OpenMenu = func() { a.openPauseMenu(s, game, restart) }
	s.Scene = play.New(setup)
	a.Show(s)
	return s
}

// keeper returns what saves a game. Where a rewind has cut off a win, or work in a sandbox, the bin gets the game as it was.
func (a *App) keeper(game *profile.Game, log *history.History) func() {
	type state struct {
		cut int64 // moves that were made, and are no longer in the log
		won bool
	}
	look := func() state { return state{log.Gestures() - int64(log.End().Sequence), log.World().Phase() == sim.Won} }
	was := look()
	return func() {
		now := look()
		if now.cut > was.cut && (was.won || game.Mode == profile.Sandbox) || was.won && !now.won {
			a.profile.BinCopy(*game, profile.Rewound)
		}
		was, game.Save = now, log.Save()
		a.profile.Keep(game, a.Now())
	}
}

func (a *App) openPauseMenu(s *sitting, game *profile.Game, restart func()) {
	s.Save()
	confirmed := func(label, text string, do func()) func() {
		if do == nil {
			return nil
		}
		return func() {
			a.ask(label, text, menu.Item{Label: label, Do: func() {
				s.Save()
				s.keep = nil
				do()
			}}, menu.Item{Label: "menu.cancel", Do: a.Pop})
		}
	}
	var invite, others, end func()
	warning := "menu.restart-ask"
	if game != nil && game.Mode != profile.Playtest {
		invite = a.inviter(game, s.log)
	}
	if s.others != nil {
		others = s.others()
	}
	if s.run != nil && s.run.underWay() {
		end, warning = s.run.endAndLeave, "saves.restart-run-ask"
	}
	a.ask("menu.paused", "",
		menu.Item{Label: "menu.resume", Do: a.Pop},
		menu.Item{Label: "online.invite", Do: invite},
		menu.Item{Label: "menu.restart", Do: confirmed("menu.restart", warning, restart)},
		menu.Item{Label: "saves.end-run", Do: confirmed("saves.end-run", "saves.end-run-ask", end)},
		menu.Item{Label: "saves.others", Do: others},
		menu.Item{Label: "menu.skip", Do: s.Skip},
		menu.Item{Label: "menu.guide", Do: a.openGuide},
		menu.Item{Label: "menu.settings", Do: a.openSettings},
		menu.Item{Label: "menu.controls", Do: a.openControls},
		menu.Item{Label: cmp.Or(s.ExitLabel, "menu.leave"), Do: s.Exit},
		menu.Item{Label: "menu.quit-game", Do: a.quit()})
}

func (s *sitting) Frame(f *ui.Frame) {
	if s.run != nil && s.run.leaveIfOvertaken(f) {
		return
	}
	s.Scene.Frame(f)
	s.frame(f)
	if f.Input.Did(s.leaveBy) {
		s.Exit()
	}
}

// resume opens a saved game, or sets it aside if it will not open.
func (a *App) resume(game *profile.Game) (*history.History, bool) {
	log, err := history.Open(game.Save)
	if err != nil {
		a.profile.SetAside(game)
	}
	return log, err == nil
}
