package app

import (
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/typed"
	"busbar/scenes"
	"busbar/scenes/menu"
)

// backups exports and imports all of a player's progress.
type backups struct {
	*shell
	files *files
	safekeeping
}

func (bk *backups) exportProgress() {
	bk.Save()
	bk.noteOffer()
	bk.files.saveFile("progress-"+bk.Now().Format(time.DateOnly)+progressExtension, bk.profile.Export())
}

func (bk *backups) askForProgress() { bk.files.openFile(bk.importProgress, progressExtension) }

func (bk *backups) importProgress(file input.File) error {
	bk.Save()
	tally, err := bk.profile.Import(file.Data)
	if err != nil {
		return &typed.Error{File: file.Name, Err: err}
	}
	_, working := bk.Screen().(scenes.Saver)
	_, connected := bk.Screen().(scenes.Caller)
	if saves, ok := bk.Screen().(*menu.Saves); ok {
		saves.Refresh()
	} else if !working && !connected && bk.room == nil {
		bk.showTitle() // a list would not show what has come in
	}
	bk.reportImport(tally)
	return nil
}

// reportImport needs a dialog only if the import did more than add.
func (bk *backups) reportImport(tally profile.Tally) {
	w := bk.words
	w.Use(bk.profile.Settings.Language, bk.Language)
	var lines []string
	if tally.Settings {
		lines = append(lines, w.Say("saves.import.settings"))
		tally.Binned--
	}
	count := func(key string, n int) {
		if n > 0 {
			lines = append(lines, w.Count(key, int64(n)))
		}
	}
	count("saves.import.binned", tally.Binned)
	count("saves.import.over", tally.Over)
	count("saves.import.unread", tally.Unread)
	if taken := w.Count("notice.imported", int64(tally.Taken)); len(lines) == 0 {
		bk.tell(taken)
	} else {
		bk.Push(&menu.Report{Heading: taken, Lines: lines, Dismiss: bk.Pop})
	}
}
