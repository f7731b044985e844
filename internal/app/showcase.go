package app

import (
	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/play"
	"busbar/sim"
)

// playShowcase opens the school. It is saved as a level from a file is, so it earns no stars.
func (gm *games) playShowcase() {
	world := open(assets.School())
	like := profile.Game{Mode: profile.Custom, Level: world.Key(), Name: gm.words.LevelName(world.Terms())}
	l := gm.customPlay(like, func(*work.Meter) *sim.World { return open(assets.School()) })
	plain := l.setup
	l.setup = func(log *history.History) play.Setup {
		setup := plain(log)
		setup.Caption = i18n.Key("menu.showcase")
		return setup
	}
	l.open()
}
