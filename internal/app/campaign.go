package app

import (
	"fmt"
	"slices"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

func (a *App) showLevels() {
	screen := a.levelList("levels.title", a.showTitle, a.playCampaign)
	screen.Guide = a.openGuide
	a.Show(screen) // which saves the level that is being left
	for _, game := range a.profile.Games(profile.Campaign) {
		if index := levelIndex(game.Level); index >= 0 {
			screen.Levels[index].Begun = true
		}
	}
}

// levelIndex is -1 for a key that is not the campaign's.
func levelIndex(key string) int {
	return slices.IndexFunc(assets.Campaign(), func(level assets.Level) bool { return level.Key == key })
}

// continuer goes on with the level that was played last. It is nil if there is none, or that was won.
func (a *App) continuer() func() {
	a.Stack.Save()
	games := a.profile.Games(profile.Campaign)
	if len(games) == 0 {
		return nil
	}
	index := levelIndex(games[0].Level)
	if log, err := history.Open(games[0].Save); index < 0 || err != nil || log.World().Phase() == sim.Won {
		return nil
	}
	return func() { a.playCampaign(index) }
}

func (a *App) levelList(heading string, back func(), pick func(index int)) *menu.Levels {
	screen := &menu.Levels{Heading: heading, Back: back}
	for i, level := range assets.Campaign() {
		screen.Levels = append(screen.Levels, menu.Level{
			Key: level.Key, Chapter: level.Chapter, World: open(level), Stars: a.profile.Stars(level.Key), Play: func() { pick(i) },
		})
	}
	return screen
}

func (a *App) openGuide() { a.Push(&menu.Guide{Dismiss: a.Pop}) }

func levelCaption(index int) i18n.Text {
	chapter := fmt.Sprint("chapter.", assets.Campaign()[index].Chapter)
	return func(w *i18n.Words) string {
		return w.Phrase("levels.caption", i18n.With{"Chapter": w.Say(chapter), "Number": fmt.Sprint(index + 1)})
	}
}

func (a *App) playCampaign(index int) { a.campaignPlay(index).open() }

func (a *App) resumeCampaign(game *profile.Game) {
	if index := levelIndex(game.Level); index >= 0 {
		a.campaignPlay(index).resume(game)
	} else {
		a.resumeCustom(game)
	}
}

func (a *App) campaignPlay(index int) levelPlay {
	campaign := assets.Campaign()
	level := campaign[index]
	l := levelPlay{app: a, like: profile.Game{Mode: profile.Campaign, Level: level.Key}, start: func() *sim.World { return open(level) }}
	l.setup = func(log *history.History) play.Setup {
		setup := play.Setup{
			Caption:  levelCaption(index),
			Finished: func(world *sim.World) { a.profile.Award(level.Key, world.Stars().Count(), world.Ledger().MostSpent()) },
			Exit:     a.showLevels, Share: a.solutionSharer(log),
			Next: func() { a.showEnding(log.World()) }, NextLabel: "result.finish",
		}
		if index+1 < len(campaign) {
			setup.Next, setup.NextLabel = func() { a.playCampaign(index + 1) }, ""
			setup.Skip = setup.Next
		}
		return setup
	}
	return l
}

func (a *App) showEnding(site *sim.World) {
	campaign, stars := assets.Campaign(), 0
	for _, level := range campaign {
		stars += a.profile.Stars(level.Key)
	}
	a.Show(menu.NewEnding(site, stars, 3*len(campaign), a.showTitle))
}
