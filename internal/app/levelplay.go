package app

import (
	"cmp"
	"fmt"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/lobby"
	"busbar/scenes/play"
	"busbar/sim"
)

// levelPlay is a level that can be begun again and again, and whose saved games share a mode and a key.
type levelPlay struct {
	games *games
	like  profile.Game
	// start is nil where the beginning is no longer known.
	start func(*work.Meter) *sim.World
	setup func(*history.History) play.Setup
	// leaveBy, if set, is a key that exits, and shown is told of each screen.
	leaveBy input.Action
	shown   func(*playScreen)
}

func (l levelPlay) saved() []*profile.Game {
	return slices.DeleteFunc(l.games.profile.Games(l.like.Mode), func(game *profile.Game) bool { return game.Level != l.like.Level })
}

// open goes on with the newest saved game, or else begins.
func (l levelPlay) open() {
	l.games.Save() // the level may be the one in play
	saved := l.saved()
	l.openFirstOf(saved, len(saved))
}

// openFirstOf passes over the saved games that will not open, or that have nothing to go on with.
func (l levelPlay) openFirstOf(saved []*profile.Game, ofHowMany int) {
	if len(saved) == 0 {
		l.begin()
		return
	}
	next := func() { l.openFirstOf(saved[1:], ofHowMany) }
	l.games.resume(saved[0], func(log *history.History) {
		if log.World().Phase().Over() && log.Origin() == log.End() {
			next()
		} else if l.show(saved[0], log); ofHowMany > 1 {
			l.games.tell(l.games.words.Count("saves.several", int64(ofHowMany)))
		}
	}, next)
}

func (l levelPlay) begin() {
	fresh := l.like
	l.games.begin(l.start, sim.Player, func(log *history.History) { l.show(&fresh, log) })
}

func (l levelPlay) resume(game *profile.Game) {
	l.games.resume(game, func(log *history.History) { l.show(game, log) }, func() {})
}

// show takes a shift that is over back to planning, unless that would hide moves that were made as it ran.
func (l levelPlay) show(game *profile.Game, log *history.History) {
	var restart func()
	if l.start != nil {
		restart = func() {
			l.games.profile.Forget(game, profile.Restarted)
			l.begin()
		}
	}
	s := l.games.play(game, log, l.setup(log), restart)
	if log.World().Phase().Over() && log.End().Sequence <= log.At(0).Sequence+1 {
		s.RewindTo(0)
	}
	s.leaveBy, s.others = l.leaveBy, func() func() { return l.chooser(game) }
	if l.shown != nil {
		l.shown(s)
	}
}

// chooser offers the level's other saved games, as from an import or another tab. It is nil if there are none.
func (l levelPlay) chooser(inHand *profile.Game) func() {
	gm := l.games
	var options []lobby.Option
	for _, game := range l.saved() {
		if game.ID == inHand.ID {
			continue
		}
		option := lobby.Option{ID: fmt.Sprint("other/", len(options)), Label: gm.words.Moment(game.Saved), Icon: look.Page, Do: func() { l.resume(game) }}
		if option.World = pictureOf(game); option.World != nil {
			option.Note = gm.words.Count("shelf.detail", int64(option.World.PartCount()))
		}
		options = append(options, option)
	}
	if len(options) == 0 {
		return nil
	}
	return func() { gm.choose("saves.others", "", options...) }
}

func (gm *games) customPlay(like profile.Game, start func(*work.Meter) *sim.World) levelPlay {
	caption := "levels.from-file"
	if like.Mode != profile.Custom {
		caption = "saves.kind." + string(like.Mode)
	}
	return levelPlay{games: gm, like: like, start: start, setup: func(log *history.History) play.Setup {
		return play.Setup{Caption: i18n.Key(caption), Exit: gm.showTitle, Share: gm.sharing.solutionSharer(log)}
	}}
}

func (gm *games) playCustom(world *sim.World) {
	await(gm.shell, "sandbox.building", func(meter *work.Meter) (levelPlay, error) {
		world.SetMeter(meter)
		start := world.Freeze()
		return gm.customPlay(profile.Game{Mode: profile.Custom, Level: start.Key(meter), Name: world.Terms().Name}, thawer(start)), nil
	}, orComplain(gm.shell, levelPlay.open))
}

// resumeCustom plays a saved game whose level is known only from the game.
func (gm *games) resumeCustom(game *profile.Game) {
	gm.resume(game, func(log *history.History) {
		var start func(*work.Meter) *sim.World
		if log.Origin().Tick == 0 {
			start = thawer(log.FrozenStart())
		}
		gm.customPlay(profile.Game{Mode: game.Mode, Level: cmp.Or(game.Level, game.ID), Name: game.Name}, start).show(game, log)
	}, func() {})
}
