package mines

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

const (
	barHeight   = 56
	sheetHeight = 178
	// target is the side of a button that a finger can hit.
	target = 44
)

func (t *Table) drawBar(f *ui.Frame, bar geom.Rect) {
	const roomForName, roomForMore = 600, 900
	f.Fill(bar, 0, look.Panel)
	r := bar.Inset(ui.Gap, (barHeight-target)/2)
	if f.Button("back", r.CutLeft(target), ui.Button{Icon: look.Back, Emphasis: ui.Quiet, Tip: f.Say("mines.leave")}) {
		t.leave()
	}
	if f.Button("mines/pause", r.CutRight(target), ui.Button{Icon: look.Pause, Emphasis: ui.Quiet, Key: input.StopClock, Tip: f.Say("mines.pause")}) {
		t.dialog = t.drawPause
	}
	if f.Button("mines/help", r.CutRight(target), ui.Button{Icon: look.Question, Emphasis: ui.Quiet, Key: input.HowToPlay, Tip: f.Say("mines.help.title")}) {
		t.dialog = help(t.resume)
	}
	figure := func(key, text string, colour look.Colour) {
		caption, style := strings.ToUpper(f.Say(key)), ui.Title.Sized(20).In(colour)
		place := r.CutRight(max(f.Width(caption, ui.Caption), f.Width(text, style), 52) + 22)
		f.Text(caption, place.At(0, 0.2), ui.Caption)
		f.Text(text, place.At(0, 0.68), style)
	}
	if best, ok := t.Best(); ok && bar.W >= roomForMore {
		figure("mines.best", minefield.Stopwatch(best), look.Muted)
	}
	figure("mines.time", minefield.Clock(t.Elapsed()), look.Ink)
	figure("mines.left", i18n.Number(int64(t.FlagsLeft())), t.FlagColour())
	if bar.W >= roomForName {
		r.CutLeft(ui.Gap)
		r.CutRight(ui.Gap)
		f.Label(minefield.Name(f.Words, t.Board()), r.CutTop(24), ui.Heading)
		f.Label(minefield.Describe(f.Words, t.Board()), r, ui.Note)
	}
	progress := bar.CutBottom(2)
	progress.W *= f.Ease("mines/cleared", t.Cleared())
	f.Fill(progress, 0, look.Teal)
}

// drawPanel fills a column beside the board, or a sheet under it.
func (t *Table) drawPanel(f *ui.Frame, panel geom.Rect) {
	const noteHeight, roomForAll = 138, 500
	f.Panel("mines/panel", panel)
	r := panel.Inset(12, 12)
	if panel.W > panel.H && panel.H <= sheetHeight {
		row := r.CutBottom(target)
		zooms := row.CutRight(3*target + 3*4)
		t.zoomButtons(f, func(i int) geom.Rect { return geom.R(zooms.X+4+float64(i)*(target+4), zooms.Y, target, target) })
		t.moveButtons(f, row, 4)
	} else {
		t.moveButtons(f, r.CutBottom(target), ui.Gap)
		r.CutBottom(ui.Gap)
		row := r.CutBottom(target)
		t.zoomButtons(f, func(i int) geom.Rect { return row.Column(i, 3, ui.Gap) })
	}
	r.CutBottom(ui.Gap)
	r = r.Inset(4, 0)
	if panel.H < roomForAll {
		f.Scroll("mines/note", r, t.drawNote)
		return
	}
	f.Scroll("mines/note", r.CutTop(noteHeight), t.drawNote)
	f.Scroll("mines/details", r, func(c *ui.Column) {
		t.drawAxes(c)
		c.Rule()
		t.drawOptions(c)
	})
}

// moveButtons are the switch between opening and flagging, and the hint, until the game is over and there is only a new board to ask for.
// Slow work puts the button that cancels it in their place.
func (t *Table) moveButtons(f *ui.Frame, row geom.Rect, gap float64) {
	// The key that opens a cell also presses the button, so it waits until the end has been seen.
	const afterEnd, roomForLabel = 0.6, 250
	if t.State().Over() {
		again := ui.Button{Label: f.Say("mines.new"), Icon: look.Again, Emphasis: ui.Primary}
		if f.Now-t.effects.movedAt > afterEnd {
			again.Key = input.Confirm
		}
		f.Faded(f.Appear("mines/over"), func() {
			if f.Button("mines/new", row, again) {
				t.again()
			}
		})
		return
	}
	if t.overdue {
		if f.Button("mines/cancel", row, ui.Button{Label: f.Say("menu.cancel"), Key: input.Cancel}) {
			t.Cancel()
		}
		return
	}
	hint := ui.Button{Icon: look.Bulb, Key: input.AskHint, Tip: f.Say("mines.ask-hint-tip"), Disabled: t.State() != mines.Playing}
	width := float64(target)
	if row.W >= roomForLabel {
		hint.Label, width = f.Say("mines.ask-hint"), row.W*0.36
	}
	hintPlace := row.CutRight(width)
	row.CutRight(gap)
	f.Plate(row, 8, look.Floor, look.Edge)
	for i, key := range [...]string{"mines.open-mode", "mines.flag-mode"} {
		place, flags := row.Column(i, 2, 0), i == 1
		if f.Button(key, place, ui.Button{Label: f.Say(key), Emphasis: ui.Quiet, Chosen: flags == t.flagMode, Tip: f.Say(key + "-tip")}) {
			t.flagMode = flags
		}
		if flags == t.flagMode {
			f.Outline(place, 8, 1.5, look.Teal)
		}
	}
	if f.Button("mines/hint", hintPlace, hint) {
		t.AskHint()
	}
}

// coaching says how to make a move with what the player is holding.
func (t *Table) coaching(f *ui.Frame) string {
	switch device := f.Input.Device; {
	case device == input.Keyboard || device == input.Pad:
		return f.Phrase("mines.coach.keys", i18n.With{"Open": f.Input.Label(input.OpenCell), "Flag": f.Input.Label(input.FlagCell)})
	case t.flagMode:
		return f.Say("mines.flag-mode-tip")
	case t.fiddly(f):
		return f.Say("mines.coach.fiddly")
	case device == input.Finger:
		return f.Say("mines.coach.finger")
	}
	return f.Say("mines.coach.mouse")
}

func (t *Table) drawNote(c *ui.Column) {
	note := t.note
	c.Faded(c.Appear(fmt.Sprint("mines/tone/", note.Tone)), func() {
		c.Paragraph(note.Headline, ui.Heading.Sized(16).In(note.Tone.Colour()))
		c.Space(2)
		if t.overdue {
			c.Space(4)
			c.ProgressBar(c.Take(5), t)
			c.Space(ui.Gap)
		}
		for _, sentence := range note.Sentences {
			c.Paragraph(sentence, ui.Body)
		}
		if note.Tone == minefield.Plain {
			c.Space(4)
			c.Paragraph(t.coaching(c.Frame), ui.Note)
		}
	})
}

// drawAxes lists where the cursor is on each axis, and the keys that move it.
func (t *Table) drawAxes(c *ui.Column) {
	sides := t.Board().Sides
	if len(sides) > 0 {
		c.Caption(c.Say("mines.axes"))
	}
	for axis, at := range t.Grid().Coords(t.Cursor()) {
		r := c.Take(24)
		if route := routeTo(axis); c.Input.Device != input.Finger {
			keys := route.keys(&c.Input)
			r = keyCaps(c.Frame, r, append(route.held(c.Frame), capsOf(c.Frame, keys[:]...)...))
		}
		colour, way, along := minefield.AxisColour(axis), look.Onward, geom.V(4, 0)
		if axis%2 == 1 {
			way, along = look.Down, geom.V(0, 4)
		}
		c.Label(minefield.AxisName(axis), r.CutLeft(14), ui.Heading.Sized(14).In(colour))
		arrows := r.CutLeft(32)
		for depth := range axis/2 + 1 {
			c.Icon(way, arrows.At(0.4, 0.5).Add(along.Mul(float64(depth)-float64(axis/2)/2)), 12, colour)
		}
		c.Label(c.Phrase("mines.axis-at", i18n.With{"At": i18n.Number(int64(at + 1)), "Side": i18n.Number(int64(sides[axis]))}), r, ui.Body)
	}
}

// keyCaps draws keys at the right of a row, and returns the rest of it.
func keyCaps(f *ui.Frame, r geom.Rect, labels []string) geom.Rect {
	for _, label := range slices.Backward(labels) {
		r.W -= f.KeyCap(label, r.At(1, 0.5)) + 4
	}
	return r
}

func (t *Table) drawOptions(c *ui.Column) {
	if on := t.Setup().Auto; c.Toggle("mines.auto", "mines.auto", &on) {
		t.SetAuto(on)
	}
	if on := t.LessFlags(); c.Toggle("mines.less-flags", "mines.less-flags", &on) {
		t.SetLessFlags(on)
	}
	c.Space(ui.Gap)
	r, code := c.Take(target), t.Setup().Code()
	if c.Card("mines/code", r, look.Floor, look.Edge) {
		t.copyCode(c.Frame)
	}
	r = r.Inset(12, 4)
	c.Icon(look.Twin, r.CutRight(18).Centre(), 18, look.Muted)
	c.Label(c.Say("mines.copy"), r.CutTop(r.H/2), ui.Note)
	c.Label(code, r, ui.Figure.Sized(min(12, math.Floor(12*(r.W-4)/c.Width(code, ui.Figure)))))
	c.Space(ui.Gap)
}

func (t *Table) copyCode(f *ui.Frame) {
	f.Copied = t.Setup().Code()
	t.toast.Show(f, look.Tick, look.Teal, f.Say("mines.copied"))
}
