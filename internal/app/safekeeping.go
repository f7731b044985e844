package app

import (
	"time"

	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/menu"
)

// safekeeping looks after storage between saves. It tries again what has failed. Once there is
// something to lose, it asks a browser to keep it, and if the browser will not, it offers an export.
type safekeeping struct {
	checkedAt float64
	answer    <-chan bool
	// due is whether the offer is to be shown.
	due bool
}

const (
	retryEvery = 3.0 // seconds
	// offerEvery is how long Safari keeps the storage of a site that is not visited.
	offerEvery  = 7 * 24 * time.Hour
	offeredNote = "export-offered"
)

func (bk *backups) tendStorage(f *ui.Frame) {
	select {
	case granted := <-bk.answer:
		last, _ := bk.PageNotes.Read(offeredNote) // with no note, it has never been offered
		at, _ := time.Parse(time.RFC3339, string(last))
		bk.due = !granted && bk.Now().Sub(at).Abs() > offerEvery
	default:
	}
	if f.Now-bk.checkedAt < retryEvery {
		return
	}
	bk.checkedAt = f.Now
	bk.profile.Retry()
	if bk.Persist != nil && bk.answer == nil && bk.profile.HasWork() {
		bk.answer = bk.Persist()
	}
}

// offerExport waits for a list, where it covers nothing that cannot be scrolled clear of it.
func (bk *backups) offerExport(f *ui.Frame) {
	down := 1.0
	switch bk.Top().(type) {
	case *menu.Title:
		if f.Low() {
			return
		} else if f.Bounds().H > f.Bounds().W {
			down = 0.3 // the menu is at the bottom
		}
	case *menu.Levels, *menu.Shelf, *menu.Endless:
	default:
		return
	}
	menu.Banner{
		ID: "keep-a-copy", Icon: look.Export, Colour: look.Sky, Text: f.Say("saves.keep-a-copy"), Export: bk.exportProgress, Dismiss: bk.noteOffer,
	}.Draw(f, f.Bounds().Inset(12, 12), down)
}

func (bk *backups) noteOffer() {
	if bk.due = false; bk.PageNotes != nil {
		_ = bk.PageNotes.Write(offeredNote, []byte(bk.Now().Format(time.RFC3339))) // without it, the offer only comes sooner
	}
}
