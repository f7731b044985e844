package editor

import (
	"cmp"
	"fmt"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// drawTransport is the playtest button, and the timeline along which events and orders are dragged.
func (s *Scene) drawTransport(f *ui.Frame, l *hud.Layout) {
	f.Panel("transport", l.Transport)
	height := f.Reach(34)
	rim := (l.Transport.H - height) / 2
	bar := l.Transport.Inset(rim, rim)
	playtest := ui.Button{Label: f.Say("editor.playtest"), Icon: look.Play, Emphasis: ui.Primary, Key: input.Playtest, Tip: f.Say("editor.playtest-tip")}
	width, margin := 124.0, 16.0
	if l.Compact() {
		width, margin = f.Width(playtest.Label, ui.Strong)+44, ui.Gap
	}
	if bar.W-width < 200 {
		width, playtest.Label = 52, ""
	}
	if f.Button("playtest", bar.CutLeft(width), playtest) {
		s.Playtest(f.Input.Label(input.Playtest))
	}
	if !l.Compact() {
		s.board.FitButton(f, bar.CutRight(bar.H))
	}

	terms := s.latestTerms().Clone()
	r := hud.NewRuler(f, bar.Inset(margin, 0), &terms, 0)
	dropped := false
	dragOrders := func() {
		for i := range terms.Orders {
			dropped = s.dragOrder(f, r, &terms, i) || dropped
		}
	}
	// Of handles that overlap, the last is on top, and that is to be one of the page in view.
	ordersOnTop := s.tab == audit.Orders
	if !ordersOnTop {
		dragOrders()
	}
	for i := range terms.Events {
		dropped = s.drag(f, r, handle{id: fmt.Sprint("timeline/handle/", i), page: audit.Events, index: i}, &terms.Events[i].Tick) || dropped
	}
	if ordersOnTop {
		dragOrders()
	}
	r.DrawEvents(f, &terms, terms.Events)
	if dropped {
		s.amend(terms)
	}
}

// handle is a tick on the timeline that belongs to an item of a page.
type handle struct {
	id    string
	page  audit.Section
	index int
	// drop is how far below the track it is drawn.
	drop float64
	tip  string
}

// drag moves a tick with its handle, and reports whether it was let go somewhere new.
// Its form opens only then, since the sheet may move the timeline.
func (s *Scene) drag(f *ui.Frame, r hud.Ruler, h handle, tick *int64) (dropped bool) {
	const tremble = 4
	if !r.Holds(*tick) || !s.Company.Builds() {
		return false
	}
	area := geom.Around(r.At(*tick).Add(geom.V(0, h.drop)), f.Reach(16), f.Reach(24))
	touch := f.Area(h.id, area)
	if touch.Pressed {
		s.grabbed = f.Input.Pointer.X
	}
	if way := f.Input.Pointer.X - s.grabbed; (touch.Held || touch.Released) && math.Abs(way) > tremble {
		*tick, dropped = (r.TickAt(r.At(*tick).X+way)+snap/2)/snap*snap, touch.Released
	}
	if touch.Released {
		s.show(h.page, h.index)
	}
	if touch.Hovered || touch.Held {
		f.Cursor = ui.Grab
		f.Tip(h.id, area, h.tip, "")
	}
	if touch.Hovered || touch.Held || s.tab == h.page && s.open == h.index {
		f.Ring(r.At(*tick).Add(geom.V(0, h.drop)), 8, 2, look.White)
	}
	return dropped
}

// snap is the step in which a tick is dragged.
const snap = 5 * sim.TicksPerMinute

// dragOrder draws an order under the track, from when it opens to when it is due, and has a handle for its deadline.
// The unfolded order has one for when it opens too. Neither can be dragged past the other.
func (s *Scene) dragOrder(f *ui.Frame, r hud.Ruler, terms *sim.Terms, index int) (dropped bool) {
	const drop = 11
	order, unfolded := &terms.Orders[index], s.tab == audit.Orders && s.open == index
	was, h := *order, handle{page: audit.Orders, index: index, drop: drop, tip: orderName(f.Words, terms, *order)}
	if h.id = fmt.Sprint("timeline/deadline/", index); order.Deadline != 0 {
		if dropped = s.drag(f, r, h, &order.Deadline); order.Deadline <= order.Opens {
			order.Deadline = min(was.Deadline, order.Opens+snap)
		}
	}
	if h.id = fmt.Sprint("timeline/opens/", index); unfolded {
		if dropped = s.drag(f, r, h, &order.Opens) || dropped; order.Deadline != 0 && order.Deadline <= order.Opens {
			order.Opens = max(was.Opens, order.Deadline-snap)
		}
	}
	tint, below := look.GoodTint(order.Good), geom.V(0, drop)
	colour := tint.Fade(0.45)
	if unfolded {
		colour = tint
	}
	f.Fill(r.Between(order.Opens, cmp.Or(order.Deadline, sim.MaxTicks)).Move(below).Inset(0, 2), 1, colour)
	if order.Deadline != 0 && r.Holds(order.Deadline) {
		due := r.At(order.Deadline).Add(below)
		f.Disc(due, 7, look.Night)
		f.Icon(look.GoodIcon(order.Good), due, 12, tint)
	}
	return dropped
}
