package app

import (
	"cmp"

	"busbar/internal/i18n"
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
}

// play shows a game, and saves it unless game is nil. restart, if not nil, begins it afresh.
func (a *App) play(game *profile.Game, log *history.History, setup play.Setup, restart func()) *sitting {
	s := &sitting{autosave: autosave{log: log, saved: markOf(log)}}
	if game != nil {
		s.keep = func() {
			game.Save = log.Save()
			a.profile.Keep(game, a.Now())
		}
	}
	var askRestart func()
	if restart != nil {
		askRestart = func() {
			a.ask("menu.restart", "menu.restart-ask",
				menu.Item{Label: "menu.restart", Do: func() {
					s.keep = nil
					restart()
				}},
				menu.Item{Label: "menu.cancel", Do: a.Pop})
		}
	}
	mode := shift.Afresh
	if setup.Replay {
		mode = shift.Replay
	} else if log.World().Terms().Ticks == 0 {
		mode = shift.Follow
	}
	setup.Shift, setup.Settings = shift.New(log, mode), &a.profile.Settings
	setup.OpenMenu = func() {
		s.Save()
		a.ask("menu.paused", "",
			menu.Item{Label: "menu.resume", Do: a.Pop},
			menu.Item{Label: "online.invite", Do: a.inviter(game, log)},
			menu.Item{Label: "menu.restart", Do: askRestart},
			menu.Item{Label: "menu.skip", Do: setup.Skip},
			menu.Item{Label: "menu.guide", Do: a.openGuide},
			menu.Item{Label: "menu.settings", Do: a.openSettings},
			menu.Item{Label: "menu.controls", Do: a.openControls},
			menu.Item{Label: cmp.Or(setup.ExitLabel, "menu.leave"), Do: setup.Exit},
			menu.Item{Label: "menu.quit-game", Do: a.quit()})
	}
	s.Scene = play.New(setup)
	a.Show(s)
	return s
}

func (s *sitting) Frame(f *ui.Frame) {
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

// inHand returns the newest saved game of a level, or else starts it. One that was over goes back to planning.
func (a *App) inHand(fresh *profile.Game, world *sim.World) (*profile.Game, *history.History) {
	a.Save() // the level may be the one in play
	for _, game := range a.profile.Games(fresh.Mode) {
		if game.Level != fresh.Level {
			continue
		}
		log, ok := a.resume(game)
		if ok && log.World().Phase().Over() {
			log.Rewind(log.At(0))
		}
		if ok && !log.World().Phase().Over() {
			return game, log
		}
	}
	return fresh, history.New(world, sim.Player)
}

// forgetLevel clears the way for a level to be started afresh.
func (a *App) forgetLevel(like *profile.Game) {
	for _, game := range a.profile.Games(like.Mode) {
		if game.Level == like.Level {
			a.profile.Forget(game)
		}
	}
}

// PlayCustom plays a level that does not ship with the game.
func (a *App) PlayCustom(world *sim.World) {
	const mostKept = 30 // browser storage is small, and these games are on no shelf
	kept := a.profile.Games(profile.Custom)
	for _, old := range kept[min(len(kept), mostKept):] {
		a.profile.Forget(old)
	}
	level := world.Level()
	game, log := a.inHand(&profile.Game{Mode: profile.Custom, Level: world.Hash(), Name: level.Name}, world)
	a.play(game, log, play.Setup{Caption: i18n.Key("levels.from-file"), Exit: a.showTitle, Share: a.solutionSharer(log)}, func() {
		a.forgetLevel(game)
		a.PlayCustom(must(sim.NewWorld(level)))
	})
}
