package mines

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/sim/mines"
)

// action is a button of the column's width, tall enough for a finger. Its id is the key of its label.
func action(c *ui.Column, key string, b ui.Button) bool {
	b.Label = c.Say(key)
	defer c.Space(ui.Gap)
	return c.Button(key, c.Take(target), b)
}

// dismissed ends a page of reading with the button that closes it.
func dismissed(c *ui.Column) bool {
	c.Space(ui.Gap)
	return action(c, "menu.done", ui.Button{Emphasis: ui.Primary, Key: input.Confirm}) || c.Input.Did(input.Cancel)
}

func (t *Table) resume() { t.dialog = nil }

func (t *Table) drawPause(f *ui.Frame) {
	f.Dialog("mines/paused", 380, func(c *ui.Column) {
		c.FormTitle("menu.paused")
		c.Paragraph(minefield.Describe(c.Words, t.Board()), ui.Body)
		c.Space(12)
		if action(c, "menu.resume", ui.Button{Emphasis: ui.Primary, Key: input.Confirm}) || c.Input.Did(input.Cancel) || c.Input.Did(input.StopClock) {
			t.resume()
		}
		again := "mines.new"
		if t.State() == mines.Playing {
			again = "mines.give-up"
		}
		if action(c, again, ui.Button{Key: input.NewBoard}) {
			t.again()
		}
		if action(c, "mines.leave", ui.Button{Key: input.Delete, Tip: c.Say("mines.leave-tip")}) {
			t.leave()
		}
		t.drawOptions(c)
	})
}

func (t *Table) drawNoBoard(f *ui.Frame) {
	f.Dialog("mines/no-board", 400, func(c *ui.Column) {
		c.FormTitle("mines.no-board")
		c.Paragraph(c.Say("mines.no-board-note"), ui.Body.Sized(14))
		c.Space(16)
		if action(c, "mines.search-again", ui.Button{Emphasis: ui.Primary, Key: input.Confirm}) {
			t.SearchAgain()
			t.resume()
		}
		if action(c, "mines.take-ordinary", ui.Button{Key: input.NewBoard, Tip: c.Say("mines.take-ordinary-tip")}) {
			t.TakeOrdinary()
			t.resume()
		}
		if action(c, "mines.leave", ui.Button{Key: input.Cancel}) {
			t.leave()
		}
	})
}

// bestTimes is the dialog that lists them.
func bestTimes(times profile.MinesTimes, dismiss func()) func(*ui.Frame) {
	return func(f *ui.Frame) {
		f.Dialog("mines/best", 480, func(c *ui.Column) {
			c.FormTitle("mines.times")
			if len(times) == 0 {
				c.Paragraph(c.Say("mines.times-none"), ui.Body)
			}
			for _, best := range times {
				c.Fill(c.Take(1), 0, look.Edge)
				c.Space(6)
				r := c.Take(22)
				c.Text(minefield.Stopwatch(best.Time), r.At(1, 0.5), ui.Heading.In(look.Teal).Right())
				c.Text(minefield.Name(c.Words, best.Board), r.Min().Add(geom.V(0, r.H/2)), ui.Strong)
				c.Paragraph(minefield.Describe(c.Words, best.Board), ui.Note)
				c.Space(ui.Gap)
			}
			if dismissed(c) {
				dismiss()
			}
		})
	}
}

func confirmDiscard(game profile.MinesGame, dismiss, discard func()) func(*ui.Frame) {
	return func(f *ui.Frame) {
		f.Dialog("mines/discard", 380, func(c *ui.Column) {
			c.FormTitle("mines.discard")
			c.Paragraph(minefield.Describe(c.Words, game.Board), ui.Body)
			ahead, cancel := c.Proceed("mines.discard-yes", true)
			if ahead {
				discard()
			}
			if ahead || cancel {
				dismiss()
			}
		})
	}
}
