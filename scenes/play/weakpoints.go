package play

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/work"
	"busbar/scenes/board/render"
)

// weakPoints is the overlay of what each loss would cost. It is found afresh after every change, and shown as it comes.
type weakPoints struct {
	on, done bool
	search   work.Figure[triedBoard, struct{}]
	found    *explain.WeakPoints
}

func (s *Scene) followWeakPoints(f *ui.Frame) {
	w, world := &s.weak, s.world()
	if s.board.WeakPoints = nil; !w.on {
		return
	}
	_, w.done = w.search.Get(f.Work, triedBoard{world, world.Revision()}, func() func(*work.Meter) struct{} {
		site, near, found := world.Freeze(), s.board.Camera.Centre(), new(explain.WeakPoints)
		w.found = found
		return func(meter *work.Meter) struct{} {
			found.Find(site, near, meter)
			return struct{}{}
		}
	})
	if !s.preview.open {
		s.board.WeakPoints = w.found
	}
}

func (s *Scene) drawWeakPoints(c *ui.Column) {
	world, found := s.world(), s.weak.found
	c.Caption(c.Say("whatif.single-points"))
	if found.Tolls != nil {
		hour := i18n.With{"Time": i18n.Clock(world.Terms().TimeOfDay(found.Tick))}
		c.Paragraph(c.Phrase("whatif.tolls", hour), ui.Note)
		c.Space(4)
		if lost := found.InService - found.Standing; lost > 0 {
			c.Bullet(look.Warning, look.Red, c.CountWith("whatif.lost-anyway", lost, hour), ui.Body.In(look.Ink))
		}
	}
	for i, toll := range found.Worst {
		target := explain.TargetOf(toll.Outage)
		if !target.In(world) { // it has yet to arrive
			continue
		}
		icon := look.Scissors
		if part, ok := target.PartIn(world); ok {
			icon = look.PartIcon(part.Kind)
		}
		text := c.CountWith("whatif.takes-out", toll.Devices, i18n.With{"Name": explain.OutageName(c.Words, world, toll.Outage)})
		if c.Link(fmt.Sprint("weak/", i), icon, render.TollColour, text) {
			s.toggleOutage(target)
			s.board.Point(world, target)
		}
	}
	switch more := found.Single - int64(len(found.Worst)); {
	case !s.weak.done:
		c.Pending("weak", &s.weak.search)
	case more > 0:
		c.Paragraph(c.Count("whatif.more", more), ui.Note)
	case found.Standing == 0:
		c.Paragraph(c.Say("whatif.nothing-to-lose"), ui.Body)
	case found.Single == 0:
		c.Bullet(look.Tick, look.Teal, c.Say("whatif.none"), ui.Body.In(look.Ink))
	}
	c.Rule()
}
