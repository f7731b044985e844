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
	*shell
	backups *backups
	// warnings stay until they are dismissed, or no longer hold.
	warnings []profile.Notice
	toast    ui.Toast
}

func (n *news) drawNews(f *ui.Frame) {
	binned := n.profile.NewlyBinned()
	switch {
	case f.Input.ClipboardErr != nil:
		n.toast.Show(f, look.Cross, look.Red, f.Say("files.no-clipboard"))
	case n.goodNews != "":
		n.toast.Show(f, look.Tick, look.Teal, n.goodNews)
	case len(binned) > 0:
		n.toast.Show(f, look.Bin, look.Sand, f.Phrase("saves.binned", i18n.With{"Name": n.nameOf(binned[len(binned)-1])}))
	}
	n.goodNews = ""
	n.warnings = slices.DeleteFunc(append(n.warnings, n.profile.Notices()...), func(notice profile.Notice) bool {
		return notice.Trouble == profile.NotSaving && n.profile.Saving()
	})
	area := f.Bounds().Inset(min(f.Bounds().W*0.03, 40), 70)
	if len(n.warnings) > 0 {
		area.CutTop(n.drawWarning(f, area) + 30)
	} else if n.backups.due {
		n.backups.offerExport(f)
	}
	n.toast.Draw(f, area)
}

// drawWarning returns the height that it took.
func (n *news) drawWarning(f *ui.Frame, area geom.Rect) float64 {
	notice := n.warnings[0]
	banner := menu.Banner{
		ID: "notice", Icon: look.Warning, Colour: look.Orange,
		Text:    f.Phrase("notice."+string(notice.Trouble), i18n.With{"Name": notice.Name}),
		Dismiss: func() { n.warnings = n.warnings[1:] },
	}
	if notice.Trouble == profile.NotSaving {
		banner.Export = n.backups.exportProgress
	}
	return banner.Draw(f, area, 0)
}
