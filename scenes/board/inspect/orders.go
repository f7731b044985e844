package inspect

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/work"
	"busbar/sim"
)

// foresight is how the orders will end. With no move the future stays the same, so it is worked out once for each board.
type foresight struct {
	outlook work.Figure[foreseen, explain.Outlook]
	breach  work.Figure[foreseen, explain.Breach]
	rescue  work.Figure[rescued, explain.Rescue]
	hour    int64 // in which the rescue was asked for
}

type foreseen struct {
	world    *sim.World
	revision int64
}

type rescued struct {
	foreseen
	order    int
	language string
	started  bool
}

// Outlook returns how the orders will end, or nil for as long as that is not known. It must be asked for on every frame.
func (in *Inspector) Outlook(f *ui.Frame, world *sim.World) explain.Outlook {
	if !explain.HasOutlook(world) {
		return nil
	}
	outlook, _ := in.foresight.outlook.Get(f.Work, foreseen{world, world.Revision()}, func() func(*work.Meter) explain.Outlook {
		frozen := world.Freeze()
		return func(meter *work.Meter) explain.Outlook { return explain.ForeseeOrders(frozen, meter) }
	})
	return outlook
}

// Breach warns of a limit that the factory will pass, since its orders may all be on time and the shift still be lost.
func (in *Inspector) Breach(c *ui.Column, world *sim.World) {
	ceilings := explain.Ceilings(world)
	if len(ceilings) == 0 || !explain.HasOutlook(world) {
		return
	}
	breach, _ := in.foresight.breach.Get(c.Work, foreseen{world, world.Revision()}, func() func(*work.Meter) explain.Breach {
		frozen := world.Freeze()
		return func(meter *work.Meter) explain.Breach { return explain.ForeseeBreach(frozen, ceilings, meter) }
	})
	if breach.Tick > world.Tick() {
		c.Paragraph(breach.Text(c.Words, world.Terms()), ui.Note.In(look.Orange))
		c.Space(ui.Gap)
	}
}

// PressingOrders lists at most so many of a level's orders, in the order that they are served. Those that have ended are the first to be left out.
func PressingOrders(world *sim.World, most int) []int {
	queue := world.Terms().OrderQueue()
	for len(queue) > most {
		ended := slices.IndexFunc(queue, func(index int) bool { return world.OrderStatus(index).State > sim.Open })
		if ended < 0 {
			return queue[:most]
		}
		queue = slices.Delete(queue, ended, ended+1)
	}
	return queue
}

// Order draws one with its progress, its times and how it will end. outlook may be nil.
func Order(c *ui.Column, world *sim.World, index int, outlook explain.Outlook) {
	order, terms := world.OrderStatus(index), world.Terms()
	top := c.Take(22)
	c.Icon(look.GoodIcon(order.Good), top.CutLeft(markIndent+2).At(0.36, 0.5), 16, look.GoodTint(order.Good))
	figure := c.Phrase("figure.of", i18n.With{"Part": i18n.Number(order.Delivered), "Whole": i18n.Number(order.Count)})
	top.CutRight(c.Text(figure, top.At(1, 0.5), ui.Strong.Sized(13).Right()) + ui.Gap)
	name := explain.GoodName(c.Words, order.Good)
	if order.Pay > 0 && terms.Budget.Set {
		name += " · " + i18n.Money(order.Pay)
	}
	c.Label(name, top, ui.Body.In(look.Ink))

	colour := [...]look.Colour{sim.Coming: look.Soft, sim.Open: look.Soft, sim.Filled: look.Teal, sim.Late: look.Red}[order.State]
	c.Meter(c.Take(5), float64(order.Delivered)/float64(order.Count), colour)
	line := c.Take(22)
	var fate explain.Fate
	if index < len(outlook) {
		fate = outlook[index]
	}
	if icon, tint, text := verdictOf(c.Words, terms, order, fate); icon != nil {
		line.CutRight(c.Text(text, line.At(1, 0.5), ui.Note.In(tint).Right()))
		c.Icon(icon, line.CutRight(18).Centre(), 12, tint)
	}
	c.Label(explain.OrderTimes(c.Words, terms, order), line, ui.Note)
	c.Space(3)
}

func verdictOf(words *i18n.Words, terms *sim.Terms, order sim.OrderStatus, fate explain.Fate) (*look.Icon, look.Colour, string) {
	switch {
	case order.State == sim.Filled:
		return look.Tick, look.Teal, words.Say("order.filled")
	case order.State == sim.Late:
		return look.Cross, look.Red.Mix(look.White, 0.2), words.Say("order.late")
	case fate.Doomed():
		return look.Warning, look.Orange, words.Phrase("order.doomed", i18n.With{"N": i18n.Number(fate.Count - fate.Delivered)})
	case fate.Tick > 0:
		return look.Clock, look.Teal, words.Phrase("order.on-time", i18n.With{"Time": i18n.Clock(terms.TimeOfDay(fate.Tick))})
	default:
		return nil, look.Colour{}, ""
	}
}

// orders lists them, and explains the first that will be late.
func (s *sheet) orders() {
	const most = 12
	outlook := s.Outlook(s.Column.Frame, s.world)
	explained := false
	s.Breach(s.Column, s.world)
	for _, index := range PressingOrders(s.world, most) {
		Order(s.Column, s.world, index, outlook)
		if !explained && outlook != nil && outlook[index].Doomed() && s.world.OrderStatus(index).State != sim.Late {
			explained = true
			s.rescue(index)
			s.Space(ui.Gap)
		}
	}
	if more := len(s.world.Terms().Orders) - most; more > 0 {
		s.Paragraph(s.Count("factory.more-orders", int64(more)), ui.Note)
	}
}

func (s *sheet) rescue(index int) {
	figure, words, world := &s.foresight.rescue, s.Words, s.world
	// A fix does less the later it is made, so they are tried again every hour.
	if hour := world.Tick() / sim.TicksPerHour; hour != s.foresight.hour {
		s.foresight.hour = hour
		figure.Renew()
	}
	key := rescued{foreseen{world, world.Revision()}, index, s.Tag(), world.Tick() > 0}
	rescue, known := figure.Get(s.Work, key, func() func(*work.Meter) explain.Rescue {
		frozen, past, laid := world.Freeze(), slices.Clone(s.past), slices.Clone(s.laid)
		return func(meter *work.Meter) explain.Rescue {
			return explain.RescueOrder(words, frozen, past, laid, index, meter)
		}
	})
	if !known {
		s.Pending("inspect/rescue", figure)
		return
	}
	s.Caption(s.Phrase("factory.why-late", i18n.With{"Time": explain.When(words, world.Terms(), rescue.Tick)}))
	s.causes(rescue.Chain)
	s.Space(2)
	for i, fix := range rescue.Fixes {
		s.board.IfBuilder(s.Column.Frame, func() { s.fix(fix, i == 0 && fix.Cures) })
	}
}
