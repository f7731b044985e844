package menu

import (
	"fmt"
	"slices"

	"busbar/internal/geom"
	"busbar/internal/profile"
	"busbar/internal/ui"
)

// Settings is the dialog of the player's settings.
type Settings struct {
	Settings *profile.Settings
	// Changed is called after each change.
	Changed        func()
	Export, Import func()
	// HasLinkBase is false in a page, whose links lead back to itself.
	HasLinkBase bool
	Dismiss     func()
}

var interfaceSizes = []int{85, 100, 115, 130}

// Frame draws the dialog.
func (s *Settings) Frame(f *ui.Frame) {
	before := *s.Settings
	f.Dialog("settings", 460, func(c *ui.Column) {
		heading(c, "menu.settings")
		row := func(key string) geom.Rect {
			r := c.Take(46)
			c.Label(c.Say(key), r, ui.Strong)
			return r
		}
		c.Switch("settings/full-screen", row("action.full-screen"), &f.Screen.Full)
		c.Switch("settings/all-figures", row("settings.all-figures"), &s.Settings.AllFigures)

		var labels []string
		for _, size := range interfaceSizes {
			labels = append(labels, fmt.Sprint(size, "%"))
		}
		chosen, r := slices.Index(interfaceSizes, s.Settings.InterfaceSize), row("settings.size")
		if c.Choice("settings/size", r.CutRight(240).Inset(0, 5), &chosen, labels...) {
			s.Settings.InterfaceSize = interfaceSizes[chosen]
		}
		if c.Cramped() {
			c.Paragraph(c.Say("settings.cramped"), ui.Note.Right())
		}
		r = row("settings.progress")
		r = r.CutRight(240).Inset(0, 5)
		if c.Button("settings/export", r.Column(0, 2, ui.Gap), ui.Button{Label: c.Say("settings.export")}) {
			s.Export()
		}
		if c.Button("settings/import", r.Column(1, 2, ui.Gap), ui.Button{Label: c.Say("settings.import")}) {
			s.Import()
		}
		if s.HasLinkBase {
			c.Space(ui.Gap)
			linkBase(c, &s.Settings.LinkBase)
		}
		done(c, s.Dismiss)
	})
	if *s.Settings != before {
		s.Changed()
	}
}
