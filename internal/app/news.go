package app

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/scenes/menu"
)

// news is what is said over whichever scene is showing.
type news struct {
	// warnings stay until they are dismissed, or no longer hold.
	warnings []profile.Notice
	toast    ui.Toast
	pending  string
}

// tell shows good news for a moment.
func (a *App) tell(text string) { a.news.pending = text }

func (a *App) drawNews(f *ui.Frame) {
	n, binned := &a.news, a.profile.NewlyBinned()
	switch {
	case f.Input.ClipboardErr != nil:
		n.toast.Show(f, look.Cross, look.Red, f.Say("files.no-clipboard"))
	case n.pending != "":
		n.toast.Show(f, look.Tick, look.Teal, n.pending)
	case len(binned) > 0:
		n.toast.Show(f, look.Bin, look.Sand, f.Phrase("saves.binned", i18n.With{"Name": a.nameOf(binned[len(binned)-1])}))
	}
	n.pending = ""
	n.warnings = slices.DeleteFunc(append(n.warnings, a.profile.Notices()...), func(notice profile.Notice) bool {
		return notice.Trouble == profile.NotSaving && a.profile.Saving()
	})
	area := f.Bounds().Inset(min(f.Bounds().W*0.03, 40), 70)
	if len(n.warnings) > 0 {
		area.CutTop(a.drawWarning(f, area) + 30)
	} else if a.safekeeping.due {
		a.offerExport(f)
	}
	n.toast.Draw(f, area)
}

// drawWarning returns the height that it took.
func (a *App) drawWarning(f *ui.Frame, area geom.Rect) float64 {
	notice := a.news.warnings[0]
	banner := menu.Banner{
		ID: "notice", Icon: look.Warning, Colour: look.Orange,
		Text:    f.Phrase("notice."+string(notice.Trouble), i18n.With{"Name": notice.Name}),
		Dismiss: func() { a.news.warnings = a.news.warnings[1:] },
	}
	if notice.Trouble == profile.NotSaving {
		banner.Export = a.exportProgress
	}
	return banner.Draw(f, area, 0)
}
