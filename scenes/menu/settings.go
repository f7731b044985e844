package menu

import (
	"fmt"
	"math"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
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

var (
	interfaceSizes = []int{85, 100, 115, 130}
	motions        = []string{"", profile.MotionReduced, profile.MotionFull}
)

// Frame draws the dialog.
func (s *Settings) Frame(f *ui.Frame) {
	before := *s.Settings
	f.Dialog("settings", 480, func(c *ui.Column) {
		c.FormTitle("menu.settings")
		s.drawLanguage(c)
		s.drawSound(c)
		s.drawDisplay(c)
		r := c.Labelled("settings.progress", settingWidth(c))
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

func (s *Settings) drawLanguage(c *ui.Column) {
	tags, names := []string{""}, []string{c.Say("settings.system")}
	for _, language := range i18n.Languages {
		tags, names = append(tags, language.Tag), append(names, language.Name)
	}
	current := max(slices.Index(tags, s.Settings.Language), 0)
	if picked, ok := c.Picker("settings/language", c.Labelled("settings.language", settingWidth(c)), names[current], current, names); ok {
		s.Settings.Language = tags[picked]
	}
}

func (s *Settings) drawSound(c *ui.Column) {
	r, share := c.Labelled("settings.volume", settingWidth(c)), float64(s.Settings.Volume)/100
	c.Label(fmt.Sprint(s.Settings.Volume, "%"), r.CutRight(44), ui.Strong.Right())
	if c.Slider("settings/volume", r, &share, 0.05) {
		s.Settings.Volume, s.Settings.Muted = int(math.Round(100*share)), false
		c.Play(sound.Start) // to judge it by
	}
	c.Toggle("settings/mute", "settings.mute", &s.Settings.Muted)
}

// drawSize offers only the sizes that differ on this screen, and is left out where none do.
func (s *Settings) drawSize(c *ui.Column) {
	scaleOf := func(size int) float64 { return c.ScaleAt(float64(size) / 100) }
	var sizes []int
	var labels []string
	for i, size := range interfaceSizes {
		if size == 100 || size < 100 && scaleOf(size) != scaleOf(100) || size > 100 && scaleOf(size) != scaleOf(interfaceSizes[i-1]) {
			sizes, labels = append(sizes, size), append(labels, fmt.Sprint(size, "%"))
		}
	}
	chosen := slices.IndexFunc(sizes, func(size int) bool { return scaleOf(size) == scaleOf(s.Settings.InterfaceSize) })
	if len(sizes) > 1 && c.Choice("settings/size", c.Labelled("settings.size", settingWidth(c)), &chosen, labels...) {
		s.Settings.InterfaceSize = sizes[chosen]
	}
}

func (s *Settings) drawDisplay(c *ui.Column) {
	s.drawSize(c)
	labels := []string{c.Say("settings.system"), c.Say("settings.on"), c.Say("settings.off")}
	if chosen := max(slices.Index(motions, s.Settings.Motion), 0); c.Choice("settings/motion", c.Labelled("settings.motion", settingWidth(c)), &chosen, labels...) {
		s.Settings.Motion = motions[chosen]
	}
	c.Toggle("settings/full-screen", "action.full-screen", &c.Screen.Full)
	c.Toggle("settings/all-figures", "settings.all-figures", &s.Settings.AllFigures)
}

func settingWidth(c *ui.Column) float64 { return min(250, c.Breadth()*0.68) }
