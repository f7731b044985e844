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

// saves is the screen that lists all that is kept, and the bin.
type saves struct {
	*shell
	backups   *backups
	drafts    *drafts
	games     *games
	levels    *levels
	runs      *runs
	sandboxes *sandboxes
}

func (sv *saves) showSaves() { sv.Show(sv.savesScreen(sv.showTitle)) }

// binItem is the way to the bin from a screen.
func (sv *saves) binItem(back func()) menu.Item {
	return menu.Item{Label: "saves.bin", Do: func() {
		screen := sv.savesScreen(back)
		screen.InBin = true
		sv.Show(screen)
	}}
}

func (sv *saves) savesScreen(back func()) *menu.Saves {
	screen := &menu.Saves{Back: back, Export: sv.backups.exportProgress, Import: sv.backups.askForProgress, Kept: sv.keptRows}
	var shown []profile.Binned // what another tab has added since is not the player's to empty unseen
	screen.Empty = func() { sv.askToPurge(screen, "saves.empty", "", shown...) }
	screen.Binned = func() (rows []menu.Stored) {
		shown = sv.profile.Bin()
		for _, binned := range shown {
			rows = append(rows, sv.binnedRow(screen, binned))
		}
		return rows
	}
	return screen
}

func (sv *saves) keptRows() (rows []menu.Stored) {
	items := sv.profile.Items()
	slices.SortStableFunc(items, func(i, j profile.Item) int { return cmp.Compare(lookOf(i).section, lookOf(j).section) })
	for _, item := range items {
		row := sv.rowOf(item.Key, item)
		row.Section = sv.words.Say(sections[lookOf(item).section])
		row.World = func() *sim.World { return pictureOf(sv.profile.Game(item)) }
		row.Open = sv.opener(item)
		row.Delete = func() {
			sv.profile.Delete(item)
			sv.tell(sv.words.Phrase("saves.binned", i18n.With{"Name": row.Name}))
		}
		rows = append(rows, row)
	}
	return rows
}

func (sv *saves) binnedRow(screen *menu.Saves, binned profile.Binned) menu.Stored {
	row := sv.rowOf(binned.Entry, binned.Item)
	days := math.Ceil(binned.At.Add(profile.BinTime).Sub(sv.Now()).Hours() / 24)
	row.Note = sv.words.Say("saves.why."+string(binned.Why)) + " · " + sv.words.Count("saves.days-left", max(int64(days), 1))
	row.World = func() *sim.World { return pictureOf(sv.profile.BinnedGame(binned)) }
	row.Restore = func() {
		if sv.profile.Restore(binned) {
			sv.tell(sv.words.Phrase("saves.restored", i18n.With{"Name": row.Name}))
		}
	}
	row.Delete = func() { sv.askToPurge(screen, "saves.purge", row.Name, binned) }
	return row
}

func (sv *saves) askToPurge(screen *menu.Saves, heading, subject string, all ...profile.Binned) {
	sv.Push(&menu.Menu{Heading: heading, Subject: subject, Text: "saves.for-good", Dismiss: sv.Pop, Items: []menu.Item{
		{Label: "menu.cancel", Do: sv.Pop},
		{Label: heading, Do: func() {
			sv.profile.Purge(all...)
			screen.Refresh()
			sv.Pop()
		}},
	}})
}

// opener is nil for what has no board.
func (sv *saves) opener(item profile.Item) func() {
	open, ok := map[profile.Mode]func(*profile.Game){
		profile.Campaign: sv.levels.resumeCampaign, profile.Sandbox: sv.sandboxes.resumeSandbox, profile.Endless: sv.runs.resumeRun, profile.Draft: sv.drafts.resumeDraft,
		profile.Custom: sv.games.resumeCustom, profile.Playtest: sv.games.resumeCustom, profile.Unscored: sv.games.resumeCustom,
	}[profile.Mode(item.Kind)]
	if !ok {
		return nil
	}
	return func() {
		if game := sv.profile.Game(item); game != nil {
			open(game)
		}
	}
}

// pictureOf is nil for no game, and for one that is too large to open at once.
func pictureOf(game *profile.Game) *sim.World {
	switch {
	case game == nil:
		return nil
	case game.Mode == profile.Draft || game.Mode == profile.Blueprint:
		return draftThumbnail(game)
	default:
		return thumbnailOf(game.Save.Board)
	}
}
