package play

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

func (s *Scene) name(f *ui.Frame) string {
	return cmp.Or(f.Word(s.Name), f.LevelName(s.world().Terms()), f.Say("shelf.untitled"))
}

func (s *Scene) drawTopBar(f *ui.Frame, l *hud.Layout) {
	bar := hud.TopBar(f, l, f.Word(s.Caption), s.name(f))
	if !l.Compact() {
		s.drawClock(f, bar.CutRight(94))
	}
	board.HistoryButtons(f, &bar, s.shownSite(), s.OpenMenu)
	if l.Compact() {
		f.Label(s.clock(), bar.CutRight(60).Inset(4, 0), ui.Heading.Right())
	}
	if l.Status.H > 0 {
		bar = l.Status.Inset(12, 0)
	}
	drawGauges(f, bar, s.gauges(f))
}

func (s *Scene) clock() string { return i18n.Clock(s.world().Terms().TimeOfDay(s.shown().Tick())) }

func (s *Scene) drawClock(f *ui.Frame, r geom.Rect) {
	terms, tick := s.world().Terms(), s.shown().Tick()
	f.Text(s.clock(), r.At(1, 0.5), ui.Title.Right())
	icon, colour := look.Sun, look.Muted.Mix(look.Yellow, float64(terms.Sun(tick))/sim.Whole)
	if sun := terms.Sun(tick); sun == 0 || sun < sim.Whole/3 && terms.Daylight.Always() { // where it shines for most of the night
		icon = look.Moon
	}
	f.Icon(icon, r.At(0.2, 0.5), 18, colour)
}

var gaugeLabel, gaugeFigure = ui.Caption.Sized(10), ui.Strong.Sized(12.5)

func (g gauge) label(f *ui.Frame, form gaugeForm) string {
	if form == brief && g.key == "spent" {
		g.key = "funds"
	}
	return strings.ToUpper(f.Say("gauge." + g.key))
}

// gaugeForm is how much room a gauge takes.
type gaugeForm int

const (
	inLine  gaugeForm = iota // the figure beside the label
	stacked                  // the figure under it
	brief                    // and without what it is out of
)

func (g gauge) text(form gaugeForm) string {
	if form == brief {
		return cmp.Or(g.brief, g.figure)
	}
	return g.figure
}

// needs returns the width that each gauge's words need, and what is then left of a bar's.
func (form gaugeForm) needs(f *ui.Frame, gauges []gauge, width float64) (needs []float64, spare float64) {
	const step = 12 // so that a changing figure seldom moves its neighbours
	spare = width + form.gap()
	for _, g := range gauges {
		label, figure := f.Width(g.label(f, form), gaugeLabel), f.Width(g.text(form), gaugeFigure)
		need := math.Ceil((label+figure+6)/step) * step
		if form != inLine {
			need = max(label, math.Ceil(figure/step)*step, ui.Fingertip)
		}
		needs, spare = append(needs, need), spare-need-form.gap()
	}
	return needs, spare
}

func (form gaugeForm) gap() float64 { return [...]float64{inLine: 18, stacked: 12, brief: 8}[form] }

// drawGauges takes the fullest form that fits. Each gauge gets what its words need, and an equal share of the rest.
func drawGauges(f *ui.Frame, bar geom.Rect, gauges []gauge) {
	const widest = 168
	form := inLine
	needs, spare := form.needs(f, gauges, bar.W)
	for ; spare < 0 && len(gauges) > 1; needs, spare = form.needs(f, gauges, bar.W) {
		if form < brief {
			form++
		} else { // the briefing has every goal, so one that is met can be spared
			first := max(slices.IndexFunc(gauges, func(g gauge) bool { return g.colour == look.Teal }), 0)
			gauges = slices.Delete(gauges, first, first+1)
		}
	}
	for i, g := range gauges {
		width := min(needs[i]+spare/float64(len(gauges)), max(widest, needs[i]))
		if form == inLine {
			width = f.Ease("gauge/width/"+strconv.Itoa(i), width)
		}
		g.draw(f, "gauge/"+strconv.Itoa(i), bar.CutLeft(width), form)
		bar.CutLeft(form.gap())
	}
}

func (g gauge) draw(f *ui.Frame, id string, r geom.Rect, form gaugeForm) {
	tip := g.tip
	if form == brief && g.key != "spent" {
		tip = g.figure + " · " + tip
	}
	f.Explain(id, geom.Around(r.Centre(), r.W, ui.Fingertip), tip)
	share, middle := f.Ease(id, g.share), r.Centre().Y
	if form == inLine {
		line := geom.R(r.X, middle-17, r.W, 18)
		line.W -= f.Text(g.figure, line.At(1, 0.5), gaugeFigure.Right()) + 4
		f.Label(g.label(f, form), line, gaugeLabel)
		f.Meter(geom.R(r.X, middle+5, r.W, 6), share, g.colour)
		return
	}
	f.Label(g.label(f, form), geom.R(r.X, middle-19, r.W, 12), gaugeLabel)
	f.Label(g.text(form), geom.R(r.X, middle-7, r.W, 16), gaugeFigure)
	f.Meter(geom.R(r.X, middle+11, r.W, 4), share, g.colour)
}
