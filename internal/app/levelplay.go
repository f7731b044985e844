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
	games *games
	like  profile.Game
	// start is nil where the beginning is no longer known.
	start func() *sim.World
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
	for _, game := range saved {
		if log, ok := l.games.resume(game); ok && (!log.World().Phase().Over() || log.Origin() != log.End()) {
			if l.show(game, log); len(saved) > 1 {
				l.games.tell(l.games.words.Count("saves.several", int64(len(saved))))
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
	if log, ok := l.games.resume(game); ok {
		l.show(game, log)
	}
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

func (gm *games) customPlay(like profile.Game, start func() *sim.World) levelPlay {
	caption := "levels.from-file"
	if like.Mode != profile.Custom {
		caption = "saves.kind." + string(like.Mode)
	}
	return levelPlay{games: gm, like: like, start: start, setup: func(log *history.History) play.Setup {
		return play.Setup{Caption: i18n.Key(caption), Exit: gm.showTitle, Share: gm.sharing.solutionSharer(log)}
	}}
}

func (gm *games) playCustom(world *sim.World) {
	level := world.Level()
	like := profile.Game{Mode: profile.Custom, Level: world.Key(), Name: level.Name}
	gm.customPlay(like, func() *sim.World { return must(sim.NewWorld(level)) }).open()
}

// resumeCustom plays a saved game whose level is known only from the game.
func (gm *games) resumeCustom(game *profile.Game) {
	log, ok := gm.resume(game)
	if !ok {
		return
	}
	var start func() *sim.World
	if log.Origin().Tick == 0 {
		start = log.Start
	}
	gm.customPlay(profile.Game{Mode: game.Mode, Level: cmp.Or(game.Level, game.ID), Name: game.Name}, start).show(game, log)
}
