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
	"busbar/scenes/lobby"
	"busbar/scenes/play"
	"busbar/sim"
)

// levelPlay is a level that can be begun again and again, and whose saved games share a mode and a key.
type levelPlay struct {
	app  *App
	like profile.Game
	// start is nil where the beginning is no longer known.
	start func() *sim.World
	setup func(*history.History) play.Setup
	// leaveBy, if set, is a key that exits, and shown is told of each screen.
	leaveBy input.Action
	shown   func(*sitting)
}

func (l levelPlay) games() []*profile.Game {
	return slices.DeleteFunc(l.app.profile.Games(l.like.Mode), func(game *profile.Game) bool { return game.Level != l.like.Level })
}

// open goes on with the newest saved game, or else begins.
func (l levelPlay) open() {
	l.app.Save() // the level may be the one in play
	games := l.games()
	for _, game := range games {
		if log, ok := l.app.resume(game); ok && (!log.World().Phase().Over() || log.Origin() != log.End()) {
			if l.show(game, log); len(games) > 1 {
				l.app.tell(l.app.words.Count("saves.several", int64(len(games))))
			}
			return
		}
	}
	l.begin()
}

func (l levelPlay) begin() {
	fresh := l.like
	l.show(&fresh, history.New(l.start(), sim.Player))
}

func (l levelPlay) resume(game *profile.Game) {
	if log, ok := l.app.resume(game); ok {
		l.show(game, log)
	}
}

// show takes a shift that is over back to planning, unless that would hide moves that were made as it ran.
func (l levelPlay) show(game *profile.Game, log *history.History) {
	var restart func()
	if l.start != nil {
		restart = func() {
			l.app.profile.Forget(game, profile.Restarted)
			l.begin()
		}
	}
	s := l.app.play(game, log, l.setup(log), restart)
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
	a := l.app
	var options []lobby.Option
	for _, game := range l.games() {
		if game.ID == inHand.ID {
			continue
		}
		option := lobby.Option{ID: fmt.Sprint("other/", len(options)), Label: a.words.Moment(game.Saved), Icon: look.Page, Do: func() { l.resume(game) }}
		if option.World = pictureOf(game); option.World != nil {
			option.Note = a.words.Count("shelf.detail", int64(option.World.PartCount()))
		}
		options = append(options, option)
	}
	if len(options) == 0 {
		return nil
	}
	return func() { a.choose("saves.others", "", options...) }
}

func (a *App) customPlay(like profile.Game, start func() *sim.World) levelPlay {
	caption := "levels.from-file"
	if like.Mode != profile.Custom {
		caption = "saves.kind." + string(like.Mode)
	}
	return levelPlay{app: a, like: like, start: start, setup: func(log *history.History) play.Setup {
		return play.Setup{Caption: i18n.Key(caption), Exit: a.showTitle, Share: a.solutionSharer(log)}
	}}
}

// PlayCustom plays a level that does not ship with the game.
func (a *App) PlayCustom(world *sim.World) {
	level := world.Level()
	like := profile.Game{Mode: profile.Custom, Level: world.Key(), Name: level.Name}
	a.customPlay(like, func() *sim.World { return must(sim.NewWorld(level)) }).open()
}

// resumeCustom plays a saved game whose level is known only from the game.
func (a *App) resumeCustom(game *profile.Game) {
	log, ok := a.resume(game)
	if !ok {
		return
	}
	var start func() *sim.World
	if log.Origin().Tick == 0 {
		start = log.Start
	}
	a.customPlay(profile.Game{Mode: game.Mode, Level: cmp.Or(game.Level, game.ID), Name: game.Name}, start).show(game, log)
}
