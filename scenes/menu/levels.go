package menu

import (
	"fmt"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// Level is one card on the list of levels.
type Level struct {
	Key     string
	Chapter int
	World   *sim.World
	Stars   int
	// Begun means that there is a saved game of it.
	Begun bool
	Play  func()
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

// Frame draws the screen.
func (l *Levels) Frame(f *ui.Frame) {
	const narrowest, gap, height = 156, 8, 118
	heading, body := page(f, f.Say(l.Heading), l.Back)
	columns := columnsIn(body.W, narrowest, gap)
	stars := 0
	for _, level := range l.Levels {
		stars += level.Stars
	}
	tally := f.Phrase("figure.of", i18n.With{"Part": fmt.Sprint(stars), "Whole": fmt.Sprint(3 * len(l.Levels))})
	width := f.Text(tally, heading.At(1, 0.5), ui.Heading.Right())
	f.Icon(look.Star, heading.At(1, 0.5).Sub(geom.V(width+18, 0)), 22, look.Yellow)

	heading.CutRight(width + 42)
	guide, guideWidth := ui.Button{Label: f.Say("menu.guide"), Icon: look.Bulb}, 140.0
	if heading.W < guideWidth {
		guide, guideWidth = ui.Button{Icon: look.Bulb, Tip: guide.Label}, heading.H
	}
	if l.Guide != nil && f.Button("guide", heading.CutRight(guideWidth), guide) {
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
		f.Prefer("level/" + level.Key)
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
	if level.Begun && level.Stars == 0 {
		foot.CutRight(f.Text(f.Say("levels.begun"), foot.At(1, 0.5), ui.Strong.Sized(11).In(look.Teal).Right()))
	} else {
		f.Stars(foot.CutRight(48).At(0, 0.5), 15, level.Stars)
	}
	f.Label(f.Phrase("levels.number", i18n.With{"Number": fmt.Sprint(number)}), foot, ui.Note.Sized(11))
	if f.Width(name, style) > r.W-4 {
		style.Size = 12
	}
	f.Label(name, r.CutBottom(22).Inset(2, 0).Move(geom.V(0, 2)), style)
	render.Thumbnail(f, level.World, r)
}
