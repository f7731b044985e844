package app

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
)

// news is what is said over whichever scene is showing.
type news struct {
	// warnings stay until they are dismissed.
	warnings []profile.Notice
	toast    ui.Toast
	pending  string
}

// tell shows good news for a moment.
func (a *App) tell(text string) { a.news.pending = text }

func (a *App) drawNews(f *ui.Frame) {
	n := &a.news
	if f.Input.ClipboardErr != nil {
		n.toast.Show(f, look.Cross, look.Red, f.Say("files.no-clipboard"))
	} else if n.pending != "" {
		n.toast.Show(f, look.Tick, look.Teal, n.pending)
	}
	n.pending = ""
	area := f.Bounds().Inset(40, 70)
	if n.warnings = append(n.warnings, a.profile.Notices()...); len(n.warnings) > 0 {
		a.drawWarning(f, area.CutTop(46))
		area.CutTop(30)
	}
	n.toast.Draw(f, area)
}

func (a *App) drawWarning(f *ui.Frame, strip geom.Rect) {
	const exportWidth = 150
	notice := a.news.warnings[0]
	text := f.Phrase("notice."+string(notice.Trouble), i18n.With{"Name": notice.Name})
	width := f.Width(text, ui.Strong) + 100
	if notice.Trouble == profile.NotSaving {
		width += exportWidth
	}
	r := geom.Around(strip.Centre(), min(width, strip.W), strip.H)
	f.Area("notice", r)
	f.Plate(r, ui.Corner, look.Raised, look.Orange)
	r = r.Inset(6, 6)
	f.Icon(look.Warning, r.CutLeft(36).Centre(), 18, look.Orange)
	if f.Button("notice/dismiss", r.CutRight(r.H), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet}) {
		a.news.warnings = a.news.warnings[1:]
	}
	if notice.Trouble == profile.NotSaving && f.Button("notice/export", r.CutRight(exportWidth), ui.Button{Label: f.Say("notice.export")}) {
		a.exportProgress()
	}
	f.Label(text, r, ui.Strong)
}
