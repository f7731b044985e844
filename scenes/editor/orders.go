package editor

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

func (fm *form) ordersPage() {
	t := fm.terms
	each(fm, "order", &t.Orders, func(i int, order *sim.Order) bool {
		open, deleted := fm.fold(i, orderName(fm.Words, t, *order))
		if open {
			fm.order(order)
		}
		return deleted
	})
	switch {
	case !fm.Press(fm.id("add-order"), ui.Button{Label: fm.Say("editor.add-order"), Icon: look.Plus}):
	case len(t.Orders) == sim.MaxOrders:
		fm.refuse(fm.Count("editor.most-orders", sim.MaxOrders))
	default:
		fm.open, t.Orders, fm.changed = len(t.Orders), append(t.Orders, usualOrder(t)), true
	}
	if len(t.Orders) > 0 {
		fm.ordersGoal()
	}
	fm.Paragraph(fm.Say("editor.orders-help"), ui.Note)
}

// ordersGoal says what the level's goals ask of the orders, or offers to have them ask for all.
func (fm *form) ordersGoal() {
	t := fm.terms
	if i := slices.IndexFunc(t.Goals, func(goal sim.Goal) bool { return goal.Kind.Spec().Counts == sim.NumberOfOrders }); i >= 0 {
		fm.Caption(fm.Say("editor.goals"))
		row := fm.line()
		fm.Space(ui.Gap)
		fm.boundedIn("orders-goal", "count", row.CutRight(64), &t.Goals[i].Target, limits{0, sim.MaxOrders, 1}, "")
		fm.Label(explain.Goal(fm.Words, t.Goals[i]), row, ui.Body)
	} else if fm.Press(fm.id("add-orders-goal"), ui.Button{Label: fm.Say("editor.add-orders-goal"), Icon: look.Tick}) {
		fm.addGoal(&t.Goals, sim.OrdersFilled)
	}
}

// usualOrder is for what the last stage makes: as much as one machine makes in half of the shift.
func usualOrder(terms *sim.Terms) sim.Order {
	stages := terms.Stages()
	last, ticks := stages[len(stages)-1], terms.Ticks
	if ticks == 0 {
		ticks = sim.TicksPerDay
	}
	return sim.Order{Good: last.Output, Count: min(max(ticks/2/last.Ticks, 1)*last.Count, sim.MaxOrderCount), Deadline: terms.Ticks}
}

func (fm *form) order(order *sim.Order) {
	row := fm.line()
	fm.Space(5)
	fm.amount("good", row, &order.Good, &order.Count, slices.DeleteFunc(slices.Collect(sim.Goods()), fm.terms.IsRaw), sim.MaxOrderCount)
	before, hours := *order, limits{0, sim.MaxTicks, sim.TicksPerHour}
	fm.bounded("opens", &order.Opens, hours, "")
	fm.bounded("deadline", &order.Deadline, hours, fm.Say("editor.none"))
	if order.Deadline != 0 && order.Deadline <= order.Opens {
		fm.complain(fm.Column.Frame, fm.Phrase("editor.due-too-soon", i18n.With{
			"Opens": figure(order.Opens, sim.TicksPerHour), "Due": figure(order.Deadline, sim.TicksPerHour),
		}))
		*order, fm.changed = before, false
	}
	key, with := "editor.open-from", i18n.With{"From": moment(fm.Words, fm.terms, order.Opens), "Until": moment(fm.Words, fm.terms, order.Deadline)}
	if order.Deadline != 0 {
		key = "editor.open-between"
	}
	fm.Bullet(look.Clock, look.Faint, fm.Phrase(key, with), ui.Note)
	fm.bounded("pay", &order.Pay, limits{0, sim.MaxOrderPay, 1}, "")
	fm.Space(ui.Gap)
}

// orderName is as in "20 gears by 14:00".
func orderName(words *i18n.Words, terms *sim.Terms, order sim.Order) string {
	amount := explain.Amount(words, order.Good, order.Count)
	if order.Deadline == 0 {
		return amount
	}
	return words.Phrase("editor.order-by", i18n.With{"Amount": amount, "Time": moment(words, terms, order.Deadline)})
}

// moment is the time of a tick, with its day of the shift once that is not the first.
func moment(words *i18n.Words, terms *sim.Terms, tick int64) string {
	clock := i18n.Clock(terms.TimeOfDay(tick))
	if tick < sim.TicksPerDay {
		return clock
	}
	return words.Phrase("editor.on-day", i18n.With{"Time": clock, "Day": i18n.Number(tick/sim.TicksPerDay + 1)})
}
