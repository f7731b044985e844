package app

import (
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// speak gives the frame the app's words, in the language that is set or else the system's.
func (a *App) speak(f *ui.Frame) {
	a.words.Use(a.profile.Settings.Language, a.Language)
	f.Words = a.words
}

// editCopy opens the editor on one of the game's own levels. Its text
// becomes the player's, and so starts in the player's language.
func (a *App) editCopy(level *sim.Level) {
	level.Terms = a.words.Translated(&level.Terms)
	a.Edit(must(sim.NewWorld(level)))
}
