package menu

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// Guide is the field guide, which ties each idea of the game to the real thing.
type Guide struct {
	Dismiss func()
	topic   int
}

var topics = []string{
	"uplinks", "hubs", "broadcast", "tree", "loops", "hosts", "wifi", "congestion", "cascade",
	"failures", "n-1", "grids", "brownout", "shedding", "storage", "ups", "coupling", "poe",
	"busbars", "feeders", "islands", "rating", "paradox", "mains", "factory",
}

// The list of topics has two columns of this width.
const topicWidth = 170

// Frame draws the dialog.
func (g *Guide) Frame(f *ui.Frame) {
	f.Dialog("guide", 900, func(c *ui.Column) {
		names := make([]string, len(topics))
		for i, topic := range topics {
			names[i] = c.Say("guide." + topic + ".name")
		}
		rowHeight := c.Reach(35)
		rows := (len(topics) + 1) / 2
		height := max(rowHeight*float64(rows), 385)
		var area geom.Rect
		if c.Breadth() > 2*topicWidth+360 && height < roomForList(c) {
			c.FormTitle("menu.guide")
			area = c.Take(height)
			columns := [...]geom.Rect{area.CutLeft(topicWidth), area.CutLeft(topicWidth)}
			for i, topic := range topics {
				if c.Button("guide/"+topic, columns[i/rows].CutTop(rowHeight), ui.Button{Label: names[i], Emphasis: ui.Quiet, Chosen: i == g.topic}) {
					g.topic = i
				}
			}
			area.CutLeft(28)
		} else {
			pagedHeading(c, "menu.guide", &g.topic, names)
			area = c.Take(min(roomForList(c), 480))
		}
		key := "guide." + topics[g.topic] + "."
		f.Scroll(key, area, func(c *ui.Column) {
			c.Paragraph(c.Say(key+"name"), ui.Heading.Sized(19))
			for _, section := range []string{"game", "real", "simpler"} {
				c.Space(12)
				c.Caption(c.Say("guide." + section))
				c.Paragraph(c.Say(key+section), ui.Body.Sized(14).In(look.Ink))
			}
			c.Space(ui.Gap)
		})
		done(c, g.Dismiss)
	})
}

// Ending is the screen after the last level: the player's own last site at work, and the credits.
type Ending struct {
	site       *sim.World
	stars, all int
	leave      func()
	board      *board.Board
}

// NewEnding returns the ending, for a player with so many stars out of all.
func NewEnding(site *sim.World, stars, all int, leave func()) *Ending {
	return &Ending{site, stars, all, leave, board.New(sim.Player)}
}

// Frame draws the screen.
func (e *Ending) Frame(f *ui.Frame) {
	f.Fluid = true
	margin := geom.Clamp(min(f.Bounds().W, f.Bounds().H)*0.05, 16, 40)
	site := f.Bounds().Inset(margin, margin)
	var text geom.Rect
	if site.H > site.W {
		text = site.CutBottom(site.H * 0.68)
		site.CutBottom(margin)
	} else {
		text = site.CutLeft(340)
		site.CutLeft(margin)
	}
	e.board.Show(f, e.site, site)

	f.Scroll("ending", geom.Around(text.Centre(), min(text.W, 480), min(text.H, 560)), func(c *ui.Column) {
		c.Paragraph(c.Say("ending.title"), ui.Display)
		c.Space(6)
		c.Paragraph(c.Say("ending.text"), ui.Body.Sized(14))
		c.Space(12)
		tally := c.Phrase("figure.of", i18n.With{"Part": fmt.Sprint(e.stars), "Whole": fmt.Sprint(e.all)})
		c.Bullet(look.Star, look.Yellow, tally, ui.Heading)
		for _, credit := range []string{"made", "built", "type", "owed"} {
			c.Space(8)
			c.Caption(c.Say("credits." + credit))
			c.Paragraph(c.Say("credits."+credit+"-by"), ui.Body)
		}
		c.Space(20)
		if c.Press("ending/leave", ui.Button{Label: c.Say("menu.done"), Emphasis: ui.Primary, Key: input.Confirm}) || c.Input.Did(input.Cancel) {
			e.leave()
		}
	})
}
