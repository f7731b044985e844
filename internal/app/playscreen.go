package app

import (
	"cmp"

	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/internal/work"
	"busbar/scenes/board/understudy"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

// games plays, saves and replays any site, whichever mode it belongs to.
type games struct {
	*shell
	menus   *menus
	sharing *sharing
	// inviter returns the way to host a game in hand.
	inviter func(*profile.Game, *history.History) func()
}

// playScreen is a play screen whose game saves by itself.
type playScreen struct {
	*play.Scene
	autosave
	// leaveBy, if set, is a key that exits.
	leaveBy input.Action
	// others, if set, returns the way to the level's other saved games, or nil if there are none.
	others func() func()
	// share and edit are set for a sandbox.
	share, edit func()
	// run is set for an endless run that is scored.
	run *scoredRun
}

// play shows a game, and saves it unless game is nil. restart, if not nil, begins it afresh.
func (gm *games) play(game *profile.Game, log *history.History, setup play.Setup, restart func()) *playScreen {
	mode := shift.Afresh
	if setup.Replay {
		mode = shift.Replay
	} else if log.World().Terms().Ticks == 0 {
		mode = shift.Follow
	}
	site := understudy.For(shift.New(log, mode))
	s := &playScreen{autosave: newAutosave(site)}
	if game != nil {
		s.keep = gm.keeper(game, log)
	}
	finished := setup.Finished
	setup.Finished = func(world *sim.World) {
		if finished != nil {
			finished(world)
		}
		s.saveSoon(gm.agenda) // before a rewind can take the ending away
	}
	setup.Shift, setup.Understudy, setup.Settings = site, site.Understudy, &gm.profile.Settings
	setup.OpenMenu = func() { gm.openPauseMenu(s, game, restart) }
	s.Scene = play.New(setup)
	gm.lendBlueprints(s.Board())
	gm.Show(s)
	return s
}

// keeper returns what saves a game. Where a rewind has cut off a win, or work in a sandbox, the bin gets the game as it was.
func (gm *games) keeper(game *profile.Game, log *history.History) func() func(*work.Meter) {
	type state struct {
		cut int64 // moves that were made, and are no longer in the log
		won bool
	}
	look := func() (history.Frozen, state) {
		end := log.FreezeEnd()
		return end, state{log.Gestures() - int64(log.End().Sequence), end.Phase == sim.Won}
	}
	_, was := look()
	return func() func(*work.Meter) {
		end, now := look()
		lost := now.cut > was.cut && (was.won || game.Mode == profile.Sandbox) || was.won && !now.won
		was = now
		return func(meter *work.Meter) {
			if lost {
				gm.profile.BinCopy(*game, profile.Rewound, meter)
			}
			game.Save = end.Save(meter)
			gm.profile.KeepMetered(game, gm.Now(), meter)
		}
	}
}

func (gm *games) openPauseMenu(s *playScreen, game *profile.Game, restart func()) {
	s.saveNext()
	confirmed := func(label, text string, do func()) func() {
		if do == nil {
			return nil
		}
		return func() {
			gm.ask(label, text, menu.Item{Label: label, Do: func() {
				s.Save()
				s.stopSaving()
				do()
			}}, menu.Item{Label: "menu.cancel", Do: gm.Pop})
		}
	}
	var invite, others, end func()
	warning := "menu.restart-ask"
	if game != nil && game.Mode != profile.Playtest {
		invite = gm.inviter(game, s.log)
	}
	if s.others != nil {
		others = s.others()
	}
	if s.run != nil && s.run.underWay() {
		end, warning = s.run.endAndLeave, "saves.restart-run-ask"
	}
	gm.ask("menu.paused", "",
		menu.Item{Label: "menu.resume", Do: gm.Pop},
		menu.Item{Label: "online.invite", Do: invite},
		menu.Item{Label: "sandbox.share", Do: s.share},
		menu.Item{Label: "sandbox.edit", Do: s.edit},
		menu.Item{Label: "menu.restart", Do: confirmed("menu.restart", warning, restart)},
		menu.Item{Label: "saves.end-run", Do: confirmed("saves.end-run", "saves.end-run-ask", end)},
		menu.Item{Label: "saves.others", Do: others},
		menu.Item{Label: "menu.skip", Do: s.Skip},
		menu.Item{Label: "menu.guide", Do: gm.openGuide},
		menu.Item{Label: "menu.settings", Do: gm.menus.openSettings},
		menu.Item{Label: "menu.controls", Do: gm.menus.openControls},
		menu.Item{Label: cmp.Or(s.ExitLabel, "menu.leave"), Do: s.Exit},
		menu.Item{Label: "menu.quit-game", Do: gm.menus.quit()})
}

func (s *playScreen) Frame(f *ui.Frame) {
	if s.run != nil && s.run.leaveIfOvertaken(f) {
		return
	}
	s.Scene.Frame(f)
	s.frame(f)
	if f.Input.Did(s.leaveBy) {
		s.Exit()
	}
}
