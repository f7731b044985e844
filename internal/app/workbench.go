package app

import (
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/bound"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes"
	"busbar/scenes/board"
	"busbar/scenes/board/understudy"
	"busbar/scenes/editor"
	"busbar/scenes/play"
	"busbar/sim"
)

// workbench is an editor of any site, and the ways to try its level out.
type workbench struct {
	*editor.Scene
	drafts *drafts
	// home is the screen to come back to, and detour the playtest or replay that was last started.
	home, detour scenes.Scene
}

func (dr *drafts) newWorkbench(site board.Site, standIn *understudy.Understudy, company board.Company, openMenu func()) *workbench {
	w := &workbench{drafts: dr}
	w.Scene = editor.New(editor.Setup{
		Site: site, Understudy: standIn, Company: company, OpenMenu: openMenu, Playtest: w.playtest, Watch: w.watchSolution,
		Share: func() { dr.sharing.shareLevel(w.finished(), "share.level") },
	})
	dr.lendBlueprints(w.Board())
	return w
}

// finished is the level with every edit that has been asked for.
func (w *workbench) finished() *sim.World {
	w.Understudy.Finish()
	return w.Site.World()
}

// playtest plays a copy, so the editor comes back just as it was, undo and all.
// It is saved, and goes on where it was left for as long as the level is the same.
func (w *workbench) playtest(key string) {
	name, draft := w.finished().Terms().Name, w.finished().Freeze()
	var start *sim.Frozen
	await(w.drafts.shell, "sandbox.building", func(meter *work.Meter) (profile.Game, error) {
		start = builder(draft.Level(meter))(meter).Freeze()
		return profile.Game{Mode: profile.Playtest, Level: start.Hash(meter), Name: name}, nil
	}, orComplain(w.drafts.shell, func(like profile.Game) { w.openPlaytest(like, start, key) }))
}

func (w *workbench) openPlaytest(like profile.Game, start *sim.Frozen, key string) {
	dr := w.drafts
	back := func() { dr.Show(w.home) }
	caption := i18n.Key("editor.playtest")
	if key != "" {
		caption = func(words *i18n.Words) string { return words.Phrase("editor.testing", i18n.With{"Key": key}) }
	}
	levelPlay{
		games: dr.games, like: like, start: thawer(start),
		leaveBy: input.Playtest, shown: func(s *playScreen) { w.detour = s },
		setup: func(log *history.History) play.Setup {
			return play.Setup{Caption: caption, Exit: back, ExitLabel: "editor.back", NextLabel: "editor.keep", Next: func() {
				w.KeepSolution(strings.Split(strings.TrimSpace(string(history.FormatScript(log.Log()))), "\n"), log.World().Ledger().MostSpent())
				back()
			}}
		},
	}.open()
}

func (w *workbench) watchSolution() {
	dr, edited := w.drafts, w.finished().Freeze()
	await(dr.shell, "replay.preparing", func(meter *work.Meter) (*history.History, error) {
		level := edited.Level(meter)
		world, err := bound.BuildAny(level, meter)
		if err != nil {
			return nil, err
		}
		return rehearse(world.Freeze().Snapshot(meter), []byte(strings.Join(level.Solution, "\n")), meter)
	}, orComplain(dr.shell, func(replay *history.History) {
		dr.games.watch(replay, play.Setup{Caption: i18n.Key("share.replay"), Exit: func() { dr.Show(w.home) }, ExitLabel: "editor.back"})
		w.detour = dr.Screen()
	}))
}
