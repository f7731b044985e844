package app

import (
	"fmt"
	"slices"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/lobby"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

// levels is the campaign.
type levels struct {
	*shell
	games   *games
	sharing *sharing
}

func (lv *levels) showLevels() {
	screen := lv.levelList("levels.title", lv.showTitle, lv.playCampaign)
	screen.Guide = lv.openGuide
	lv.Show(screen) // which saves the level that is being left
	for _, game := range lv.profile.Games(profile.Campaign) {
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
func (lv *levels) continuer() func() {
	lv.Stack.Save()
	games := lv.profile.Games(profile.Campaign)
	if len(games) == 0 {
		return nil
	}
	index := levelIndex(games[0].Level)
	if log, err := history.Open(games[0].Save); index < 0 || err != nil || log.World().Phase() == sim.Won {
		return nil
	}
	return func() { lv.playCampaign(index) }
}

func (lv *levels) levelList(heading string, back func(), pick func(index int)) *menu.Levels {
	screen := &menu.Levels{Heading: heading, Back: back}
	for i, level := range assets.Campaign() {
		screen.Levels = append(screen.Levels, menu.Level{
			Key: level.Key, Chapter: level.Chapter, World: open(level), Stars: lv.profile.Stars(level.Key), Play: func() { pick(i) },
		})
	}
	return screen
}

func levelCaption(index int) i18n.Text {
	chapter := fmt.Sprint("chapter.", assets.Campaign()[index].Chapter)
	return func(w *i18n.Words) string {
		return w.Phrase("levels.caption", i18n.With{"Chapter": w.Say(chapter), "Number": fmt.Sprint(index + 1)})
	}
}

func (lv *levels) playCampaign(index int) { lv.campaignPlay(index).open() }

func (lv *levels) resumeCampaign(game *profile.Game) {
	if index := levelIndex(game.Level); index >= 0 {
		lv.campaignPlay(index).resume(game)
	} else {
		lv.games.resumeCustom(game)
	}
}

func (lv *levels) campaignPlay(index int) levelPlay {
	campaign := assets.Campaign()
	level := campaign[index]
	l := levelPlay{games: lv.games, like: profile.Game{Mode: profile.Campaign, Level: level.Key}, start: func(*work.Meter) *sim.World { return open(level) }}
	l.setup = func(log *history.History) play.Setup {
		setup := play.Setup{
			Caption:  levelCaption(index),
			Finished: func(world *sim.World) { lv.profile.Award(level.Key, world.Stars().Count(), world.Ledger().MostSpent()) },
			Exit:     lv.showLevels, Share: lv.sharing.solutionSharer(log),
			Next: func() { lv.showEnding(log.World()) }, NextLabel: "result.finish",
		}
		if index+1 < len(campaign) {
			setup.Next, setup.NextLabel = func() { lv.playCampaign(index + 1) }, ""
			setup.Skip = setup.Next
		}
		return setup
	}
	return l
}

func (lv *levels) showEnding(site *sim.World) {
	campaign, stars := assets.Campaign(), 0
	for _, level := range campaign {
		stars += lv.profile.Stars(level.Key)
	}
	lv.Show(menu.NewEnding(site, stars, 3*len(campaign), lv.showTitle))
}

func (lv *levels) chooseLevel(use func(*sim.World)) {
	var options []lobby.Option
	for i, level := range assets.Campaign() {
		world := open(level)
		options = append(options, lobby.Option{
			ID: "level/" + level.Key, Label: lv.words.LevelName(world.Terms()), World: world, Do: func() { use(world) },
			Note: levelCaption(i)(lv.words),
		})
	}
	lv.choose("coop.campaign", "", options...)
}
