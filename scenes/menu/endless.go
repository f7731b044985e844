package menu

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/typed"
	"busbar/sim"
)

// RunInHand is an endless run that has not ended.
type RunInHand struct {
	sim.RunStatus
	Resume func()
}

// Endless is the screen that starts a run, and the table of the best.
type Endless struct {
	InHand    []RunInHand
	DailySeed int64
	Runs      []profile.Run

	Start        func(seed int64)
	Random, Back func()
	Export       func(profile.Run)

	seed    string
	badSeed bool
}

// Frame draws the screen.
func (e *Endless) Frame(f *ui.Frame) {
	_, body := page(f, f.Say("menu.endless"), e.Back)
	if body.W < 760 {
		f.Scroll("endless/start", geom.Around(body.Centre(), min(body.W, 520), body.H), func(c *ui.Column) {
			e.drawStart(c)
			c.Rule()
			e.drawTable(c)
		})
		return
	}
	f.Scroll("endless/start", body.CutLeft(320), e.drawStart)
	body.CutLeft(36)
	body.CutBottom(20)
	f.Panel("endless/table", body)
	f.Scroll("endless/runs", body.Inset(ui.Padding+4, 14), e.drawTable)
}

func (e *Endless) drawStart(c *ui.Column) {
	c.Paragraph(c.Say("endless.about"), ui.Body.Sized(14))
	c.Space(18)
	emphasis := ui.Primary
	for i, run := range e.InHand {
		label := c.Phrase("endless.resume", i18n.With{"Day": i18n.Number(run.Day), "Score": i18n.Number(run.Score)})
		if c.Press(fmt.Sprint("endless/resume/", i), ui.Button{Label: label, Emphasis: emphasis, Icon: look.Play}) {
			run.Resume()
		}
		emphasis = ui.Plain
	}
	if c.Press("endless/daily", ui.Button{Label: c.Say("endless.daily"), Emphasis: emphasis}) {
		e.Start(e.DailySeed)
	}
	c.Paragraph(c.Phrase("endless.daily-note", i18n.With{"Seed": fmt.Sprint(e.DailySeed)}), ui.Note.Centred())
	c.Space(14)
	if c.Press("endless/random", ui.Button{Label: c.Say("endless.random")}) {
		e.Random()
	}
	row := c.Strip(ui.FieldHeight(1))
	start := row.CutRight(44)
	row.CutRight(ui.Gap)
	edit := c.Field("endless/seed", row, ui.Field{Text: e.seed, Placeholder: c.Say("endless.seed"), Limit: 26, Keep: true, Keypad: ui.Digits})
	e.seed = edit.Text
	if c.Button("endless/seeded", start, ui.Button{Icon: look.Play, Disabled: e.seed == ""}) || edit.Entered {
		seed, err := typed.Whole(e.seed)
		if e.badSeed = err != nil; e.badSeed {
			c.Refuse("endless/seed")
		} else {
			e.Start(seed)
		}
	}
	if e.badSeed {
		c.Space(4)
		c.Paragraph(c.Say("endless.bad-seed"), ui.Note.In(look.Red))
	}
}

func (e *Endless) drawTable(c *ui.Column) {
	const shown = 50
	c.Paragraph(c.Say("endless.best"), ui.Heading)
	c.Space(6)
	if len(e.Runs) == 0 {
		c.Paragraph(c.Say("endless.none"), ui.Body.In(look.Muted))
		return
	}
	shares := []float64{0.08, 0.2, 0.14, 0.34, 0.24}
	if c.Breadth() < 460 { // no room for the date
		shares = []float64{0.09, 0.26, 0.17, 0.48}
	}
	line := func(r geom.Rect, styles []paint.Style, cells ...string) {
		width := r.W - c.Reach(40)
		for i, share := range shares {
			c.Label(cells[i], r.CutLeft(width*share), styles[i])
		}
	}
	heading := func(key string) string { return strings.ToUpper(c.Say("endless." + key)) }
	line(c.Take(26), slices.Repeat([]paint.Style{ui.Caption}, 5), "", heading("score"), heading("days"), heading("seed-column"), heading("date"))
	for i, run := range e.Runs[:min(len(e.Runs), shown)] {
		c.Fill(c.Take(1), 0, look.Edge)
		r, seed := c.Strip(38), fmt.Sprint(run.Seed)
		if run.Daily {
			seed = c.Phrase("endless.was-daily", i18n.With{"Seed": seed})
		}
		styles := []paint.Style{ui.Note, ui.Heading.Sized(15), ui.Body, ui.Body, ui.Note}
		line(r, styles,
			fmt.Sprint(i+1), i18n.Number(run.Score), i18n.Number(run.Days), seed, run.Ended.Local().Format(time.DateOnly))
		if run.Replay != "" && c.Button(fmt.Sprint("endless/export/", i), r.CutRight(c.Reach(34)), ui.Button{Icon: look.Export, Emphasis: ui.Quiet, Tip: c.Say("endless.export")}) {
			e.Export(run)
		}
	}
}
