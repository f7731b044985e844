package app

import (
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// speak gives the frame the app's words, in the language that is set or else the system's.
func (a *App) speak(f *ui.Frame) {
	a.words.Use(a.profile.Settings.Language, a.Language)
	f.Words = a.words
	// The page has words of its own, which it needs before the saves have been read.
	if chosen := a.profile.Settings.Language; a.PageNotes != nil && (a.noted == nil || *a.noted != chosen) {
		a.noted = &chosen
		_ = a.PageNotes.Write("language", []byte(chosen)) // without it, the page speaks the browser's
	}
}

// editCopy opens the editor on one of the game's own levels. Its text
// becomes the player's, and so starts in the player's language.
func (a *App) editCopy(level *sim.Level) {
	level.Terms = a.words.Translated(&level.Terms)
	a.Edit(must(sim.NewWorld(level)))
}
