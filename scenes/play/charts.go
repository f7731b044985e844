package play

import (
	"cmp"
	"fmt"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/annals"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// charts is the dialog that shows the site's past. The shift runs on behind it.
type charts struct {
	open bool
	view chartView
	// cursor is the column that is pointed at in any of them.
	cursor int

	// The rest is made anew when any of madeOf changes.
	madeOf  chartSource
	window  annals.Window
	made    []*ui.Chart
	islands []sim.Island
}

// chartView is what the player has chosen to see.
type chartView struct {
	page int
	// island is the part that names one, or the zero target for the whole site.
	island plan.Target
	span   int
}

// The pages, in the order of their buttons.
const (
	powerPage = iota
	productionPage
)

type chartSource struct {
	chartView
	sample, annals, board int64
	language              string
}

// chartSpans are the lengths of time that can be shown.
var chartSpans = []int64{4 * sim.TicksPerHour, sim.TicksPerDay, annals.Kept}

func hasCharts(terms *sim.Terms) bool { return terms.Power || terms.HasFactory() }

// openCharts shows a day, and if a part is selected, what that belongs to.
func (s *Scene) openCharts() {
	world, view := s.world(), &s.charts.view
	if s.charts.made == nil {
		view.span = min(1, len(spansOf(world.Terms()))-1)
	}
	selected, _ := s.board.Selection.Single()
	if part, ok := selected.PartIn(world); ok {
		if view.page, view.island = powerPage, (plan.Target{}); part.Kind.IsFactory() {
			view.page = productionPage
		}
		if island, ok := world.IslandOf(part.ID); ok && len(world.Islands()) > 1 {
			view.island = plan.Part(island.ID)
		}
	}
	s.closePreview()
	s.charts.open, s.charts.cursor = true, ui.NoColumn
}

// placeCharts takes their button off the right of the row under the side panel. It leaves most to the button of a selection.
func (s *Scene) placeCharts(f *ui.Frame, row *geom.Rect) {
	width := row.W * 0.42
	if _, selected := s.board.Selection.Single(); selected {
		width = ui.Fingertip + 4
	}
	s.chartsButton(f, row.CutRight(width))
	row.CutRight(ui.Gap)
}

// perchCharts floats their button over a small screen's board, once there is a past to show.
func (s *Scene) perchCharts(f *ui.Frame, l *hud.Layout) {
	if !hasCharts(s.world().Terms()) {
		return
	}
	if f.Input.Did(input.Charts) {
		s.openCharts()
	}
	if s.world().Tick() == 0 {
		return
	}
	if place, ok := l.Perch(); ok {
		s.chartsButton(f, place)
	}
}

// chartsButton opens them, and has a label if there is room for one.
func (s *Scene) chartsButton(f *ui.Frame, area geom.Rect) {
	button := ui.Button{Icon: look.Chart, Emphasis: ui.Quiet, Key: input.Charts, Tip: f.Say("charts.tip")}
	if area.W > 2*area.H {
		button.Label = f.Say("charts.title")
	}
	if f.Plate(area, ui.Corner, look.Panel, look.Edge); f.Button("charts", area, button) {
		s.openCharts()
	}
}

func (s *Scene) refreshCharts(f *ui.Frame) {
	c, world, past := &s.charts, s.world(), &s.inspector.Annals
	terms := world.Terms()
	if !terms.HasFactory() {
		c.view.page = powerPage
	} else if !terms.Power {
		c.view.page = productionPage
	}
	past.Watched = cmp.Or(c.view.island, past.Watched)
	source := chartSource{c.view, world.Tick() / annals.Step, past.Revision(), world.Revision(), f.Tag()}
	if source == c.madeOf {
		return
	}
	c.madeOf, c.window, c.islands = source, annals.WindowOn(world, chartSpans[c.view.span]), past.Islands(world, world.Islands())
	if maker := (charter{f.Words, terms, past, c.window}); c.view.page == productionPage {
		c.made = maker.production()
	} else {
		c.made = maker.power(c.view.island)
	}
}

func (s *Scene) drawCharts(f *ui.Frame) {
	c := &s.charts
	s.refreshCharts(f)
	f.Dialog("charts", 1000, func(column *ui.Column) {
		s.drawChartsHead(column)
		s.drawChartChoices(column)
		if c.window.Filled() == 0 {
			column.Bullet(look.Clock, look.Sky, f.Say("charts.empty"), ui.Body)
		}
		const chrome, each = 110, 34 // what is not a chart's plot, in all and for each
		height, pointed := geom.Clamp((f.DialogRoom()-chrome)/float64(len(c.made))-each, 120, 220), ui.NoColumn
		for i, chart := range c.made {
			pointed = max(pointed, column.Chart(fmt.Sprint("charts/plot/", i), chart, height, c.cursor))
		}
		c.cursor = pointed
	})
	if f.Input.Did(input.Charts) || f.Input.Primary.Released && f.Hovers("charts/backdrop") {
		c.open = false
	}
}

// drawChartsHead says which time the legends are of, and lets the clock be started and stopped.
func (s *Scene) drawChartsHead(c *ui.Column) {
	head, world := c.Strip(32), s.world()
	c.Space(ui.Gap)
	if c.Button("charts/close", head.CutRight(head.H), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet, Key: input.Cancel}) {
		s.charts.open = false
	}
	if phase := world.Phase(); phase == sim.Planning || phase == sim.Running {
		head.CutRight(ui.Gap)
		s.runButton(c.Frame, "charts/run", head.CutRight(min(124, head.W/4)))
	}
	tick := world.Tick()
	if cursor := s.charts.cursor; cursor != ui.NoColumn {
		tick = s.charts.window.TickOf(cursor)
	}
	head.CutLeft(c.Label(c.Say("charts.title"), head, ui.Heading) + 12)
	c.Label(c.Phrase("charts.at", i18n.With{"Time": i18n.Clock(world.Terms().TimeOfDay(tick))}), head, ui.Body)
}

// drawChartChoices has those that offer more than one thing. On a narrow screen the page takes a row of its own.
func (s *Scene) drawChartChoices(c *ui.Column) {
	view, terms, wide := &s.charts.view, s.world().Terms(), c.Breadth() >= 520
	var row geom.Rect
	// place cuts a share of the column's width from the row, or from a new one if too little is left.
	place := func(share float64) geom.Rect {
		width := (c.Breadth()+ui.Gap)*share - ui.Gap
		if row.W < width-1 {
			row = c.Take(c.Reach(30) + 6)
			c.Space(ui.Gap)
		}
		defer row.CutLeft(ui.Gap)
		return row.CutLeft(width)
	}
	pageShare, share := 1.0, 0.5
	if wide {
		pageShare, share = 1.0/3, 1.0/3
	}
	if terms.Power && terms.HasFactory() {
		c.Choice("charts/page", place(pageShare), &view.page, c.Say("charts.power"), c.Say("charts.production"))
	}
	var spans []string
	for _, span := range spansOf(terms) {
		spans = append(spans, explain.Duration(c.Words, span))
	}
	switch {
	case len(spans) < 2:
	case wide:
		c.Choice("charts/span", place(share), &view.span, spans...)
	default:
		if picked, ok := c.Picker("charts/span", place(share), spans[view.span], view.span, spans); ok {
			view.span = picked
		}
	}
	if view.page == powerPage && (len(s.charts.islands) > 1 || !view.island.IsNothing()) {
		s.pickIsland(c.Frame, place(share))
	}
}

// spansOf cuts the chartSpans down to the length of a shift.
func spansOf(terms *sim.Terms) (spans []int64) {
	for _, span := range chartSpans {
		spans = append(spans, min(span, cmp.Or(terms.Ticks, span)))
	}
	return slices.Compact(spans)
}

// pickIsland also lists one that is being looked at, and has since joined another.
func (s *Scene) pickIsland(f *ui.Frame, r geom.Rect) {
	view, targets := &s.charts.view, []plan.Target{{}}
	for _, island := range s.charts.islands {
		targets = append(targets, plan.Part(island.ID))
	}
	if !slices.Contains(targets, view.island) {
		targets = append(targets, view.island)
	}
	names := []string{f.Say("charts.site")}
	for _, target := range targets[1:] {
		id, _ := target.Part()
		names = append(names, explain.GridName(f.Words, s.world(), id))
	}
	current := slices.Index(targets, view.island)
	if picked, ok := f.Picker("charts/island", r, names[current], current, names); ok {
		view.island = targets[picked]
	}
}
