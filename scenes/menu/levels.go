package menu

import (
	"fmt"
	"slices"

	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// Level is one card on the list of levels.
type Level struct {
	Key     string
	Chapter int
	World   *sim.World
	Stars   int
	Play    func()
}

// Levels is the list of levels, by chapter.
type Levels struct {
	// Heading is a key in the string catalogue.
	Heading string
	Levels  []Level
	// Guide may be nil.
	Back, Guide func()

	scrolled bool
}

// page draws a screen's heading and its back button, and returns the area below them.
func page(f *ui.Frame, title string, back func()) (heading, body geom.Rect) {
	body = geom.Around(f.Bounds().Centre(), min(f.Bounds().W-64, 1216), f.Bounds().H)
	heading = body.CutTop(92).Inset(0, 26)
	if f.Button("back", heading.CutLeft(heading.H), ui.Button{Icon: look.Back, Key: input.Cancel, Tip: f.Say("menu.back")}) {
		back()
	}
	heading.CutLeft(16)
	f.Label(title, heading, ui.Title.Sized(26))
	body.CutBottom(12)
	return heading, body
}

// Frame draws the screen.
func (l *Levels) Frame(f *ui.Frame) {
	const columns, gap, height = 7, 8, 118
	heading, body := page(f, f.Say(l.Heading), l.Back)
	stars := 0
	for _, level := range l.Levels {
		stars += level.Stars
	}
	tally := f.Phrase("figure.of", i18n.With{"Part": fmt.Sprint(stars), "Whole": fmt.Sprint(3 * len(l.Levels))})
	width := f.Text(tally, heading.At(1, 0.5), ui.Heading.Right())
	f.Icon(look.Star, heading.At(1, 0.5).Sub(geom.V(width+18, 0)), 22, look.Yellow)

	heading.CutRight(width + 56)
	if l.Guide != nil && f.Button("guide", heading.CutRight(140), ui.Button{Label: f.Say("menu.guide"), Icon: look.Bulb}) {
		l.Guide()
	}

	next := slices.IndexFunc(l.Levels, func(level Level) bool { return level.Stars == 0 })
	f.Scroll("levels", body, func(c *ui.Column) {
		var row geom.Rect
		column := 0
		for i, level := range l.Levels {
			if i == 0 || level.Chapter != l.Levels[i-1].Chapter {
				c.Caption(f.Say(fmt.Sprint("chapter.", level.Chapter)))
				column = 0
			}
			if column%columns == 0 {
				row = c.Take(height)
				c.Space(gap)
			}
			drawLevel(f, row.Column(column%columns, columns, gap), level, i+1, i == next)
			column++
			if i == next && !l.scrolled {
				l.scrolled = true
				c.ScrollTo(row)
			}
		}
	})
}

func drawLevel(f *ui.Frame, r geom.Rect, level Level, number int, next bool) {
	edge := look.Edge
	if next {
		edge = look.Teal
	}
	if f.Card("level/"+level.Key, r, look.Panel, edge) || next && f.Input.Did(input.Confirm) {
		level.Play()
	}
	if !f.Visible().Overlaps(r) {
		return
	}
	f.Tip("level/"+level.Key, r, f.LevelText(level.World.Terms(), level.World.Terms().Brief), "")
	r = r.Inset(7, 7)
	name, style := f.LevelName(level.World.Terms()), ui.Strong
	foot := r.CutBottom(18).Inset(2, 0)
	f.Stars(foot.CutRight(48).At(0, 0.5), 15, level.Stars)
	f.Label(f.Phrase("levels.number", i18n.With{"Number": fmt.Sprint(number)}), foot, ui.Note.Sized(11))
	if f.Width(name, style) > r.W-4 {
		style.Size = 12
	}
	f.Label(name, r.CutBottom(22).Inset(2, 0).Move(geom.V(0, 2)), style)
	board.Thumbnail(f, level.World, r)
}
