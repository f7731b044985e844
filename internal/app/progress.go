package app

import (
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/typed"
	"busbar/scenes"
	"busbar/scenes/menu"
)

func (a *App) exportProgress() {
	a.Save()
	a.noteOffer()
	a.saveFile("progress-"+a.Now().Format(time.DateOnly)+progressExtension, a.profile.Export())
}

func (a *App) askForProgress() { a.openFile(a.importProgress, progressExtension) }

func (a *App) importProgress(file input.File) error {
	a.Save()
	tally, err := a.profile.Import(file.Data)
	if err != nil {
		return &typed.Error{File: file.Name, Err: err}
	}
	_, working := a.Screen().(scenes.Saver)
	_, connected := a.Screen().(scenes.Caller)
	if saves, ok := a.Screen().(*menu.Saves); ok {
		saves.Refresh()
	} else if !working && !connected && a.visit == nil {
		a.showTitle() // a list would not show what has come in
	}
	a.reportImport(tally)
	return nil
}

// reportImport needs a dialog only if the import did more than add.
func (a *App) reportImport(tally profile.Tally) {
	w := a.words
	w.Use(a.profile.Settings.Language, a.Language)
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
		a.tell(taken)
	} else {
		a.Push(&menu.Report{Heading: taken, Lines: lines, Dismiss: a.Pop})
	}
}
