package app

import (
	"cmp"
	"math"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/scenes/menu"
	"busbar/sim"
)

func (a *App) showSaves() { a.Show(a.savesScreen(a.showTitle)) }

// binItem is the way to the bin from a screen.
func (a *App) binItem(back func()) menu.Item {
	return menu.Item{Label: "saves.bin", Do: func() {
		screen := a.savesScreen(back)
		screen.InBin = true
		a.Show(screen)
	}}
}

func (a *App) savesScreen(back func()) *menu.Saves {
	screen := &menu.Saves{Back: back, Export: a.exportProgress, Import: a.askForProgress, Kept: a.keptRows}
	var shown []profile.Binned // what another tab has added since is not the player's to empty unseen
	screen.Empty = func() { a.askToPurge(screen, "saves.empty", "", shown...) }
	screen.Binned = func() (rows []menu.Stored) {
		shown = a.profile.Bin()
		for _, binned := range shown {
			rows = append(rows, a.binnedRow(screen, binned))
		}
		return rows
	}
	return screen
}

func (a *App) keptRows() (rows []menu.Stored) {
	items := a.profile.Items()
	slices.SortStableFunc(items, func(a, b profile.Item) int { return cmp.Compare(lookOf(a).section, lookOf(b).section) })
	for _, item := range items {
		row := a.rowOf(item.Key, item)
		row.Section = a.words.Say(sections[lookOf(item).section])
		row.World = func() *sim.World { return pictureOf(a.profile.Game(item)) }
		row.Open = a.opener(item)
		row.Delete = func() {
			a.profile.Delete(item)
			a.tell(a.words.Phrase("saves.binned", i18n.With{"Name": row.Name}))
		}
		rows = append(rows, row)
	}
	return rows
}

func (a *App) binnedRow(screen *menu.Saves, binned profile.Binned) menu.Stored {
	row := a.rowOf(binned.Entry, binned.Item)
	days := math.Ceil(binned.At.Add(profile.BinTime).Sub(a.Now()).Hours() / 24)
	row.Note = a.words.Say("saves.why."+string(binned.Why)) + " · " + a.words.Count("saves.days-left", max(int64(days), 1))
	row.World = func() *sim.World { return pictureOf(a.profile.BinnedGame(binned)) }
	row.Restore = func() {
		if a.profile.Restore(binned) {
			a.tell(a.words.Phrase("saves.restored", i18n.With{"Name": row.Name}))
		}
	}
	row.Delete = func() { a.askToPurge(screen, "saves.purge", row.Name, binned) }
	return row
}

func (a *App) askToPurge(screen *menu.Saves, heading, subject string, all ...profile.Binned) {
	a.Push(&menu.Menu{Heading: heading, Subject: subject, Text: "saves.for-good", Dismiss: a.Pop, Items: []menu.Item{
		{Label: "menu.cancel", Do: a.Pop},
		{Label: heading, Do: func() {
			a.profile.Purge(all...)
			screen.Refresh()
			a.Pop()
		}},
	}})
}

// opener is nil for what has no board.
func (a *App) opener(item profile.Item) func() {
	open, ok := map[profile.Mode]func(*profile.Game){
		profile.Campaign: a.resumeCampaign, profile.Sandbox: a.resumeSandbox, profile.Endless: a.resumeRun, profile.Draft: a.resumeDraft,
		profile.Custom: a.resumeCustom, profile.Playtest: a.resumeCustom, profile.Unscored: a.resumeCustom,
	}[profile.Mode(item.Kind)]
	if !ok {
		return nil
	}
	return func() {
		if game := a.profile.Game(item); game != nil {
			open(game)
		}
	}
}

// pictureOf is nil for no game, and for one that is too large to open at once.
func pictureOf(game *profile.Game) *sim.World {
	switch {
	case game == nil:
		return nil
	case game.Mode == profile.Draft:
		return draftThumbnail(game)
	default:
		return thumbnailOf(game.Save.Board)
	}
}
