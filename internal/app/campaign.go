package app

import (
	"fmt"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

func (a *App) showLevels() {
	screen := &menu.Levels{Back: a.showTitle}
	for i, level := range assets.Campaign() {
		screen.Levels = append(screen.Levels, menu.Level{
			Key: level.Key, Chapter: level.Chapter, World: open(level),
			Stars: a.profile.Stars(level.Key), Play: func() { a.playCampaign(i) },
		})
	}
	a.Show(screen)
}

func (a *App) playCampaign(index int) {
	campaign := assets.Campaign()
	level := campaign[index]
	game, log := a.inHand(&profile.Game{Mode: profile.Campaign, Level: level.Key}, open(level))
	setup := play.Setup{
		History: log,
		Caption: a.words.Phrase("levels.caption", i18n.With{
			"Chapter": a.words.Say(fmt.Sprint("chapter.", level.Chapter)), "Number": fmt.Sprint(index + 1),
		}),
		Finished: func(world *sim.World) { a.profile.Award(level.Key, world.Stars().Count(), world.Ledger().Spent) },
		Exit:     a.showLevels,
	}
	if index+1 < len(campaign) {
		setup.Next = func() { a.playCampaign(index + 1) }
	}
	a.play(game, setup, func() { a.playCampaign(index) })
}
