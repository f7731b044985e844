package app

import (
	"busbar/internal/explain"
	"busbar/internal/history"
	"busbar/internal/profile"
	"busbar/internal/ui"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

// sitting is a play screen whose game saves by itself.
type sitting struct {
	*play.Scene
	app *App
	// game is nil once there is nothing more to save.
	game *profile.Game

	saved   history.Place
	savedAt float64
}

// play shows a game. restart, if not nil, begins it afresh.
func (a *App) play(game *profile.Game, setup play.Setup, restart func()) *sitting {
	s := &sitting{app: a, game: game, saved: setup.History.Now()}
	var askRestart func()
	if restart != nil {
		askRestart = func() {
			a.ask("menu.restart", "menu.restart-ask",
				menu.Item{Label: "menu.restart", Do: func() {
					s.discard()
					restart()
				}},
				menu.Item{Label: "menu.cancel", Do: a.Pop})
		}
	}
	setup.Settings = &a.profile.Settings
	setup.OpenMenu = func() {
		s.save()
		a.ask("menu.paused", "",
			menu.Item{Label: "menu.resume", Do: a.Pop},
			menu.Item{Label: "menu.restart", Do: askRestart},
			menu.Item{Label: "menu.settings", Do: a.openSettings},
			menu.Item{Label: "menu.controls", Do: a.openControls},
			menu.Item{Label: "menu.leave", Do: setup.Exit},
			menu.Item{Label: "menu.quit-game", Do: a.quit()})
	}
	s.Scene = play.New(setup)
	a.Show(s)
	return s
}

// Frame saves soon after a move, and now and then as time runs, since a closed tab gives no warning.
func (s *sitting) Frame(f *ui.Frame) {
	s.Scene.Frame(f)
	interval := 5.0
	switch {
	case !explain.Small(s.History.World()):
		interval = 120 // a large site takes more than a frame to save
	case s.History.Now().Sequence != s.saved.Sequence:
		interval = 0.5
	}
	if s.savedAt == 0 || f.Now-s.savedAt > interval {
		s.savedAt = f.Now
		s.save()
	}
}

// Leave implements scenes.Leaver.
func (s *sitting) Leave() { s.save() }

func (s *sitting) save() {
	if s.game != nil && s.History.Now() != s.saved {
		s.saved, s.game.Save = s.History.Now(), s.History.Save()
		s.app.profile.Keep(s.game, s.app.Now())
	}
}

func (s *sitting) discard() {
	if s.game != nil {
		s.app.profile.Forget(s.game)
	}
	s.game = nil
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

// PlayCustom plays a level that does not ship with the game.
func (a *App) PlayCustom(world *sim.World) {
	level := world.Level()
	game, log := a.inHand(&profile.Game{Mode: profile.Custom, Level: world.Hash(), Name: level.Name}, world)
	a.play(game, play.Setup{History: log, Caption: a.words.Say("levels.from-file"), Exit: a.showTitle},
		func() { a.PlayCustom(must(sim.NewWorld(level))) })
}
